"""Players, and their rows."""

import uuid
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import count
from typing import Any

import msgspec
import sqlalchemy as sa

from webapp.analysis.counter.calls import BetCall
from webapp.analysis.grading import Decision
from webapp.casino.errors import NameTaken
from webapp.casino.people import names
from webapp.casino.people.progress import Drill, Grades, Sitting, Totals
from webapp.casino.people.settings import Coach, Counting, Pace, Settings
from webapp.casino.store.database import Transaction, now
from webapp.casino.store.schema import players
from webapp.engine.round import Round
from webapp.engine.seating import ALONE, Seating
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
    grades: Grades = field(default_factory=Grades)
    totals: Totals = field(default_factory=Totals)
    sitting: Sitting = field(default_factory=Sitting)
    drill: Drill | None = None

    @property
    def is_guest(self) -> bool:
        return self.credential is None

    def after(self, round: Round) -> "Player":
        """Count a round, if it is over and its table is ranked."""
        counts = round.is_over and round.table.is_ranked
        return replace(self, tally=self.tally.after(round.result)) if counts else self


class _Study(msgspec.Struct):
    """The `study` column. Its field names are a stored format."""

    coach: Coach = Settings().coach
    counts_cards: bool = False
    seating: Seating = ALONE
    has_sound: bool = Settings().has_sound
    pace: Pace = Settings().pace
    decisions: tuple[Decision, ...] = ()
    advised_at: int | None = None
    totals: Totals = Totals()
    sitting: Sitting = Sitting()
    drill: Drill | None = None
    counting: Counting = Counting()
    bet: BetCall | None = None
    guess: int | None = None


# The kind of a player who is gone, but whose rows are still being deleted.
DELETED = "deleted"
IS_PRESENT = players.c.kind != DELETED
# Everything that a `Player` is made from.
COLUMNS = [column for column in players.c if column.name not in ("seat", "round")]
_BY_ID = sa.select(*COLUMNS).where(players.c.id == sa.bindparam("player"), IS_PRESENT)
_OF_KIND = sa.select(*COLUMNS).where(players.c.kind == sa.bindparam("kind"))
_BY_NAME = _OF_KIND.where(players.c.folded_name == sa.bindparam("name"))
_BY_LIKENESS = _OF_KIND.where(players.c.likeness == sa.bindparam("name")).order_by(players.c.twin)
_UPDATE = players.update().where(players.c.id == sa.bindparam("player"))


def from_row(row: sa.Row[Any]) -> Player:
    study = msgspec.convert(row.study or {}, _Study)
    return Player(
        id=row.id,
        kind=Kind(row.kind),
        name=row.name,
        tally=Tally(row.wins, row.losses, row.pushes),
        step=row.step,
        credential=row.credential,
        recovery=row.recovery,
        settings=Settings(
            study.coach,
            study.counts_cards,
            study.seating,
            study.has_sound,
            study.pace,
            study.counting,
        ),
        grades=Grades(study.decisions, study.advised_at, study.bet, study.guess),
        totals=study.totals,
        sitting=study.sitting,
        drill=study.drill,
    )


def find(db: Transaction, id: uuid.UUID | None, lock: bool = False) -> Player | None:
    return next(iter(_select(db, _BY_ID, {"player": id}, lock)), None)


def named(db: Transaction, kind: Kind, name: str, lock: bool = False) -> Player | None:
    """The player with this very name, or else the first whose name looks the same."""
    exact = _select(db, _BY_NAME, {"kind": kind, "name": names.fold(name)}, lock)
    return next(iter(exact or lookalikes(db, kind, name, lock)), None)


def lookalikes(db: Transaction, kind: Kind, name: str, lock: bool = False) -> list[Player]:
    """There is more than one only where version 1 took names for different that look the same."""
    likeness = names.likeness(name)
    return _select(db, _BY_LIKENESS, {"kind": kind, "name": likeness}, lock) if likeness else []


def add(db: Transaction, player: Player) -> bool:
    """Store a new player, unless one of the same kind has the name."""
    identity = {"id": player.id, "kind": player.kind, "credential": player.credential}
    state = _name(player.name) | _progress(player) | _standing(player)
    return db.insert_new(players, identity | state | {"created_at": now()})


def add_guest(db: Transaction) -> Player:
    guests = (Player(uuid.uuid4(), Kind.SITE, names.guest_name(digits)) for digits in count(2))
    return next(guest for guest in guests if add(db, guest))


def save(db: Transaction, player: Player, before: Player | None = None, **columns: Any) -> None:
    """Write a locked player's progress, along with any further columns.

    Given the player as they were `before`, it leaves the rankings' indexes alone where it can.
    """
    standing = {} if before and before.tally == player.tally else _standing(player)
    db.write(_UPDATE, {"player": player.id} | _progress(player) | standing | columns)


def rename(db: Transaction, player: Player, typed: str) -> Player:
    if typed.strip() == player.name:
        return player
    name = names.read_name(typed)
    taken = NameTaken(f"The name “{name}” is taken.")
    # Looking first matters: two players who swap names would each wait for the other's update.
    holder = named(db, player.kind, name)
    if holder and holder.id != player.id:
        raise taken
    twin = {} if holder else {"twin": 0}
    try:
        db.write(_UPDATE, {"player": player.id} | _name(name) | twin)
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
    """Everything that the player owns goes too, in this one statement: see `removal`."""
    db.write(players.delete().where(players.c.id == id))


def mark_deleted(db: Transaction, id: uuid.UUID) -> None:
    """Take the player out of sight, and free their name."""
    blank = dict.fromkeys(
        ("likeness", "credential", "recovery", "study", "accuracy", "seat", "round")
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


def _progress(player: Player) -> dict[str, Any]:
    settings, grades = player.settings, player.grades
    study = _Study(
        coach=settings.coach,
        counts_cards=settings.counts_cards,
        seating=settings.seating,
        has_sound=settings.has_sound,
        pace=settings.pace,
        decisions=grades.decisions,
        advised_at=grades.advised_at,
        totals=player.totals,
        sitting=player.sitting,
        drill=player.drill,
        counting=settings.counting,
        bet=grades.bet,
        guess=grades.guess,
    )
    return {"step": player.step, "study": study if player.kind is Kind.SITE else None}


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
