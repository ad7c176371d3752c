"""The masthead's few words, and the pages under each."""

from dataclasses import dataclass

from flask import request

SECTIONS = {
    "Play": {"Table": "/table"},
    "Learn": {
        "Rules": "/rules",
        "Strategy": "/strategy",
        "Calculator": "/calculator",
        "Drills": "/drills",
        "Review": "/review",
    },
    "Ranking": {"Ranking": "/leaderboard"},
    "You": {"Profile": "/profile", "History": "/history", "Fairness": "/fair"},
}


@dataclass(frozen=True)
class Navigation:
    # Each word, its first page, and whether the request is in its section.
    links: list[tuple[str, str, bool]]
    section: dict[str, str]
    # The page of that section under which the request lies.
    path: str


def navigation() -> Navigation:
    path = "/" + request.path.split("/")[1]
    here = next((pages for pages in SECTIONS.values() if path in pages.values()), {})
    links = [(word, next(iter(pages.values())), pages is here) for word, pages in SECTIONS.items()]
    return Navigation(links, here, path)
