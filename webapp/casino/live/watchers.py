"""Counting a table's watchers across servers.

Each watcher's stream holds a pass, which its server renews. So a server that dies frees its passes.
"""

import uuid
from collections.abc import Collection

import sqlalchemy as sa

from webapp.casino.errors import TooMany
from webapp.casino.store.database import Transaction, now
from webapp.casino.store.schema import live_passes, live_tables

MOST_WATCHERS = 50
SECONDS_VALID = 60

_passes = live_passes.c


def count(db: Transaction, code: str) -> int:
    valid = _passes.table_id == code, _passes.expires_at > now()
    return db.read(sa.select(sa.func.count()).where(*valid)).scalar() or 0


def admit(db: Transaction, code: str) -> uuid.UUID:
    """Issue a pass, or refuse it. The table's lock makes those who come together take turns."""
    db.write(sa.select(live_tables.c.id).where(live_tables.c.id == code).with_for_update()).all()
    if count(db, code) >= MOST_WATCHERS:
        raise TooMany(f"This table has {MOST_WATCHERS} watchers, which is the most.", 30)
    id = uuid.uuid4()
    db.write(
        live_passes.insert(), {"id": id, "table_id": code, "expires_at": now() + SECONDS_VALID}
    )
    return id


def renew(db: Transaction, passes: Collection[uuid.UUID]) -> None:
    db.write(
        live_passes.update().where(_passes.id.in_(passes)), {"expires_at": now() + SECONDS_VALID}
    )


def give_back(db: Transaction, passes: Collection[uuid.UUID]) -> None:
    db.write(live_passes.delete().where(_passes.id.in_(passes)))
