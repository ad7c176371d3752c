"""Bringing a database up to date. Any number of processes may do so at once."""

import secrets
import time
from functools import cache
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from webapp.casino.store.database import LOCK_TIMEOUT, Database, OtherSchema, Transaction
from webapp.casino.store.schema import settings

_ADVISORY_LOCK = int.from_bytes(b"upcard")
_SCRIPTS = Path(__file__).parent.parent / "migrations"


def migrate(url: sa.URL, revision: str | None = None) -> str:
    """Upgrade to this revision, or else to the latest, and return it."""
    revision = revision or _revisions()[0]
    database = Database(url)
    try:
        if database.is_sqlite:
            _use_write_ahead_log(database)
        with database.transaction() as db:
            _upgrade(db, revision)
            db.commit()
    finally:
        database.engine.dispose()
    return revision


def is_known_revision(revision: str) -> bool:
    return revision in _revisions()


@cache
def _revisions() -> list[str]:
    """Every revision of the schema, the latest first."""
    return [script.revision for script in ScriptDirectory(str(_SCRIPTS)).walk_revisions()]


def _upgrade(db: Transaction, revision: str) -> None:
    db.begin()
    if not db.database.is_sqlite:
        db.write(sa.select(sa.func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    found = MigrationContext.configure(db.connection).get_current_revision()
    if found == revision:
        return
    if found and not is_known_revision(found):
        raise OtherSchema(f"This database needs a newer Upcard: its schema is {found}.")
    if found and not db.database.is_sqlite:
        # Every request reads this table first. Wait for those under way, and hold off the rest.
        db.write(sa.text("LOCK TABLE alembic_version"))
    config = Config(attributes={"connection": db.connection})
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    command.upgrade(config, revision)


def stored_key(database: Database, name: str) -> str:
    """A random key of this name, which is made once and kept with the data."""
    find = sa.select(settings.c.value).where(settings.c.name == name)
    with database.transaction() as db:
        while (key := db.read(find).scalar()) is None:
            db.insert_new(settings, {"name": name, "value": secrets.token_hex(32)})
            db.commit()
    return str(key)


def _use_write_ahead_log(database: Database) -> None:
    """Turn SQLite's log on. It does not wait for that lock, so racing processes must retry."""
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
