"""The masthead's few words, the pages under each, and the ways back to what was left."""

from typing import NamedTuple

from flask import request

from webapp.site.visit import visit

SECTIONS = {
    "Play": {"Table": "/table"},
    "Games": {"Friends": "/friends", "Match": "/match", "Daily ten": "/daily"},
    "Learn": {
        "Course": "/learn",
        "Drills": "/drills",
        "Counting": "/count",
        "Chart": "/strategy",
        "Calculator": "/calculator",
        "Planner": "/planner",
    },
    "Ranking": {"Ranking": "/leaderboard"},
    "You": {"Profile": "/profile", "Review": "/review", "History": "/history", "Fairness": "/fair"},
}
_PATHS = {path for pages in SECTIONS.values() for path in pages.values()}
# The bare address is the ranking by score, as it has always been.
_QUERIES = {"/leaderboard": "?kind=accuracy"}
_LIES_UNDER = {"/side-bets": "/planner"}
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

    # The page of the masthead's sections under which the request lies, if any.
    path: str | None
    offers_sign_in: bool = False
    # A newcomer's first rounds are spared all that they do not need.
    is_plain: bool = False

    @property
    def section(self) -> dict[str, str]:
        return next((pages for pages in SECTIONS.values() if self.path in pages.values()), {})

    @property
    def links(self) -> list[tuple[str, str, bool]]:
        """Each word, where it leads, and whether the request is in its section."""
        firsts = {word: next(iter(pages.values())) for word, pages in SECTIONS.items()}
        return [
            (word, first + _QUERIES.get(first, ""), SECTIONS[word] is self.section)
            for word, first in firsts.items()
        ]


def navigation(is_error: bool) -> Navigation:
    """An error page may have no session to ask."""
    top = "/" + request.path.split("/")[1]
    top = _LIES_UNDER.get(top, top)
    path = top if top in _PATHS else None
    if is_error:
        return Navigation(path)
    rounds = visit.player.tally.rounds if visit.player else 0
    is_plain = request.path == "/table" and rounds < _FIRST_ROUNDS
    return Navigation(path, visit.player is None, is_plain)
