"""The settings, read from the environment and overridden by `create_app`'s argument."""

import os
import sqlite3
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa

from webapp.hosting.hosts import Host, current_host

DEFAULT_PORT = 8080
# RETURNING came with this version.
OLDEST_SQLITE = (3, 35)
# Unless DATABASE_CONNECTIONS is set. A plan of 20 then has room for the release step and psql.
USUAL_CONNECTIONS_EACH, USUAL_CONNECTIONS_IN_ALL = 4, 17
_ON, _OFF = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
# STACKED_CARDS is left out on purpose: only code may stack the shoe.
FROM_ENVIRONMENT = (
    "DATABASE_URL",
    "DATABASE_CONNECTIONS",
    "SECRET_KEY",
    "PORT",
    "WEB_CONCURRENCY",
    "TRUSTED_PROXIES",
    "RATELIMIT_ENABLED",
    "FORCE_HTTPS",
    "API_REQUIRE_KEY",
    "API_GAME_DAYS",
)


class BadSetting(RuntimeError):
    """The app cannot start as it is configured. The message says what to change.

    gunicorn prints a RuntimeError as one line, with no traceback.
    """


def read_settings(overrides: Mapping[str, Any]) -> dict[str, Any]:
    settings = {name: os.environ[name] for name in FROM_ENVIRONMENT if os.environ.get(name)}
    settings |= overrides
    host = current_host()
    proxies = _number(settings, "TRUSTED_PROXIES", host.proxies if host else 0)
    force_https = _switch(settings, "FORCE_HTTPS", host is not None)
    is_public = bool(host or proxies or force_https)
    return settings | {
        "DATABASE_URL": _database_url(settings.get("DATABASE_URL"), host),
        "DATABASE_CONNECTIONS": _number(settings, "DATABASE_CONNECTIONS", 0),
        "PORT": _number(settings, "PORT", DEFAULT_PORT),
        "TRUSTED_PROXIES": proxies,
        # Another number of proxies means that something else stands in front of the host's own.
        "ADDRESS_HEADER": host.address_header if host and proxies == host.proxies else None,
        "FORCE_HTTPS": force_https,
        "IS_PUBLIC": is_public,
        "WEB_CONCURRENCY": _number(settings, "WEB_CONCURRENCY", 2),
        "RATELIMIT_ENABLED": _switch(settings, "RATELIMIT_ENABLED", True),
        "API_REQUIRE_KEY": _switch(settings, "API_REQUIRE_KEY", is_public),
        "API_GAME_DAYS": _number(settings, "API_GAME_DAYS", 0),
    }


def database_url(settings: Mapping[str, Any]) -> sa.URL:
    """The URL with its driver named. SQLAlchemy rejects the `postgres://` that hosts supply."""
    url = sa.make_url(settings["DATABASE_URL"])
    return url if url.drivername == "sqlite" else url.set(drivername="postgresql+psycopg")


def connection_budget(settings: Mapping[str, Any], workers: int) -> int:
    """The most connections to PostgreSQL that a server with this many workers may open in all."""
    usual = min(USUAL_CONNECTIONS_EACH * workers, USUAL_CONNECTIONS_IN_ALL)
    return int(settings["DATABASE_CONNECTIONS"] or usual)


def _database_url(given: str | None, host: Host | None) -> str:
    text = given or f"sqlite:///{platformdirs.user_data_path('upcard', False) / 'upcard.sqlite3'}"
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return text
    if url.drivername != "sqlite":
        raise BadSetting("DATABASE_URL must start with sqlite:///, postgres:// or postgresql://.")
    could_be_on_a_volume = given and Path(url.database or "").is_absolute()
    if host and not (host.has_volumes and could_be_on_a_volume):
        volume = ", or to the full path of a SQLite file on a volume" if host.has_volumes else ""
        raise BadSetting(
            f"{host.name} wipes its disk, so SQLite there would lose every player. "
            f"Set DATABASE_URL to a PostgreSQL database{volume}."
        )
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise BadSetting(
            f"Upcard needs SQLite {needed} or later, and this Python has {sqlite3.sqlite_version}. "
            "Use a newer Python or system, or set DATABASE_URL to a PostgreSQL database."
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
