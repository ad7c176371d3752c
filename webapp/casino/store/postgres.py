"""What PostgreSQL needs beyond SQLAlchemy's defaults: time limits that hold whatever it does."""

from typing import Any, Self

import psycopg
import sqlalchemy as sa
from psycopg.pq import TransactionStatus


class NoAnswer(psycopg.OperationalError):
    pass


class Cursor(psycopg.Cursor[Any]):
    def execute(self, *arguments: Any, **options: Any) -> Self:
        """Of several statements that are sent in one trip, the last gives the result."""
        return super().execute(*arguments, **options).set_result(-1)


class Connection(psycopg.Connection[Any]):
    """It hangs up on a server that has stopped answering, which then rolls its work back."""

    answer_timeout: float | None = None

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.answer_timeout)
        except psycopg.OperationalError as error:
            if self.pgconn.transaction_status != TransactionStatus.ACTIVE:
                raise
            self.close()
            raise NoAnswer("The server did not answer in time.") from error


def begin_statement(lock_timeout: int) -> str:
    """The SQL that begins a transaction with its time limits. PgBouncer forgets a session's."""
    return (
        f"BEGIN; SET LOCAL lock_timeout = '{lock_timeout}s';"
        f" SET LOCAL statement_timeout = '{lock_timeout + 1}s';"
        " SET LOCAL idle_in_transaction_session_timeout = '30s'"
    )


def set_up(engine: sa.Engine, answer_timeout: float | None) -> None:
    @sa.event.listens_for(engine, "do_connect")
    def connect(_dialect: Any, _record: Any, arguments: Any, options: Any) -> Connection:
        connection = Connection.connect(*arguments, cursor_factory=Cursor, **options)
        connection.answer_timeout = answer_timeout
        return connection

    @sa.event.listens_for(engine, "handle_error")
    def count_as_unavailable(context: Any) -> None:
        """Hosts enforce a quota by revoking the right to write. That is no bug of ours."""
        error = context.original_exception
        if isinstance(error, psycopg.errors.InsufficientPrivilege):
            raise sa.exc.OperationalError(None, None, error)
