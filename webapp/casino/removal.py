"""Deleting a player a little at a time, since on SQLite every move waits for the one writer."""

import uuid

import sqlalchemy as sa

from webapp.casino.live import store as live_tables
from webapp.casino.people import logins, players
from webapp.casino.store import schema
from webapp.casino.store.database import Transaction

ROWS_AT_ONCE = 500
# The tables in which one player can have any number of rows, each by the column that orders them.
_LONG_LISTS = (
    schema.attempts.c.challenge_id,
    schema.activities.c.key,
    schema.rounds.c.number,
    schema.watched_rounds.c.number,
    schema.shoes.c.step,
    schema.mistakes.c.round,
)


def delete_account(db: Transaction, player: players.Player) -> None:
    logins.end_all(db, player, "You were signed out, because your account was deleted.")
    remove(db, player.id)


def remove(db: Transaction, id: uuid.UUID, most_rows: int = ROWS_AT_ONCE) -> int:
    """Delete a player and up to so many of their rows, and return how many went.

    If there are more, the player disappears all the same, and the sweep deletes the rest.
    """
    live_tables.forget(db, id)
    deleted = 0
    for order in _LONG_LISTS:
        theirs = order.table.c.player_id == id
        first = sa.select(order).where(theirs).order_by(order).limit(max(most_rows - deleted, 0))
        deleted += db.write(order.table.delete().where(theirs, order.in_(first))).rowcount
    if deleted < most_rows:
        players.delete(db, id)
    else:
        players.mark_deleted(db, id)
        db.database.sweep_due_at = 0
    return deleted


def carry_on(db: Transaction) -> bool:
    """Delete more of a player who is partly deleted, and say whether there was one."""
    unfinished = sa.select(schema.players.c.id).where(schema.players.c.kind == players.DELETED)
    if db.read(unfinished.limit(1)).first() is None:
        return False
    # If another process is at work on this player, it will finish the job.
    id = db.write(unfinished.limit(1).with_for_update(skip_locked=True)).scalar()
    if id:
        remove(db, id)
    return id is not None
