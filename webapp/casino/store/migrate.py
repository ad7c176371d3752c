"""Bringing a database up to date. Any number of processes may do so at once."""

import secrets
import time
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from webapp.casino.store.database import LOCK_TIMEOUT, Database
from webapp.casino.store.schema import settings

_ADVISORY_LOCK = int.from_bytes(b"upcard")
_SCRIPTS = Path(__file__).parent.parent / "migrations"


def migrate(url: sa.URL, revision: str = "head") -> None:
    database = Database(url, has_deadlines=False)
    if database.is_sqlite:
        _use_write_ahead_log(database)
    config = Config()
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    with database.transaction() as db:
        db.begin()
        if not database.is_sqlite:
            db.write(sa.select(sa.func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
        config.attributes["connection"] = db.connection
        command.upgrade(config, revision)
        db.commit()
    database.engine.dispose()


def stored_key(database: Database, name: str) -> str:
    """A random key of this name, which is made once and kept with the data."""
    find = sa.select(settings.c.value).where(settings.c.name == name)
    with database.transaction() as db:
        while (key := db.read(find).scalar()) is None:
            db.insert_new(settings, {"name": name, "value": secrets.token_hex(32)})
            db.commit()
    return str(key)


def _use_write_ahead_log(database: Database) -> None:
    """SQLite does not wait for this lock, so processes that start together must retry."""
    deadline = time.monotonic() + LOCK_TIMEOUT
    while True:
        try:
            with database.transaction() as db:
                db.read(sa.text("PRAGMA journal_mode = WAL")).all()
            return
        except sa.exc.OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
