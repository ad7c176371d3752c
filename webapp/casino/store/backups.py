"""Copying a SQLite database, and putting a copy back."""

import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from webapp.casino.store.migrate import is_known_revision
from webapp.casino.store.sqlite import log_of


class CannotCopy(Exception):
    """Nothing was changed. The message says why."""


def back_up(database: Path, copy: Path) -> None:
    """Write a new file that holds the database as it is now. A server may be running."""
    if not database.is_file():
        raise CannotCopy(f"There is no file at {database}.")
    try:
        # It holds the secrets of shoes in play.
        copy.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        raise CannotCopy(f"{copy} exists already. Choose another name.") from None
    try:
        with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")
    except BaseException:
        copy.unlink()
        raise


def restore(database: Path, copy: Path) -> Path | None:
    """Put the copy in the database's place. Returns where the old one is kept, if there was one."""
    stamp = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
    incoming, kept = Path(f"{database}.restoring-{stamp}"), Path(f"{database}.replaced-{stamp}")
    if database.exists() and copy.samefile(database):
        raise CannotCopy(f"{copy} is the database itself. Name a backup.")
    _check_is_whole(copy)
    back_up(copy, incoming)
    try:
        if database.exists():
            _check_is_unused(database)
            _copy_access(database, incoming)
        # A damaged database may be the reason for all this, so it is moved and not read.
        for old, new in ((database, kept), (log_of(database), log_of(kept))):
            if old.exists():
                old.rename(new)
        incoming.rename(database)
    finally:
        incoming.unlink(missing_ok=True)
    return kept if kept.exists() else None


def _copy_access(old: Path, new: Path) -> None:
    """Give the new file the old one's owner and mode, so that the server can open it."""
    shutil.copymode(old, new)
    if sys.platform != "win32":
        shutil.chown(new, old.stat().st_uid, old.stat().st_gid)


def _check_is_whole(copy: Path) -> None:
    try:
        with closing(sqlite3.connect(copy)) as connection:
            [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
            [revision] = connection.execute(
                "SELECT min(version_num) FROM alembic_version"
            ).fetchone()
    except sqlite3.DatabaseError as error:
        raise CannotCopy(f"{copy} is not a whole copy of an Upcard database: {error}.") from None
    if verdict != "ok":
        raise CannotCopy(f"{copy} is damaged: {verdict}")
    if not is_known_revision(revision):
        raise CannotCopy(f"{copy} needs a newer Upcard.")


def _check_is_unused(database: Path) -> None:
    """Refuse if a server has it open. Even an idle connection holds a shared lock on it."""
    with closing(sqlite3.connect(database, timeout=0)) as connection:
        try:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise CannotCopy("A server has the database open. Stop it first.") from None
