"""Connections and transactions, with the same guarantees on SQLite and PostgreSQL."""

import sqlite3
import threading
import time
from collections.abc import Mapping
from contextlib import AbstractContextManager, ExitStack, suppress
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import psycopg
import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import Insert as PostgresInsert
from sqlalchemy.dialects.sqlite import Insert as SqliteInsert

from webapp.casino.store import postgres, sqlite
from webapp.casino.store.waiting import Turns

# In seconds. With the wait for an answer, a request gives up on the database after about ten.
LOCK_TIMEOUT = 5
CONNECT_TIMEOUT = 4
SQLITE_CONNECTIONS = 8
_REVISION = "SELECT version_num FROM alembic_version"


class OtherSchema(RuntimeError):
    """Another version of Upcard has migrated the database, so this one must leave it alone."""


# The database is down, locked, full or refusing writes. Anything else is a bug of ours.
UNAVAILABLE = (
    OtherSchema,
    psycopg.OperationalError,
    sqlite3.OperationalError,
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
    def __init__(self, url: sa.URL, connections: int = 1, revision: str | None = None) -> None:
        """`connections` limits this process on PostgreSQL.

        A server names the `revision` of the schema that it knows. Without one, as in a migration,
        any schema will do, and nothing has a deadline.
        """
        self.url, self.revision = url, revision
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.file = Path(str(url.database)).resolve() if self.is_sqlite else None
        # Queueing a process's writers here is fairer than SQLite's sleep and retry.
        self.write_mutex = threading.Lock()
        # When this process should next look for rows to sweep out.
        self.sweep_due_at = 0
        self.turns = Turns(SQLITE_CONNECTIONS if self.is_sqlite else connections)
        self.engine = self._sqlite_engine() if self.is_sqlite else self._postgres_engine()

    def transaction(self) -> "Transaction":
        return Transaction(self)

    def hold_open(self) -> None:
        """Keep a connection to SQLite from now on. That is how `restore` knows of a server."""
        if self.is_sqlite:
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA schema_version").all()

    def close(self) -> None:
        """Close every idle connection, and leave SQLite's data in its one file."""
        self.engine.dispose()
        if self.file:
            sqlite.fold_in_log(self.file)

    def connect(self) -> sa.Connection:
        try:
            return self._connect()
        except sa.exc.DBAPIError as error:
            if not error.connection_invalidated or isinstance(error.orig, postgres.NoAnswer):
                raise
            # PostgreSQL has restarted since this connection was last used.
            return self._connect()

    def _connect(self) -> sa.Connection:
        """On PostgreSQL reads too run in a transaction, for its time limits and its locks."""
        connection = self.engine.connect()
        try:
            if self.is_sqlite:
                self.check_sqlite_schema(connection)
            elif self.revision:
                begin = f"{postgres.begin_statement(LOCK_TIMEOUT)}; {_REVISION}"
                self._require_revision(connection.exec_driver_sql(begin).scalar())
            else:
                connection.exec_driver_sql("BEGIN")
        except BaseException:
            _close(connection)
            raise
        return connection

    def check_sqlite_schema(self, connection: sa.Connection) -> None:
        if self.revision:
            self._require_revision(_run(connection, _REVISION).fetchall()[0][0])

    def _require_revision(self, found: str | None) -> None:
        if found != self.revision:
            raise OtherSchema(f"Its schema is {found}, and this server's is {self.revision}.")

    def _sqlite_engine(self) -> sa.Engine:
        engine = _engine(self.url, timeout=LOCK_TIMEOUT if self.revision else DAY)
        sqlite.set_up(engine)
        return engine

    def _postgres_engine(self) -> sa.Engine:
        # A prepared statement is planned for the average player, and crawls for a keen one.
        engine = _engine(self.url, connect_timeout=CONNECT_TIMEOUT, prepare_threshold=None)
        postgres.set_up(engine, LOCK_TIMEOUT + 1.5 if self.revision else None)
        return engine


def _engine(url: sa.URL, **connect_args: Any) -> sa.Engine:
    return sa.create_engine(
        url,
        # Transactions are begun by statements of our own.
        isolation_level="AUTOCOMMIT",
        json_serializer=lambda value: msgspec.json.encode(value).decode(),
        json_deserializer=msgspec.json.decode,
        # Parameters hold shoe secrets, and errors are logged.
        hide_parameters=True,
        connect_args=connect_args,
        # The pool keeps every connection that it opens. `Database.turns` limits their number.
        pool_size=0,
        # A SQLite connection drops its cached pages when another one commits.
        pool_use_lifo=True,
    )


class Transaction(AbstractContextManager["Transaction"]):
    """One request's work. It connects when first used, and what is not committed is undone."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.is_writing = False
        self._connection: sa.Connection | None = None
        self._held = ExitStack()

    def __exit__(self, *_: object) -> None:
        self.roll_back()

    @property
    def connection(self) -> sa.Connection:
        if self._connection is None:
            self.database.turns.take(CONNECT_TIMEOUT)
            self._held.callback(self.database.turns.give_back)
            try:
                self._connection = self.database.connect()
            except BaseException:
                self.roll_back()
                raise
            self._held.callback(_close, self._connection)
        return self._connection

    def begin(self) -> None:
        """Start writing. On SQLite this locks out every other writer, so be quick from here."""
        if self.is_writing:
            return
        if self.database.is_sqlite:
            connection = self.connection
            if not self.database.write_mutex.acquire(timeout=LOCK_TIMEOUT):
                raise sa.exc.TimeoutError("Timed out waiting to write to SQLite.")
            # These run in reverse: SQLite's own lock is free before the next writer is woken.
            self._held.callback(self.database.write_mutex.release)
            self._held.callback(_close, connection)
            _run(connection, "BEGIN IMMEDIATE")
            # It may have waited for a migration.
            self.database.check_sqlite_schema(connection)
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
            self.database.turns.record_commit()
            if self.database.file:
                sqlite.checkpoint_if_due(self.connection, sqlite.log_of(self.database.file))
        self.roll_back()

    def let_go(self) -> None:
        """Free the connection for others, before slow work. The next use connects again."""
        if self.is_writing:
            raise RuntimeError("Commit first: letting go of the connection would lose a write.")
        self.roll_back()

    def roll_back(self) -> None:
        """Undo whatever is not committed, and give up the connection and every lock."""
        self._connection, self.is_writing = None, False
        self._held.close()


def _run(connection: sa.Connection, sql: str) -> Any:
    """Hand a fixed statement straight to SQLite. Every move has three, so it adds up."""
    driver: Any = connection.connection.driver_connection
    return driver.execute(sql)


def _close(connection: sa.Connection) -> None:
    """Roll back and close. If the server has gone, so has the transaction, and that is no error."""
    with suppress(sa.exc.DBAPIError):
        connection.rollback()
    connection.close()


def insert_into(is_sqlite: bool, table: sa.Table) -> SqliteInsert | PostgresInsert:
    """An insert that can be told what to do on a conflict. Building one is slow: cache it."""
    return SqliteInsert(table) if is_sqlite else PostgresInsert(table)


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
