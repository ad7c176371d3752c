"""A player's state in one activity, in a row of its own, so that it never disturbs the table."""

from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

import msgspec
import sqlalchemy as sa

from webapp.casino.errors import OutOfDate
from webapp.casino.people.players import Player
from webapp.casino.store.database import Transaction, now


@dataclass(frozen=True, slots=True)
class Stepped:
    # Changes with every action, so that a form that was sent before is recognised.
    step: int = 0
    saved_at: int = 0

    def stepped(self) -> Self:
        return replace(self, step=self.step + 1, saved_at=now())


State = TypeVar("State", bound=Stepped)


@dataclass(frozen=True)
class PlayerRow(Generic[State]):
    table: sa.Table
    kind: type[State]

    def load(self, db: Transaction, player: Player | None) -> State:
        query = sa.select(self.table.c.state)
        state = player and db.read(query.where(self.table.c.player_id == player.id)).scalar()
        return msgspec.convert(state or {}, self.kind)

    def load_at(self, db: Transaction, player: Player | None, step: int | None) -> State:
        state = self.load(db, player)
        if state.step != step:
            raise OutOfDate
        return state

    def save(self, db: Transaction, player: Player, state: State) -> None:
        """The player's lock must be held."""
        db.upsert(self.table, add={}, overwrite={"state": state.stepped()}, player_id=player.id)
