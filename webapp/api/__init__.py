"""The JSON API. It uses no cookie, session or CSRF token."""

from flask import Flask

from webapp.api import coach, games, matches, openapi, planner, players, reference, side_bets
from webapp.api.routing import OPERATIONS, IdConverter, blueprint

__all__ = [
    "PATHS",
    "coach",
    "games",
    "matches",
    "openapi",
    "planner",
    "players",
    "register",
    "side_bets",
]

# The API owns these and all under them. The rest of /match is the site's.
_TOPS = {"/" + operation.path.split("/")[1] for operation in OPERATIONS}
PATHS = (*_TOPS - {"/match"}, "/match/odds", "/openapi.json")


def register(app: Flask) -> None:
    app.url_map.converters["id"] = IdConverter
    app.register_blueprint(blueprint)
    app.register_blueprint(reference.blueprint)
