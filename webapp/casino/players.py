"""Players, and their rows."""

import uuid
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count
from typing import Any

import sqlalchemy as sa

from webapp.casino import names
from webapp.casino.database import Transaction, now
from webapp.casino.schema import players
from webapp.engine.tally import Tally


class Kind(StrEnum):
    SITE = "site"
    API = "api"


@dataclass(frozen=True, slots=True)
class Player:
    id: uuid.UUID
    kind: Kind
    name: str
    tally: Tally = field(default_factory=Tally)
    # Counts the player's actions and never resets, so a form that was sent before is recognised.
    step: int = 0


_SAVE = players.update().where(players.c.id == sa.bindparam("player"))


def from_row(row: sa.Row[Any]) -> Player:
    return Player(
        row.id, Kind(row.kind), row.name, Tally(row.wins, row.losses, row.pushes), row.step
    )


def create(db: Transaction, kind: Kind, name: str) -> Player | None:
    """Create a player, unless one of this kind has the name."""
    player = Player(uuid.uuid4(), kind, name)
    identity = {"id": player.id, "kind": kind, "name": name, "folded_name": names.fold(name)}
    values = identity | _progress(player) | {"created_at": now()}
    return player if db.insert_new(players, values) else None


def create_guest(db: Transaction) -> Player:
    attempts = (create(db, Kind.SITE, names.guest_name(digits)) for digits in count(2))
    return next(filter(None, attempts))


def save(db: Transaction, player: Player, **columns: Any) -> None:
    """Write a locked player's progress, along with any further columns."""
    db.write(_SAVE, {"player": player.id} | _progress(player) | columns)


def _progress(player: Player) -> dict[str, Any]:
    tally = player.tally
    return {
        "wins": tally.wins,
        "losses": tally.losses,
        "pushes": tally.pushes,
        "score": tally.score,
        "step": player.step,
    }
