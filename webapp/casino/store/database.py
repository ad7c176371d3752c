"""Connections and transactions, with the same guarantees on SQLite and PostgreSQL."""

import threading
import time
from collections.abc import Mapping
from contextlib import AbstractContextManager, ExitStack
from functools import cache
from typing import Any

import msgspec
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

# How long a request waits for a lock or a connection. Hosts give up on it after 30 seconds.
LOCK_TIMEOUT = 5
# Two workers, the release step and a second server fit a plan of 20 connections.
CONNECTIONS = 4

# The database is down, locked or full. Anything else that it raises is a bug of ours.
UNAVAILABLE = (
    sa.exc.OperationalError,
    sa.exc.InterfaceError,
    sa.exc.InternalError,
    sa.exc.TimeoutError,
)

MINUTE = 60
DAY = 24 * 60 * MINUTE


def now() -> int:
    return int(time.time())


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        # Queueing a process's writers here is fairer than SQLite's sleep and retry.
        self.write_mutex = threading.Lock()
        for_sqlite = {"timeout": LOCK_TIMEOUT}
        # A prepared statement is planned for the average player, and crawls for a keen one.
        for_postgres = {"connect_timeout": LOCK_TIMEOUT, "prepare_threshold": None}
        self.engine = sa.create_engine(
            url,
            # Reads take no transaction. `Transaction.begin` opens one for writes.
            isolation_level="AUTOCOMMIT",
            connect_args=for_sqlite if self.is_sqlite else for_postgres,
            pool_size=CONNECTIONS,
            max_overflow=-1 if self.is_sqlite else 0,
            pool_timeout=LOCK_TIMEOUT,
            pool_pre_ping=not self.is_sqlite,
            json_serializer=lambda value: msgspec.json.encode(value).decode(),
            json_deserializer=msgspec.json.decode,
            # Parameters hold shoe secrets, and errors are logged.
            hide_parameters=True,
        )
        sa.event.listen(self.engine, "connect", self._set_up)

    def _set_up(self, connection: Any, _: object) -> None:
        for_sqlite = ["PRAGMA synchronous = NORMAL", "PRAGMA foreign_keys = ON"]
        for_postgres = [
            f"SET lock_timeout = '{LOCK_TIMEOUT}s'",
            "SET statement_timeout = '20s'",
            "SET idle_in_transaction_session_timeout = '30s'",
        ]
        for statement in for_sqlite if self.is_sqlite else for_postgres:
            connection.execute(statement)
        connection.commit()

    def transaction(self) -> "Transaction":
        return Transaction(self)


class Transaction(AbstractContextManager["Transaction"]):
    """One request's work. It connects when first used, and what is not committed is undone."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.is_writing = False
        self._connection: sa.Connection | None = None
        self._held = ExitStack()

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def connection(self) -> sa.Connection:
        if self._connection is None:
            self._connection = self.database.engine.connect()
        return self._connection

    def begin(self) -> None:
        """Start writing. On SQLite this locks out every other writer, so be quick from here."""
        if self.is_writing:
            return
        connection = self.connection
        if self.database.is_sqlite:
            if not self.database.write_mutex.acquire(timeout=LOCK_TIMEOUT):
                raise sa.exc.TimeoutError("Timed out waiting to write to SQLite.")
            self._held.callback(self.database.write_mutex.release)
        connection.exec_driver_sql("BEGIN IMMEDIATE" if self.database.is_sqlite else "BEGIN")
        self.is_writing = True

    def read(
        self, statement: sa.Executable, values: Mapping[str, Any] | None = None
    ) -> sa.CursorResult[Any]:
        return self.connection.execute(statement, values)

    def write(
        self, statement: sa.Executable, values: Mapping[str, Any] | None = None
    ) -> sa.CursorResult[Any]:
        """Run a statement that changes or locks rows."""
        self.begin()
        return self.connection.execute(statement, values)

    def insert_new(self, table: sa.Table, values: Mapping[str, Any]) -> bool:
        """Insert a row unless one of its unique keys is taken, and say whether it went in."""
        return self.write(_insert_new(self.database.is_sqlite, table), values).first() is not None

    def upsert(
        self, table: sa.Table, add: Mapping[str, Any], overwrite: Mapping[str, Any], **key: Any
    ) -> None:
        """Insert a row or, if it exists, add to some of its columns and overwrite the others."""
        statement = _upsert(self.database.is_sqlite, table, tuple(add), tuple(overwrite))
        self.write(statement, {**key, **add, **overwrite})

    def commit(self) -> None:
        if self.is_writing:
            self.connection.commit()
        self.close()

    def close(self) -> None:
        """Give up the connection and every lock. The next use connects again."""
        connection, self._connection, self.is_writing = self._connection, None, False
        with self._held:
            if connection is not None:
                connection.close()


def insert_into(is_sqlite: bool, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can be told what to do on a conflict. Building one is slow: cache it."""
    return sqlite.insert(table) if is_sqlite else postgresql.insert(table)


@cache
def _insert_new(is_sqlite: bool, table: sa.Table) -> sa.Executable:
    return insert_into(is_sqlite, table).on_conflict_do_nothing().returning(*table.primary_key)


@cache
def _upsert(
    is_sqlite: bool, table: sa.Table, add: tuple[str, ...], overwrite: tuple[str, ...]
) -> sa.Executable:
    insert = insert_into(is_sqlite, table)
    changes = {name: table.c[name] + insert.excluded[name] for name in add}
    changes |= {name: insert.excluded[name] for name in overwrite}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)
