"""What SQLite needs beyond SQLAlchemy's defaults: commits that last, and a log that is tidied away.

Commits go to a write-ahead log beside the file, and a checkpoint copies them into the file itself.
"""

import sqlite3
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa

# In bytes. A longer log is due for a checkpoint.
LONGEST_LOG = 4 * 1024 * 1024

_PRAGMAS = (
    "foreign_keys = ON",
    # A commit is on the disk before it is acknowledged. macOS needs the second line for that.
    "synchronous = FULL",
    "fullfsync = ON",
    # `checkpoint_if_due` does this instead.
    "wal_autocheckpoint = 0",
    f"journal_size_limit = {LONGEST_LOG}",
)


@cache
def log_of(file: Path) -> Path:
    return Path(f"{file}-wal")


def set_up(engine: sa.Engine) -> None:
    @sa.event.listens_for(engine, "connect")
    def connect(connection: Any, _: object) -> None:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")


def checkpoint_if_due(connection: sa.Connection, log: Path) -> None:
    """Copy a long log into the file. If that fails, the next commit tries again.

    Up to SQLite 3.51.2, a commit during another connection's checkpoint can corrupt the file
    (sqlite.org/wal.html, "The WAL-Reset Bug"). So one connection holds the write lock, which keeps
    every process from committing, while a second one copies.
    """
    with suppress(FileNotFoundError, sa.exc.OperationalError):
        if log.stat().st_size > LONGEST_LOG:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            with connection.engine.connect() as copier:
                copier.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()
            connection.rollback()


def fold_in_log(file: Path) -> None:
    """Leave one whole file, unless another process still has it open.

    The last connection to close does that. Of two that close together, neither is the last.
    """
    if log_of(file).exists():
        with closing(sqlite3.connect(file)) as last:
            last.execute("PRAGMA schema_version")
