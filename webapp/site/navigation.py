"""The masthead's few words, and the pages under each."""

from dataclasses import dataclass

from flask import request

SECTIONS = {
    "Play": {"Table": "/table"},
    "Learn": {
        "Course": "/learn",
        "Drills": "/drills",
        "Review": "/review",
        "Counting": "/count",
        "Chart": "/strategy",
        "Calculator": "/calculator",
        "Planner": "/planner",
        "Rules": "/rules",
    },
    "Ranking": {"Ranking": "/leaderboard"},
    "You": {"Profile": "/profile", "History": "/history", "Fairness": "/fair"},
}
_PATHS = {path for pages in SECTIONS.values() for path in pages.values()}


@dataclass(frozen=True)
class Navigation:
    # Each word, its first page, and whether the request is in its section.
    links: list[tuple[str, str, bool]]
    section: dict[str, str]


def section_path() -> str | None:
    """The page of the masthead's sections under which the request lies, if any."""
    path = "/" + request.path.split("/")[1]
    return path if path in _PATHS else None


def navigation() -> Navigation:
    path = section_path()
    here = next((pages for pages in SECTIONS.values() if path in pages.values()), {})
    links = [(word, next(iter(pages.values())), pages is here) for word, pages in SECTIONS.items()]
    return Navigation(links, here)
