"""People at a live table, who know it only by its HTML hooks."""

import re
from contextlib import contextmanager
from decimal import Decimal
from functools import partial
from itertools import cycle

from tests.support.servers import RemoteVisitor, at_once
from tests.support.visitor import Page, Visitor


class Friend:
    """`who` is a `Visitor`, of the app or of a real server. Each action looks at the page first."""

    def __init__(self, who, path):
        self.who, self.path = who, path

    def look(self):
        return self.who.get(self.path)

    def submit(self, form, **fields):
        self.look()
        return self.who.submit(form, **fields)

    def bet(self, amount=10):
        return self.submit("#bet", bet=str(amount))

    def play(self, moves):
        self.look()
        return self.who.play(moves)

    def send(self, **fields):
        """Post what the page has no form for, with the table's present step."""
        page = self.look()
        token, step = page.one("[name=csrf_token]")["value"], page.one(".felt")["data-key"]
        return self.who.post(self.path, {"csrf_token": token, "step": step} | fields)


def host(who, name="Ann", rounds=0, clock=20, table="strip"):
    who.get("/friends")
    page = who.submit("#host", name=name, rounds=rounds, clock=clock, table=table)
    return Friend(who, path_of(page))


def path_of(page):
    return "/live/" + page.one("main")["data-page"].split()[1]


def join(who, path, name):
    friend = Friend(who, path)
    friend.submit("#join", name=name)
    return friend


def gather(app, names="Ann Bob", cards="", **options):
    """The first hosts. A match is started."""
    app.config["STACKED_CARDS"] = cards
    first, *others = names.split()
    friends = [host(Visitor(app), first, **options)]
    friends += [join(Visitor(app), friends[0].path, name) for name in others]
    if options.get("rounds"):
        friends[0].submit("#start")
    return friends


def play_a_round(friends, bets=None):
    """Everyone bets what they are told or offered, and then stands."""
    number = state(friends[0].look())[1]
    while state(friends[0].look()) in [("betting", number), ("playing", number)]:
        for at, friend in enumerate(friends):
            page = friend.look()
            if '<form id="bet"' in page.html and state(page)[1] == number:
                friend.who.submit("#bet", **({"bet": str(bets[at])} if bets else {}))
            elif '<form id="moves"' in page.html:
                friend.who.play("stand" if "stand" in page.legal else "decline")
    return friends[0].look()


def _room(page):
    """The tag alone, since parsing the whole page would take most of a long test's time."""
    return Page(page.status, re.search(r'<div id="live"[^>]*>', page.html)[0]).one("#live")


def state(page):
    live = _room(page)
    return live["data-phase"], int(live["data-round"])


def version(page):
    return int(_room(page)["data-version"])


def deadline(page):
    found = _room(page).get("data-deadline")
    return found and float(found)


def chips(page):
    return {seat["data-name"]: Decimal(seat["data-chips"]) for seat in page.all(".seat")}


def in_turn(page):
    seat = page.one(".seat[aria-current]")
    return seat and seat["data-name"]


def hand(page, name):
    return page.cards(f'.seat[data-name="{name}"] .hand')


def events(chunks):
    """The id and the page of each event in a stream's chunks."""
    text = b""
    for chunk in chunks:
        *whole, text = (text + chunk).split(b"\n\n")
        for event in whole:
            if found := re.fullmatch(r"id: (\d+)\ndata: ?(.*)", event.decode()):
                yield int(found[1]), Page(200, found[2])


def deal(first, second, dealer, then=""):
    """The stack that gives two seats and the dealer these two cards each."""
    hands = [cards.split() for cards in (first, second, dealer)]
    return " ".join([cards[at] for at in (0, 1) for cards in hands] + [then])


def bet_all(friends, amount=10):
    for friend in friends:
        page = friend.bet(amount)
    return page


@contextmanager
def listening(friend):
    """A stream of events, from the app or from a real server."""
    address = f"{friend.path}/events"
    if isinstance(friend.who, RemoteVisitor):
        with friend.who.http.get(friend.who.address + address, stream=True, timeout=30) as answer:
            answer.raise_for_status()
            yield events(answer.iter_content(None))
    else:
        with friend.who.client.get(address, buffered=False) as answer:
            assert answer.status_code == 200
            yield events(answer.response)


def until(stream, holds):
    """The first event with a table of which this holds."""
    return next(page for _, page in stream if page.html and holds(page))


def stood_rounds(seats, results):
    """The stack for rounds in which every seat rightly stands, and Wins, Pushes or Loses."""
    tens = cycle([rank + suit for rank in ("10", "J", "Q", "K") for suit in "SHDC"])
    low = {rank: cycle([rank + suit for suit in "SHDC"]) for rank in "789"}
    cards = []
    for result in results:
        # Three ranks share the work, so that a shoe has enough of each.
        rank = "789"[len(cards) // (2 * seats + 2) % 3] if result == "P" else "8"
        dealers = {"W": "7", "P": rank, "L": "9"}[result]
        cards += [next(tens) for _ in range(seats + 1)]
        cards += [next(low[each]) for each in rank * seats + dealers]
    return " ".join(cards) + " "


def post_together(people, forms):
    return at_once([partial(who.post, *form) for who, form in zip(people, forms, strict=True)])
