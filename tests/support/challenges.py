"""Playing a challenge through its hooks."""

from tests.support.learning import right_move
from webapp.engine.cards import read_cards


def in_play(page):
    """The cards of the hand in play, and the upcard."""
    return read_cards(page.cards(".hand[aria-current]")), read_cards(page.cards("#dealer")[:3])[0]


def by_the_chart(table):
    return lambda page: right_move(page, table, *in_play(page))


def standing(page):
    return "stand" if "stand" in page.legal else "decline"


def play(visitor, choose=standing, hands=10):
    """Play on to the score, or through so many hands. Returns how each hand lay at first."""
    dealt = []
    while len(dealt) < hands and not visitor.page.one("#score"):
        dealt.append((visitor.page.cards(".hand"), visitor.page.cards("#dealer")))
        while visitor.page.legal:
            visitor.submit("#moves", move=choose(visitor.page))
        visitor.submit("#next")
    return dealt


def play_daily(visitor, choose=standing, hands=10):
    visitor.get("/daily")
    visitor.submit("#start")
    return play(visitor, choose, hands)


def make_challenge(visitor, table="strip"):
    """Returns its address."""
    status, headers, _ = visitor.request(
        "POST", *visitor.get("/daily").form("#challenge", table=table)
    )
    assert status == 303
    return headers["Location"]


def take_up(visitor, address, name="", choose=standing, hands=10):
    visitor.get(address)
    visitor.submit("#start", name=name)
    return play(visitor, choose, hands)


def cost(page):
    return float(page.one("#score")["data-cost"])
