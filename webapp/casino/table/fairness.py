"""Retired shoes, each shuffled again from its secret and compared with the rounds it dealt."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from operator import itemgetter
from typing import Any

import sqlalchemy as sa

from webapp.casino.counting import watched
from webapp.casino.people.players import Player
from webapp.casino.store.database import Transaction
from webapp.casino.store.schema import shoes
from webapp.casino.table import history
from webapp.casino.table.history import PastRound
from webapp.engine.cards import DECK, Cards, read_cards
from webapp.engine.record import read_round
from webapp.engine.round import Round
from webapp.engine.shoe import MOST_ROUNDS_IN_A_SHOE, Shoe, commit, faces, shuffle


@dataclass(frozen=True)
class RetiredShoe:
    shoe: Shoe
    # Its rounds in the history. A classroom round is not among them.
    rounds: list[PastRound]
    # How many more the player sat out.
    watched: int
    dealt: Cards
    recomputed: Cards
    matches: bool
    ran_out: bool
    retired_at: datetime


_earlier = shoes.alias()
# Each shoe comes with the last round of the one before it. Its own rounds are those in between.
_SHOES = sa.select(
    shoes,
    sa.select(_earlier.c.last_round)
    .where(_earlier.c.player_id == shoes.c.player_id, _earlier.c.step < shoes.c.step)
    .order_by(_earlier.c.step.desc())
    .limit(1)
    .scalar_subquery()
    .label("round_before"),
)


def retired_shoes(db: Transaction, player: Player, limit: int, offset: int) -> list[RetiredShoe]:
    mine = _SHOES.where(shoes.c.player_id == player.id).order_by(shoes.c.step.desc())
    return [_check(db, player, row) for row in db.read(mine.limit(limit).offset(offset)).all()]


def shoe_of_round(db: Transaction, player: Player, number: int) -> list[RetiredShoe]:
    """The shoe that dealt this round of the history, or nothing while that shoe is in play."""
    later = _SHOES.where(shoes.c.player_id == player.id, shoes.c.last_round >= number)
    first = later.order_by(shoes.c.last_round, shoes.c.step).limit(1)
    return [_check(db, player, row) for row in db.read(first).all()]


def _check(db: Transaction, player: Player, row: sa.Row[Any]) -> RetiredShoe:
    before = max(row.round_before or 0, row.last_round - MOST_ROUNDS_IN_A_SHOE)
    rounds = history.between(db, player, before + 1, row.last_round) if row.cards else []
    return check(row, rounds, watched.in_shoe(db, player, commit(bytes.fromhex(row.secret))))


def check(
    row: sa.Row[Any], rounds: list[PastRound], sat_out: Sequence[sa.Row[Any]] = ()
) -> RetiredShoe:
    """Shuffle a stored shoe again, and compare it with its rounds, played and watched."""
    shoe = Shoe(row.decks, bytes.fromhex(row.secret), deck=DECK.without(row.lacks))
    shoe = shoe.shuffled(row.entropy)
    second_pass = shuffle(shoe.order[: row.reshuffled or 0], shoe.secret, shoe.entropy, pass_=1)
    recomputed, on_row = faces([*shoe.order, *second_pass]), read_cards(row.cards)
    numbered = [(past.number, past.recorded) for past in rounds]
    numbered += [(each.last_round, read_round(each.record)) for each in sat_out]
    in_order = [round for _, round in sorted(numbered, key=itemgetter(0))]
    # Classroom and live rounds are in no history. The shoe's own row holds the cards drawn.
    dealt = tuple(card for round in in_order for card in round.drawn) if in_order else on_row
    matches = (
        dealt == recomputed[: len(on_row)]
        and all(past.commitment == shoe.commitment for past in rounds)
        and all(_went_to_the_right_hands(each) and _paid_its_side_bets(each) for each in in_order)
    )
    ran_out, retired_at = bool(second_pass), datetime.fromtimestamp(row.retired_at, UTC)
    return RetiredShoe(shoe, rounds, len(sat_out), dealt, recomputed, matches, ran_out, retired_at)


def _paid_its_side_bets(round: Round) -> bool:
    """Whether each side bet won on just the line that its box's two dealt cards make."""
    return all(
        (side.line if side.paid else None) == side.bet.line_of(round.dealt_to(at), round.dealer)
        for at, box in enumerate(round.boxes)
        if (side := box.side)
    )


def _went_to_the_right_hands(round: Round) -> bool:
    """Whether the dealer holds the cards that fell to them, and each box its own first card."""
    drawn, boxes = round.drawn, len(round.boxes)
    upcard, hole_card = boxes, 2 * boxes + 1
    dealt = [upcard, hole_card] if round.table.rules.hole_card.is_dealt else [upcard]
    draws = len(round.dealer.cards) - len(dealt)
    positions = [*dealt, *range(len(drawn) - draws, len(drawn))]
    dealers = tuple(card for position, card in enumerate(drawn) if position in positions)
    held = [card for box in round.boxes for hand in box.hands for card in hand.cards]
    firsts = tuple(box.hands[0].cards[0] for box in round.boxes)
    are_all_there = Counter([*held, *dealers]) == Counter(drawn)
    return round.dealer.cards == dealers and firsts == drawn[:boxes] and are_all_there
