"""People at a live table, who know it only by its HTML hooks."""

import re
from decimal import Decimal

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
    return page.one("main")["data-events"].removesuffix("/events")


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
            if page.one("form#bet") and state(page)[1] == number:
                friend.who.submit("#bet", **({"bet": str(bets[at])} if bets else {}))
            elif page.one("form#moves"):
                friend.who.play("stand" if "stand" in page.legal else "decline")
    return friends[0].look()


def state(page):
    live = page.one("#live")
    return live["data-phase"], int(live["data-round"])


def version(page):
    return int(page.one("#live")["data-version"])


def deadline(page):
    found = page.one("#live").get("data-deadline")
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
