"""The pages, each a blueprint."""

from collections.abc import Callable
from datetime import timedelta

from flask import Flask

from webapp.casino.errors import TooMany
from webapp.casino.people.logins import PLAYER_LIFETIME
from webapp.pages import drills, side_bets, strategy
from webapp.pages.challenges import daily, friend
from webapp.pages.counting import home as counting
from webapp.pages.counting import quiz, warm_up
from webapp.pages.course import exam, lessons
from webapp.pages.live import events, friends
from webapp.pages.live import table as live
from webapp.pages.lobby import home
from webapp.pages.matches import ladder, lesson
from webapp.pages.people import leaderboard, profile
from webapp.pages.review import history, summary
from webapp.pages.table import fair, playing
from webapp.pages.trips import planner, rehearsal
from webapp.site import assets, errors, templating
from webapp.site.session import DatabaseSessions

PAGES = (
    *(home, playing, fair),
    *(friends, live, events),
    *(ladder, lesson),
    *(daily, friend),
    *(lessons, exam, drills, strategy),
    *(summary, history),
    *(counting, quiz, warm_up),
    *(planner, rehearsal, side_bets),
    *(leaderboard, profile),
)
DEFAULTS = {
    "SESSION_COOKIE_NAME": "upcard",
    "SESSION_COOKIE_SAMESITE": "Lax",
    "PERMANENT_SESSION_LIFETIME": timedelta(seconds=PLAYER_LIFETIME),
    # A hand may wait for a month.
    "WTF_CSRF_TIME_LIMIT": None,
}


def register(app: Flask, is_sessionless: Callable[[str], bool]) -> None:
    """Add the site. `is_sessionless` says which paths never touch the session."""
    app.session_interface = DatabaseSessions(app, is_sessionless)
    assets.register(app)
    templating.register(app)
    app.register_error_handler(TooMany, errors.too_many_page)
    for page in PAGES:
        app.register_blueprint(page.blueprint)
