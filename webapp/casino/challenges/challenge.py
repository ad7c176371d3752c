"""A challenge: its table and its cards. A daily one is kept for good, and a friend's expires."""

import random
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from webapp.casino.challenges.dealing import deal_ten
from webapp.casino.errors import NoSuchChallenge
from webapp.casino.store.database import DAY, Transaction, now
from webapp.casino.store.schema import challenges
from webapp.chance import new_secret
from webapp.engine.cards import read_cards
from webapp.engine.money import CHIP
from webapp.engine.play import deal
from webapp.engine.round import Round, Seat
from webapp.engine.tables import Table, find_table
from webapp.moves.prepared import Prepared

BET = 100 * CHIP
# How long a friend's challenge is kept: once it is made, and once anyone has begun it.
DAYS_UNPLAYED, DAYS_PLAYED = 7, 90


@dataclass(frozen=True)
class Challenge:
    # A daily one's is its date.
    id: str
    table: Table
    # For each hand, every card that its round could need, in order.
    deals: tuple[str, ...]
    created_at: int
    expires_at: int | None

    @property
    def made_at(self) -> datetime:
        return datetime.fromtimestamp(self.created_at, UTC)

    def round(self, hand: int) -> Round:
        """One of its hands as it is dealt, counting from 0."""
        return deal(self.table, read_cards(self.deals[hand]), Seat((BET,)))


def dealt(id: str, prepared: Prepared, days: int | None) -> Challenge:
    """A new challenge, to be kept for so many days or for good."""
    deals = deal_ten(prepared, random.Random(new_secret()))
    return Challenge(id, prepared.table, deals, now(), days and now() + days * DAY)


def add(db: Transaction, new: Challenge) -> None:
    """Of two with one id, the first stands."""
    times = {"created_at": new.created_at, "expires_at": new.expires_at}
    db.insert_new(challenges, {"id": new.id, "rules": new.table.code, "deals": new.deals} | times)


def find(db: Transaction, id: str) -> Challenge | None:
    row = db.read(challenges.select().where(challenges.c.id == id, is_live())).first()
    return from_row(row) if row else None


def renew(db: Transaction, challenge: Challenge) -> None:
    """Keep a friend's challenge for longer. That locks it, against the sweep and other players."""
    renewal = challenges.update().where(challenges.c.id == challenge.id)
    if not db.write(renewal, {"expires_at": now() + DAYS_PLAYED * DAY}).rowcount:
        raise NoSuchChallenge


def is_live() -> sa.ColumnElement[bool]:
    return challenges.c.expires_at.is_(None) | (challenges.c.expires_at > now())


def from_row(row: sa.Row[Any]) -> Challenge:
    table = find_table(row.rules)
    # "Your rules" would be wrong for all but the maker.
    table = table if table.is_named else replace(table, title="House rules")
    return Challenge(row.id, table, tuple(row.deals), row.created_at, row.expires_at)
