"""Removing what has expired. Requests set this off now and then, so it needs no scheduler."""

import logging
import threading
import time
from contextlib import ExitStack
from typing import Any

import sqlalchemy as sa

from webapp.casino import removal
from webapp.casino.challenges.attempts import Attempt
from webapp.casino.challenges.friends import MOST_PLAYERS
from webapp.casino.store.database import DAY, MINUTE, UNAVAILABLE, Database, Transaction, now
from webapp.casino.store.schema import (
    activities,
    challenges,
    counters,
    games,
    live_passes,
    live_tables,
    logins,
    players,
)

INTERVAL = 10 * MINUTE
# Small enough that no move waits noticeably for the lock.
BATCH = 50
# Each takes two rows along for each of its players.
_CHALLENGES_AT_ONCE = removal.ROWS_AT_ONCE // (2 * MOST_PLAYERS)
_EXPIRIES = (counters.c.resets_at, live_tables.c.expires_at, live_passes.c.expires_at)
# Between batches, the database is left alone for this many times as long as the batch took.
_REST = 3


class Sweeper:
    def __init__(self, database: Database, api_game_days: int) -> None:
        """Finished API games are kept for so many days or, with 0, for good."""
        self.database, self.api_game_days = database, api_game_days
        self.at_work = threading.Lock()

    def sweep_if_due(self) -> None:
        """Delete one batch. If more is waiting, a thread of its own carries on."""
        if now() < self.database.sweep_due_at or not self.at_work.acquire(blocking=False):
            return
        with ExitStack() as work:
            work.callback(self.at_work.release)
            if self._sweep_batch():
                threading.Thread(target=self._sweep_the_rest, daemon=True).start()
                work.pop_all()

    def _sweep_the_rest(self) -> None:
        try:
            start = time.monotonic()
            while self._sweep_batch():
                time.sleep(_REST * (time.monotonic() - start))
                start = time.monotonic()
        finally:
            self.at_work.release()

    def _sweep_batch(self) -> bool:
        """Delete one batch of each kind of row, and say whether more may be waiting."""
        self.database.sweep_due_at = now() + INTERVAL
        try:
            with self.database.transaction() as db:
                has_more = [
                    removal.carry_on(db),
                    _sweep_logins(db),
                    *(len(_sweep_rows(db, dated, now(), BATCH)) == BATCH for dated in _EXPIRIES),
                    _sweep_challenges(db),
                    self.api_game_days and _sweep_games(db, self.api_game_days),
                ]
                db.commit()
        except UNAVAILABLE as error:
            logging.getLogger(__name__).warning("Sweeping must wait: %s", type(error).__name__)
            return False
        return any(has_more)


def _sweep_logins(db: Transaction) -> bool:
    """Delete expired logins, and their guests, who have no password to get another with."""
    its_guest = (players.c.id == logins.c.player_id) & players.c.credential.is_(None)
    owners = sa.select(logins.c.id, players.c.id.label("guest")).outerjoin(players, its_guest)
    expired = db.read(owners.where(logins.c.expires_at <= now()).limit(BATCH)).all()
    rows_left = removal.ROWS_AT_ONCE
    for login in expired:
        if login.guest:
            rows_left -= removal.remove(db, login.guest, rows_left)
    if expired:
        db.write(logins.delete().where(logins.c.id.in_([login.id for login in expired])))
    return len(expired) == BATCH or rows_left <= 0


def _sweep_challenges(db: Transaction) -> bool:
    gone = _sweep_rows(db, challenges.c.expires_at, now(), _CHALLENGES_AT_ONCE)
    if gone:
        attempts = activities.c.kind == Attempt.KIND, activities.c.key.in_(gone)
        db.write(activities.delete().where(*attempts))
    return len(gone) == _CHALLENGES_AT_ONCE


def _sweep_games(db: Transaction, days: int) -> bool:
    return len(_sweep_rows(db, games.c.finished_at, now() - days * DAY, BATCH)) == BATCH


def _sweep_rows(db: Transaction, dated: sa.Column[Any], until: int, most: int) -> list[Any]:
    """Delete up to so many rows whose time has come, and return their ids."""
    table = dated.table
    old = db.read(sa.select(table.c.id).where(dated <= until).limit(most)).scalars().all()
    delete = table.delete().where(table.c.id.in_(old), dated <= until).returning(table.c.id)
    return list(db.write(delete).scalars()) if old else []
