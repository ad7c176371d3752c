"""The JSON API. It uses no cookie, session or CSRF token."""

from flask import Flask

from webapp.api import coach, games, openapi, planner, players, reference
from webapp.api.routing import OPERATIONS, IdConverter, blueprint

__all__ = ["PREFIXES", "coach", "games", "openapi", "planner", "players", "register"]

# The first segment of every path that belongs to the API.
PREFIXES = {operation.path.split("/")[1] for operation in OPERATIONS} | {"openapi.json"}


def register(app: Flask) -> None:
    app.url_map.converters["id"] = IdConverter
    app.register_blueprint(blueprint)
    app.register_blueprint(reference.blueprint)
