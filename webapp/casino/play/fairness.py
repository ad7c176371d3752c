"""Retired shoes, each checked again from its secret."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from webapp.casino.people.players import Player
from webapp.casino.store.database import Transaction
from webapp.casino.store.schema import shoes
from webapp.engine.cards import Cards, read_cards
from webapp.engine.shoe import Shoe, faces, shuffle


@dataclass(frozen=True)
class RetiredShoe:
    shoe: Shoe
    dealt: Cards
    recomputed: Cards
    ran_out: bool
    retired_at: datetime

    @property
    def matches(self) -> bool:
        return self.recomputed[: len(self.dealt)] == self.dealt


def retired_shoes(db: Transaction, player: Player, limit: int, offset: int) -> list[RetiredShoe]:
    mine = shoes.select().where(shoes.c.player_id == player.id).order_by(shoes.c.step.desc())
    return [_check(row) for row in db.read(mine.limit(limit).offset(offset))]


def _check(row: sa.Row[Any]) -> RetiredShoe:
    shoe = Shoe(row.decks, bytes.fromhex(row.secret)).shuffled(row.entropy)
    second_pass = shuffle(shoe.order[: row.reshuffled or 0], shoe.secret, shoe.entropy, pass_=1)
    return RetiredShoe(
        shoe,
        read_cards(row.cards),
        faces([*shoe.order, *second_pass]),
        bool(second_pass),
        datetime.fromtimestamp(row.retired_at, UTC),
    )
