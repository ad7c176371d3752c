"""Retired shoes, each shuffled again from its secret and compared with the rounds it dealt."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from webapp.casino.people.players import Player
from webapp.casino.play import history
from webapp.casino.play.history import PastRound
from webapp.casino.store.database import Transaction
from webapp.casino.store.schema import shoes
from webapp.engine.cards import Cards, read_cards
from webapp.engine.rules import HoleCard
from webapp.engine.shoe import Shoe, faces, shuffle

# A round takes at least three cards, and the largest shoe holds eight decks.
_MOST_ROUNDS_IN_A_SHOE = 8 * 52 // 3


@dataclass(frozen=True)
class RetiredShoe:
    shoe: Shoe
    # Its rounds in the history. A classroom round is not among them.
    rounds: list[PastRound]
    dealt: Cards
    recomputed: Cards
    matches: bool
    ran_out: bool
    retired_at: datetime


def retired_shoes(db: Transaction, player: Player, limit: int, offset: int) -> list[RetiredShoe]:
    mine = shoes.select().where(shoes.c.player_id == player.id).order_by(shoes.c.step.desc())
    return _check_all(db, player, db.read(mine.limit(limit).offset(offset)).all())


def shoe_of_round(db: Transaction, player: Player, number: int) -> list[RetiredShoe]:
    """The shoe that dealt this round of the history, or nothing while that shoe is in play."""
    later = shoes.select().where(shoes.c.player_id == player.id, shoes.c.last_round >= number)
    first = later.order_by(shoes.c.last_round, shoes.c.step).limit(1)
    return _check_all(db, player, db.read(first).all())


def _check_all(db: Transaction, player: Player, rows: Sequence[sa.Row[Any]]) -> list[RetiredShoe]:
    """The rows are shoes that followed one another, the newest first."""
    if not rows:
        return []
    first, last = rows[-1].last_round - _MOST_ROUNDS_IN_A_SHOE, rows[0].last_round
    by_commitment = defaultdict(list)
    for past in history.between(db, player, first, last):
        by_commitment[past.commitment].append(past)
    return [_check(row, by_commitment) for row in rows]


def _check(row: sa.Row[Any], by_commitment: dict[str, list[PastRound]]) -> RetiredShoe:
    shoe = Shoe(row.decks, bytes.fromhex(row.secret)).shuffled(row.entropy)
    second_pass = shuffle(shoe.order[: row.reshuffled or 0], shoe.secret, shoe.entropy, pass_=1)
    recomputed, rounds = faces([*shoe.order, *second_pass]), by_commitment[shoe.commitment]
    # A classroom shoe deals one round, whose cards are stored on the shoe's own row.
    on_row = read_cards(row.cards)
    dealt = tuple(card for past in rounds for card in past.drawn) or on_row
    matches = dealt == recomputed[: len(on_row)] and all(map(_went_to_the_right_hands, rounds))
    retired_at = datetime.fromtimestamp(row.retired_at, UTC)
    return RetiredShoe(shoe, rounds, dealt, recomputed, matches, bool(second_pass), retired_at)


def _went_to_the_right_hands(past: PastRound) -> bool:
    """Whether the dealer holds the cards that fell to the dealer, and the boxes all the others."""
    round, drawn, boxes = past.round, past.drawn, len(past.round.boxes)
    upcard, hole_card = boxes, 2 * boxes + 1
    dealt = [upcard] if round.table.rules.hole_card is HoleCard.NONE else [upcard, hole_card]
    draws = len(round.dealer.cards) - len(dealt)
    positions = [*dealt, *range(len(drawn) - draws, len(drawn))]
    dealers = tuple(card for position, card in enumerate(drawn) if position in positions)
    held = [card for box in round.boxes for hand in box.hands for card in hand.cards]
    return round.dealer.cards == dealers and Counter([*held, *dealers]) == Counter(drawn)
