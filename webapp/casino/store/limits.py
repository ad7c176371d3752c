"""Limits on costly actions. They are counted in the database, so they hold across processes."""

import hashlib
import math
from dataclasses import dataclass
from functools import cache

import sqlalchemy as sa

from webapp.casino.errors import TooMany
from webapp.casino.store.database import MINUTE, Transaction, insert_into, now
from webapp.casino.store.schema import counters


@dataclass(frozen=True)
class Limit:
    what: str
    most: int
    seconds: int

    def spend(self, db: Transaction, *who: object) -> None:
        """Count one use in this transaction, or refuse it."""
        moment = now()
        first_use = {"id": self._key(who), "used": 1, "resets_at": moment + self.seconds}
        counter = db.write(_count(db.database.is_sqlite), first_use | {"now": moment}).one()
        if counter.used > self.most:
            raise self._refusal(counter.resets_at - moment)

    def check(self, db: Transaction, *who: object) -> None:
        """Refuse if nothing is left to spend. It counts no use."""
        is_spent = counters.c.id == self._key(who), counters.c.used >= self.most
        resets_at = db.read(sa.select(counters.c.resets_at).where(*is_spent)).scalar()
        if resets_at and resets_at > now():
            raise self._refusal(resets_at - now())

    def forgive(self, db: Transaction, *who: object) -> None:
        db.write(counters.delete().where(counters.c.id == self._key(who)))

    def refund(self, db: Transaction, *who: object) -> None:
        """Take back one use."""
        counter = counters.update().where(counters.c.id == self._key(who))
        db.write(counter.values(used=counters.c.used - 1))

    def _refusal(self, wait: int) -> TooMany:
        minutes = "a minute" if wait <= MINUTE else f"{math.ceil(wait / MINUTE)} minutes"
        return TooMany(f"Too many {self.what}. Try again in {minutes}.", wait)

    def _key(self, who: tuple[object, ...]) -> str:
        return hashlib.sha256(ascii((self.what, *map(str, who))).encode()).hexdigest()


@cache
def _count(is_sqlite: bool) -> sa.Executable:
    """Insert a first use, or count one more, or start again if the counter's time is up."""
    insert = insert_into(is_sqlite, counters)
    has_reset = counters.c.resets_at <= sa.bindparam("now")
    again = {
        "used": sa.case((has_reset, 1), else_=counters.c.used + 1),
        "resets_at": sa.case((has_reset, insert.excluded.resets_at), else_=counters.c.resets_at),
    }
    return insert.on_conflict_do_update(index_elements=["id"], set_=again).returning(counters)


# The first is the tighter, so that one stranger cannot lock a player out.
GUESSES_FROM_ADDRESS = Limit("wrong passwords for this name", 10, 15 * MINUTE)
GUESSES_FROM_ANYWHERE = Limit("wrong passwords for this name, from many places", 100, 15 * MINUTE)

# Far above what a school behind one address needs.
NEW_PLAYERS = Limit("new players from your address", 600, 10 * MINUTE)
PASSWORD_ATTEMPTS = Limit("passwords from your address", 600, 10 * MINUTE)
CHARTS = Limit("charts for new rules from your address", 120, 10 * MINUTE)
PLANS = Limit("trips planned from your address", 600, 10 * MINUTE)
CHALLENGES_FROM_ADDRESS = Limit("new challenges from your address", 200, 60 * MINUTE)
LIVE_TABLES_FROM_ADDRESS = Limit("new tables from your address", 300, 60 * MINUTE)
WRONG_CODES = Limit("wrong table codes from your address", 200, 10 * MINUTE)

# For each player.
LIVE_TABLES = Limit("new tables", 60, 60 * MINUTE)
SEATS_AND_NAMES = Limit("changes of seat or name", 30, 10 * MINUTE)
REACTIONS = Limit("reactions", 20, MINUTE)
CHALLENGES = Limit("new challenges", 20, 60 * MINUTE)
NEW_NAMES = Limit("new names", 20, 60 * MINUTE)
UNUSED_SHOES = Limit("shoes retired without a card dealt", 100, 60 * MINUTE)
