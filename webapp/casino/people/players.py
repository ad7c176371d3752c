"""Players, and their rows."""

import uuid
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from itertools import count
from typing import Any

import msgspec
import sqlalchemy as sa

from webapp.casino.errors import NameTaken
from webapp.casino.people import names
from webapp.casino.people.bests import Bests
from webapp.casino.people.progress import Notes, Sitting, Totals
from webapp.casino.people.settings import Settings
from webapp.casino.store.database import Transaction, now
from webapp.casino.store.schema import players
from webapp.engine.purse import Purse
from webapp.engine.round import Round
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
    # The hash of a site player's password or an API player's key. A guest has none.
    credential: str | None = field(default=None, repr=False)
    # The hash of a site player's recovery code.
    recovery: str | None = field(default=None, repr=False)
    settings: Settings = field(default_factory=Settings)
    purse: Purse = field(default_factory=Purse)
    totals: Totals = field(default_factory=Totals)
    sitting: Sitting = field(default_factory=Sitting)
    notes: Notes = field(default_factory=Notes)
    bests: Bests = field(default_factory=Bests)

    @property
    def is_guest(self) -> bool:
        return self.credential is None

    def after(self, round: Round) -> "Player":
        """Count a round, if it is over and its table is ranked."""
        counts = round.is_over and round.table.is_ranked
        return replace(self, tally=self.tally.after(round.part().result)) if counts else self


# The fields of a site player that are stored as JSON, each in the column of its name.
_PARTS = {
    "settings": Settings,
    "purse": Purse,
    "totals": Totals,
    "sitting": Sitting,
    "notes": Notes,
    "bests": Bests,
}

# The kind of a player who is gone, but whose rows are still being deleted.
DELETED = "deleted"
IS_PRESENT = players.c.kind != DELETED
# Everything that a `Player` is made from.
COLUMNS = [
    *(players.c[name] for name in ("id", "kind", "name", "step", "credential", "recovery")),
    *(players.c[name] for name in ("wins", "losses", "pushes")),
    *(sa.cast(players.c[name], sa.Text).label(name) for name in _PARTS),
]
_BY_ID = sa.select(*COLUMNS).where(players.c.id == sa.bindparam("player"), IS_PRESENT)
_OF_KIND = sa.select(*COLUMNS).where(players.c.kind == sa.bindparam("kind"))
_BY_NAME = _OF_KIND.where(players.c.folded_name == sa.bindparam("name"))
_BY_LIKENESS = _OF_KIND.where(players.c.likeness == sa.bindparam("name")).order_by(
    players.c.lookalike_number
)
_UPDATE = players.update().where(players.c.id == sa.bindparam("player"))


def from_row(row: sa.Row[Any]) -> Player:
    id, kind, name, step, credential, recovery, wins, losses, pushes, *texts = row[: len(COLUMNS)]
    parts = {part: _decode(part, text) for part, text in zip(_PARTS, texts, strict=True) if text}
    tally = Tally(wins, losses, pushes)
    return Player(id, Kind(kind), name, tally, step, credential, recovery, **parts)


@lru_cache(maxsize=256)
def _decode(part: str, text: str) -> Any:
    """Decode a JSON column. It is cached, since an action reads its player twice."""
    return msgspec.json.decode(text, type=_PARTS[part])


def find(db: Transaction, id: uuid.UUID | None, lock: bool = False) -> Player | None:
    return next(iter(_select(db, _BY_ID, {"player": id}, lock)), None)


def named(db: Transaction, kind: Kind, name: str, lock: bool = False) -> Player | None:
    """The player with this very name, or else the first whose name looks the same."""
    exact = _select(db, _BY_NAME, {"kind": kind, "name": names.fold(name)}, lock)
    return next(iter(exact or lookalikes(db, kind, name, lock)), None)


def lookalikes(db: Transaction, kind: Kind, name: str, lock: bool = False) -> list[Player]:
    """Those whose names look like this one. Only old names can be several."""
    likeness = names.likeness(name)
    return _select(db, _BY_LIKENESS, {"kind": kind, "name": likeness}, lock) if likeness else []


def add(db: Transaction, player: Player) -> bool:
    """Store a new player, unless one of the same kind has the name."""
    identity = {"id": player.id, "kind": player.kind, "credential": player.credential}
    state = _name(player.name) | _changes(player, None)
    return db.insert_new(players, identity | state | {"created_at": now()})


def add_guest(db: Transaction) -> Player:
    guests = (Player(uuid.uuid4(), Kind.SITE, names.guest_name(digits)) for digits in count(2))
    return next(guest for guest in guests if add(db, guest))


def save(db: Transaction, player: Player, before: Player | None = None, **columns: Any) -> None:
    """Write a locked player, or what differs from `before`, along with any further columns."""
    if changes := _changes(player, before) | columns:
        db.write(_UPDATE, {"player": player.id} | changes)


def rename(db: Transaction, player: Player, typed: str) -> Player:
    if typed.strip() == player.name:
        return player
    name = names.read_name(typed)
    taken = NameTaken(f"The name “{name}” is taken.")
    # Looking first matters: two players who swap names would each wait for the other's update.
    holder = named(db, player.kind, name)
    if holder and holder.id != player.id:
        raise taken
    number = {} if holder else {"lookalike_number": 0}
    try:
        db.write(_UPDATE, {"player": player.id} | _name(name) | number)
    except sa.exc.IntegrityError:
        raise taken from None
    return replace(player, name=name)


def set_credential(db: Transaction, player: Player, credential: str) -> Player:
    db.write(_UPDATE, {"player": player.id, "credential": credential})
    return replace(player, credential=credential)


def renew_credential(db: Transaction, player: Player, credential: str) -> None:
    """Store a stronger hash of the same password, unless the stored one has changed meanwhile."""
    unchanged = _UPDATE.where(players.c.credential == player.credential)
    db.write(unchanged, {"player": player.id, "credential": credential})


def set_recovery(db: Transaction, player: Player, recovery: str) -> Player:
    db.write(_UPDATE, {"player": player.id, "recovery": recovery})
    return replace(player, recovery=recovery)


def delete(db: Transaction, id: uuid.UUID) -> None:
    """Delete the player and all that they own, in one statement. `removal` does it in parts."""
    db.write(players.delete().where(players.c.id == id))


def mark_deleted(db: Transaction, id: uuid.UUID) -> None:
    """Take the player out of sight, and free their name."""
    blank = dict.fromkeys(
        ("likeness", "credential", "recovery", "accuracy", "game", "round", *_PARTS)
    )
    gone = {"kind": DELETED, "name": "", "folded_name": id.hex, "has_played": False}
    db.write(_UPDATE, {"player": id} | blank | gone)


def _select(
    db: Transaction, query: sa.Select[Any], values: dict[str, Any], lock: bool
) -> list[Player]:
    rows = (
        db.write(query.with_for_update(key_share=True), values) if lock else db.read(query, values)
    )
    return [from_row(row) for row in rows.all()]


def _name(name: str) -> dict[str, Any]:
    return {"name": name, "folded_name": names.fold(name), "likeness": names.likeness(name)}


def _changes(player: Player, before: Player | None) -> dict[str, Any]:
    """The columns that differ. Leaving the rest alone spares the rankings' indexes."""
    columns = ("step", *_PARTS) if player.kind is Kind.SITE else ("step",)
    changed = [name for name in columns if getattr(player, name) != getattr(before, name, None)]
    standing = {} if before and before.tally == player.tally else _standing(player)
    return {name: getattr(player, name) for name in changed} | standing


def _standing(player: Player) -> dict[str, Any]:
    tally = player.tally
    return {
        "wins": tally.wins,
        "losses": tally.losses,
        "pushes": tally.pushes,
        "score": tally.score,
        "has_played": tally.rounds > 0,
        "accuracy": player.totals.assured_accuracy,
    }
