"""The pages, each a blueprint."""

from collections.abc import Set
from datetime import timedelta

from flask import Flask

from webapp.casino.errors import TooMany
from webapp.casino.people.logins import PLAYER_LIFETIME
from webapp.pages import (
    count,
    course,
    drills,
    exam,
    fair,
    history,
    leaderboard,
    lobby,
    planner,
    profile,
    rehearsal,
    review,
    strategy,
    table,
)
from webapp.pages.challenge import daily, friend
from webapp.pages.count import quiz, warm_up
from webapp.site import assets, errors, templating
from webapp.site.session import DatabaseSessions

PAGES = (
    lobby,
    table,
    daily,
    friend,
    course,
    exam,
    strategy,
    planner,
    rehearsal,
    drills,
    count,
    quiz,
    warm_up,
    review,
    leaderboard,
    profile,
    history,
    fair,
)
DEFAULTS = {
    "SESSION_COOKIE_NAME": "upcard",
    "SESSION_COOKIE_SAMESITE": "Lax",
    "PERMANENT_SESSION_LIFETIME": timedelta(seconds=PLAYER_LIFETIME),
    # A hand may wait for a month.
    "WTF_CSRF_TIME_LIMIT": None,
}


def register(app: Flask, sessionless: Set[str]) -> None:
    """Add the site. Paths whose first segment is in `sessionless` never touch the session."""
    app.session_interface = DatabaseSessions(app, sessionless)
    assets.register(app)
    templating.register(app)
    app.register_error_handler(TooMany, errors.too_many_page)
    for page in PAGES:
        app.register_blueprint(page.blueprint)
