"""Removing what has expired. Requests set this off now and then, so it needs no scheduler."""

import logging

import sqlalchemy as sa

from webapp.casino.store.database import MINUTE, UNAVAILABLE, Database, Transaction, now
from webapp.casino.store.schema import counters, logins, players

INTERVAL = 10 * MINUTE
# Small enough that no move waits noticeably for the lock.
BATCH = 100


class Sweeper:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.due_at = 0

    def sweep_if_due(self) -> None:
        if now() < self.due_at:
            return
        self.due_at = now() + INTERVAL
        try:
            with self.database.transaction() as db:
                if _sweep(db):
                    self.due_at = 0
        except UNAVAILABLE as error:
            logging.getLogger(__name__).warning("Sweeping must wait: %s", type(error).__name__)


def _sweep(db: Transaction) -> bool:
    """Delete one batch, and say whether more is waiting."""
    is_expired, has_reset = logins.c.expires_at <= now(), counters.c.resets_at <= now()
    expired = db.read(sa.select(logins.c.id).where(is_expired).limit(BATCH)).scalars().all()
    reset = db.read(sa.select(counters.c.id).where(has_reset).limit(BATCH)).scalars().all()
    if expired:
        # A guest has one login, and no password with which to get another.
        owners = sa.select(logins.c.player_id).where(logins.c.id.in_(expired), is_expired)
        db.write(players.delete().where(players.c.id.in_(owners), players.c.credential.is_(None)))
        db.write(logins.delete().where(logins.c.id.in_(expired), is_expired))
    if reset:
        db.write(counters.delete().where(counters.c.id.in_(reset), has_reset))
    db.commit()
    return BATCH in (len(expired), len(reset))
