"""The masthead's few words, and the pages under each."""

from dataclasses import dataclass

from flask import request

from webapp.site.visit import visit

SECTIONS = {
    "Play": {"Table": "/table"},
    "Daily": {"The daily ten": "/daily"},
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
_FIRST_ROUNDS = 5


@dataclass(frozen=True)
class Navigation:
    # Each word, where it leads, and whether the request is in its section.
    links: list[tuple[str, str, bool]]
    section: dict[str, str]


def section_path() -> str | None:
    """The page of the masthead's sections under which the request lies, if any."""
    path = "/" + request.path.split("/")[1]
    return path if path in _PATHS else None


def is_new_at_the_table() -> bool:
    """A newcomer's first rounds are spared all that they do not need."""
    rounds = visit.player.tally.rounds if visit.player else 0
    return request.path == "/table" and rounds < _FIRST_ROUNDS


def navigation() -> Navigation:
    path = section_path()
    here = next((pages for pages in SECTIONS.values() if path in pages.values()), {})
    firsts = {word: next(iter(pages.values())) for word, pages in SECTIONS.items()}
    links = [
        (w, first + _QUERIES.get(first, ""), SECTIONS[w] is here) for w, first in firsts.items()
    ]
    return Navigation(links, here)
