"""The site's five places, the pages in each, and the ways back to what was left."""

from typing import NamedTuple

from flask import request

from webapp.site.visit import visit

# A place opens at its first page. With more than one, they are its tabs.
PLACES = {
    "Play": {"Lobby": "/"},
    "Friends": {"Friends": "/friends"},
    "Learn": {"Course": "/learn", "Drills": "/drills", "Planner": "/planner", "Counting": "/count"},
    "Chart": {"Chart": "/strategy", "Calculator": "/calculator"},
    "You": {"Profile": "/profile", "Review": "/review", "Ranking": "/leaderboard?kind=accuracy"},
}
# By the first part of a path: the place and the page under which it lies.
_WHERE = {
    address.partition("?")[0]: (place, page)
    for place, pages in PLACES.items()
    for page, address in pages.items()
}
_WHERE |= dict.fromkeys(("/table", "/rules", "/match", "/daily", "/fair"), _WHERE["/"])
_WHERE |= dict.fromkeys(("/live", "/challenge"), _WHERE["/friends"])
_WHERE |= {"/side-bets": _WHERE["/planner"], "/history": _WHERE["/review"]}
_FIRST_ROUNDS = 5


class NextStep(NamedTuple):
    """Something to go on with."""

    touched_at: float
    label: str
    detail: str
    address: str
    # And not practice.
    is_a_game: bool = False


class Navigation(NamedTuple):
    """All that the masthead and the tabs depend on."""

    place: str | None
    page: str | None
    offers_sign_in: bool = False
    # A newcomer's first rounds are spared what they do not need.
    is_plain: bool = False

    @property
    def places(self) -> dict[str, str]:
        """Where each leads."""
        shown = [place for place in PLACES if not (self.is_plain and place == "Friends")]
        return {place: next(iter(PLACES[place].values())) for place in shown}

    @property
    def pages(self) -> dict[str, str]:
        return PLACES[self.place] if self.place else {}


def navigation(is_error: bool) -> Navigation:
    """An error page may have no session to ask."""
    place, page = _WHERE.get("/" + request.path.split("/")[1], (None, None))
    if is_error:
        return Navigation(place, page)
    rounds = visit.player.tally.rounds if visit.player else 0
    is_plain = request.path == "/table" and rounds < _FIRST_ROUNDS
    return Navigation(place, page, visit.player is None, is_plain)
