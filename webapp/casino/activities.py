"""The one way to store what a player does away from the table.

An activity is a drill, a lesson, a try at a challenge, or the like. Each is one row, found by its
player, its kind and a key. Every save gives it a new step, which its page puts in its form. So a
form that is sent twice, or from an older tab, names a step that no row has, and is refused.
"""

from dataclasses import dataclass, fields
from typing import Any, ClassVar, TypeVar

import msgspec
import sqlalchemy as sa

from webapp.casino.errors import OutOfDate
from webapp.casino.people.players import Player
from webapp.casino.saved import SavedGame, check_step
from webapp.casino.store.database import Transaction, now
from webapp.casino.store.schema import activities
from webapp.engine.tables import Table, find_table
from webapp.moves.runs import Hands


@dataclass(frozen=True, kw_only=True)
class Activity:
    """A subclass's own fields are stored as JSON, so their names are a stored format."""

    KIND: ClassVar[str]
    # A change that old rows do not fit raises this, and comes with a migration.
    VERSION: ClassVar[int] = 1

    # It tells a player's activities of one kind apart, as a lesson's slug does.
    key: str = ""
    # Steps are counted across the kind, so the latest has the highest. It is 0 until it is stored.
    step: int = 0
    saved_at: int = 0

    @property
    def is_open(self) -> bool:
        """Whether there is anything left to do in it."""
        return True


@dataclass(frozen=True)
class RunOfHands(Activity):
    """An activity that asks about one hand after another, under the rules that it began with."""

    rules: str
    run: Hands

    @property
    def table(self) -> Table:
        return find_table(self.rules)

    @property
    def is_open(self) -> bool:
        return not self.run.is_over


A = TypeVar("A", bound=Activity)

_OWN_COLUMNS = [field.name for field in fields(Activity)]
_OF_KIND = activities.c.player_id == sa.bindparam("player"), activities.c.kind == sa.bindparam("of")
_HAS_KEY = activities.c.key == sa.bindparam("with_key")
_ALL = activities.select().where(*_OF_KIND).order_by(activities.c.step.desc())
_ONE = _ALL.where(_HAS_KEY)
_LAST_STEP = sa.select(sa.func.max(activities.c.step)).where(*_OF_KIND)
_STEP = _LAST_STEP.where(_HAS_KEY)


def every(db: Transaction, player: Player | None, kind: type[A]) -> list[A]:
    """All of the player's activities of this kind, the last saved first."""
    rows = db.read(_ALL, _whose(player, kind)) if player else ()
    return [from_row(row, kind) for row in rows]


def find(db: Transaction, player: Player | None, kind: type[A], key: str = "") -> A | None:
    row = db.read(_ONE, _whose(player, kind, key)).first() if player else None
    return from_row(row, kind) if row else None


def at_step(
    db: Transaction, player: Player | None, kind: type[A], step: int | None, key: str | None = None
) -> A:
    """The activity that a form was drawn for, unless it has moved on or ended."""
    theirs = every(db, player, kind) if key is None else [find(db, player, kind, key)]
    for activity in theirs:
        if activity and activity.step == step and activity.is_open:
            return activity
    raise OutOfDate


def save(saved: SavedGame, activity: Activity) -> Player:
    """Lock the player, and store the activity unless its step has moved on since it was read."""
    player = saved.lock()
    stored = saved.db.read(_STEP, _whose(player, type(activity), activity.key)).scalar()
    check_step(activity.step, stored)
    put(saved.db, player, activity)
    return player


def put(db: Transaction, player: Player, activity: Activity) -> None:
    """Store an activity for a locked player, in the place of any with its kind and key."""
    last_step = db.read(_LAST_STEP, _whose(player, type(activity))).scalar() or 0
    names = [field.name for field in fields(activity) if field.name not in _OWN_COLUMNS]
    state = {name: getattr(activity, name) for name in names}
    row = {"step": last_step + 1, "saved_at": now(), "version": activity.VERSION, "state": state}
    db.upsert(activities, {}, row, player_id=player.id, kind=activity.KIND, key=activity.key)


def has_any(db: Transaction, player: Player) -> bool:
    theirs = sa.select(activities.c.kind).where(activities.c.player_id == player.id)
    return db.read(theirs.limit(1)).first() is not None


def from_row(row: sa.Row[Any], kind: type[A]) -> A:
    if row.version != kind.VERSION:
        raise ValueError(f"This {kind.KIND} has version {row.version}, and no migration read it.")
    return msgspec.convert(row.state | {name: getattr(row, name) for name in _OWN_COLUMNS}, kind)


def _whose(player: Player, kind: type[Activity], key: str = "") -> dict[str, object]:
    return {"player": player.id, "of": kind.KIND, "with_key": key}
