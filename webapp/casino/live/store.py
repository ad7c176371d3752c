"""Live tables in the database, which is all that servers share.

No lock is held while a change is worked out. It is stored only if the table's version is still the
one that was read, and is otherwise worked out again.
"""

import uuid
from collections.abc import Callable, Collection, Sequence
from dataclasses import fields, replace
from typing import Any

import msgspec
import sqlalchemy as sa

from webapp.casino.errors import NoSuchTable
from webapp.casino.live import flow, records, seats
from webapp.casino.live.state import LiveTable, Stage, State
from webapp.casino.store.database import DAY, Transaction, now
from webapp.casino.store.schema import live_members, live_shoes, live_tables
from webapp.casino.table.ledger import shoe_columns
from webapp.engine.cards import Cards
from webapp.engine.record import read_game, write_game, write_round

# From its last change.
DAYS_KEPT, DAYS_KEPT_UNFINISHED_ALONE = 7, 90

_STATE = [field.name for field in fields(State)]
_tables = live_tables.c
_KEPT = sa.select(
    *_tables["id", "version", "game", "round"], sa.cast(_tables.state, sa.Text).label("state")
).where(_tables.expires_at > sa.bindparam("now"))
_AMONG = _tables.id.in_(sa.bindparam("codes", expanding=True))
_ONE = _KEPT.where(_tables.id == sa.bindparam("code"))
_SOME = _KEPT.where(_AMONG)
_VERSIONS = sa.select(_tables.id, _tables.version, _tables.due_at).where(_AMONG)
_REPLACE = live_tables.update().where(
    _tables.id == sa.bindparam("code"), _tables.version == sa.bindparam("as_read")
)


def find(db: Transaction, code: str) -> LiveTable | None:
    row = db.read(_ONE, {"code": code, "now": now()}).first()
    return from_row(row) if row else None


def rows_of(db: Transaction, codes: Collection[str]) -> Sequence[sa.Row[Any]]:
    """These tables' rows. Give each to `from_row`, so that an unreadable one spoils no other."""
    return db.read(_SOME, {"codes": list(codes), "now": now()}).all()


def versions(db: Transaction, codes: Collection[str]) -> dict[str, tuple[int, float | None]]:
    """Each table's version, and when it is next due to go on by itself."""
    rows: Sequence[Any] = db.read(_VERSIONS, {"codes": list(codes)}).all()
    return {code: (version, due_at) for code, version, due_at in rows}


def tables_of(db: Transaction, player: uuid.UUID, most: int) -> list[tuple[LiveTable, int]]:
    """Where the player has sat, each with the time of its last change, the latest first."""
    theirs = _KEPT.add_columns(_tables.changed_at).join(live_members)
    theirs = theirs.where(live_members.c.player_id == player).order_by(_tables.changed_at.desc())
    rows = db.read(theirs.limit(most), {"now": now()}).all()
    return [(from_row(row), row.changed_at) for row in rows]


def has_sat(db: Transaction, player: uuid.UUID) -> bool:
    theirs = live_members.select().where(live_members.c.player_id == player)
    return db.read(theirs.limit(1)).first() is not None


def add(db: Transaction, live: LiveTable) -> bool:
    """Store a new table, unless its code is taken."""
    if is_new := db.insert_new(live_tables, {"id": live.code} | _columns(live)):
        _add_members(db, live, before=None)
    return is_new


def change(
    db: Transaction, live: LiveTable, action: Callable[[LiveTable], LiveTable], stacked: Cards
) -> LiveTable:
    """Do something at a table, let it play on, and store it. The caller commits."""
    return _store(db, live, lambda before: flow.carry_on(before, action(before), stacked))


def catch_up(db: Transaction, live: LiveTable, stacked: Cards) -> LiveTable:
    """Apply a deadline that has passed, and commit. Of several who find it, one does."""
    if not flow.is_due(live):
        return live
    live = change(db, live, lambda before: flow.run_out_if_due(before, stacked), stacked)
    db.commit()
    return live


def forget(db: Transaction, player: uuid.UUID) -> None:
    """Erase a player who is being deleted. A table that nobody else sat at goes with them."""
    theirs, others = live_members.c.player_id == player, live_members.alias()
    own = sa.select(live_members.c.table_id).where(theirs)
    if db.read(own.limit(1)).first() is None:
        return
    is_shared = sa.exists().where(others.c.table_id == _tables.id, others.c.player_id != player)
    db.write(live_tables.delete().where(_tables.id.in_(own), ~is_shared))
    # Tables are locked in one order.
    shared = _KEPT.where(_tables.id.in_(own)).order_by(_tables.id)
    for row in db.read(shared, {"now": now()}).all():
        _store(db, from_row(row), lambda before: seats.forget(before, player))
    db.write(live_members.delete().where(theirs))


def _store(db: Transaction, before: LiveTable, work: Callable[[LiveTable], LiveTable]) -> LiveTable:
    had_written = db.is_writing
    while (live := work(before)) != before:
        live = replace(live, version=before.version + 1)
        as_read = {"code": live.code, "as_read": before.version}
        if db.write(_REPLACE, as_read | _columns(live)).rowcount:
            _add_members(db, live, before)
            _add_shoes(db, live)
            if live.matches > before.matches:
                records.add(db, live)
            return replace(live, retired=())
        if not had_written:
            db.roll_back()
        if (latest := find(db, before.code)) is None:
            raise NoSuchTable
        before = latest
    return before


def _add_members(db: Transaction, live: LiveTable, before: LiveTable | None) -> None:
    for member in live.members:
        if member.player and not (before and before.member_of(member.player)):
            db.insert_new(live_members, {"player_id": member.player, "table_id": live.code})


def _add_shoes(db: Transaction, live: LiveTable) -> None:
    for shoe, last_round in live.retired:
        place = {"table_id": live.code, "commitment": shoe.commitment, "version": live.version}
        db.write(live_shoes.insert(), place | shoe_columns(shoe, last_round))


def retired_shoes(db: Transaction, code: str, limit: int, offset: int) -> list[sa.Row[Any]]:
    theirs = live_shoes.select().where(live_shoes.c.table_id == code)
    latest_first = theirs.order_by(live_shoes.c.version.desc(), live_shoes.c.commitment)
    return list(db.read(latest_first.limit(limit).offset(offset)))


def _columns(live: LiveTable) -> dict[str, Any]:
    round = live.game.round
    is_left_to_finish = live.ladder and live.stage is not Stage.OVER
    days = DAYS_KEPT_UNFINISHED_ALONE if is_left_to_finish else DAYS_KEPT
    return {
        "version": live.version,
        "state": {name: getattr(live, name) for name in _STATE},
        "game": write_game(live.game),
        "round": write_round(round) if round else None,
        "due_at": flow.due_at(live),
        "changed_at": now(),
        "expires_at": now() + days * DAY,
    }


def from_row(row: sa.Row[Any]) -> LiveTable:
    state, game = msgspec.json.decode(row.state, type=State), read_game(row.game, row.round)
    return LiveTable(code=row.id, version=row.version, game=game, **vars(state))
