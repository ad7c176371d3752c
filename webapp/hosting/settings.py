"""The settings, read from the environment and overridden by `create_app`'s argument."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa

DEFAULT_PORT = 8080
_ON, _OFF = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
# STACKED_CARDS is left out on purpose: only code may stack the shoe.
FROM_ENVIRONMENT = (
    "DATABASE_URL",
    "SECRET_KEY",
    "PORT",
    "WEB_CONCURRENCY",
    "TRUSTED_PROXIES",
    "RATELIMIT_ENABLED",
    "API_REQUIRE_KEY",
)


class BadSetting(Exception):
    """The app cannot start as it is configured. The message says what to change."""


def read_settings(overrides: Mapping[str, Any]) -> dict[str, Any]:
    settings = {name: os.environ[name] for name in FROM_ENVIRONMENT if os.environ.get(name)}
    settings |= overrides
    on_heroku = "DYNO" in os.environ
    return settings | {
        "DATABASE_URL": _database_url(settings.get("DATABASE_URL"), on_heroku),
        "PORT": _number(settings, "PORT", DEFAULT_PORT),
        "TRUSTED_PROXIES": _number(settings, "TRUSTED_PROXIES", 1 if on_heroku else 0),
        "WEB_CONCURRENCY": _number(settings, "WEB_CONCURRENCY", 2),
        "RATELIMIT_ENABLED": _switch(settings, "RATELIMIT_ENABLED", True),
        "API_REQUIRE_KEY": _switch(settings, "API_REQUIRE_KEY", False),
    }


def database_url(settings: Mapping[str, Any]) -> sa.URL:
    """The URL with its driver named. SQLAlchemy rejects the `postgres://` that hosts supply."""
    url = sa.make_url(settings["DATABASE_URL"])
    return url if url.drivername == "sqlite" else url.set(drivername="postgresql+psycopg")


def _database_url(given: str | None, on_heroku: bool) -> str:
    text = given or f"sqlite:///{platformdirs.user_data_path('upcard', False) / 'upcard.sqlite3'}"
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return text
    if url.drivername != "sqlite":
        raise BadSetting("DATABASE_URL must start with sqlite:///, postgres:// or postgresql://.")
    if on_heroku:
        raise BadSetting(
            "This host wipes its disk, so SQLite would lose every player. "
            "Add PostgreSQL, and set DATABASE_URL to it."
        )
    if url.host or url.database in (None, "", ":memory:"):
        raise BadSetting("DATABASE_URL must name a file, as in sqlite:///upcard.sqlite3.")
    try:
        Path(str(url.database)).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise BadSetting(f"Cannot make a folder for {url.database}: {error.strerror}.") from None
    return text


def _number(settings: Mapping[str, Any], name: str, default: int) -> int:
    text = str(settings.get(name, default)).strip()
    if not text.isdecimal():
        raise BadSetting(f"{name} must be a whole number, not {text!r}.")
    return int(text)


def _switch(settings: Mapping[str, Any], name: str, default: bool) -> bool:
    text = str(settings.get(name, default)).strip().lower()
    if text not in (*_ON, *_OFF):
        raise BadSetting(f"{name} must be 1 or 0 (or true or false), not {text!r}.")
    return text in _ON
