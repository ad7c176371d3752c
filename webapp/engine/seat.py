"""A player's place at a table, from round to round: the bankroll, the shoe and the last round.

The engine draws no random numbers. A function that may need a new shoe is handed its secret.
"""

from dataclasses import dataclass, replace

from webapp.engine import play
from webapp.engine.cards import Cards
from webapp.engine.errors import IllegalMove
from webapp.engine.money import CHIP, MAX_BET, REFILL, STARTING_CHIPS, USUAL_BET
from webapp.engine.round import Move, Round
from webapp.engine.shoe import Shoe
from webapp.engine.tables import Table


@dataclass(frozen=True, slots=True)
class Seat:
    table: Table
    shoe: Shoe
    # The chips that are not at stake.
    chips: int = STARTING_CHIPS
    refills: int = 0
    last_bet: int = USUAL_BET
    # The round in play, or else the last one at this table.
    round: Round | None = None

    @property
    def in_round(self) -> bool:
        return self.round is not None and not self.round.is_over

    @property
    def largest_bet(self) -> int:
        return min(self.chips - self.chips % CHIP, MAX_BET)

    @property
    def next_bet(self) -> int:
        """The last bet again, as far as the bankroll covers it."""
        return min(self.last_bet, self.largest_bet)

    @property
    def was_refilled(self) -> bool:
        return self.round is not None and self.round.chips != self.chips


@dataclass(frozen=True, slots=True)
class Change:
    """The seat after an action, with the round that the action ended and the shoe it retired."""

    seat: Seat
    finished: Round | None = None
    retired: Shoe | None = None


def new_seat(table: Table, secret: bytes, chips: int = STARTING_CHIPS) -> Seat:
    return Seat(table, Shoe(table.rules.decks, secret), chips)


def bet(seat: Seat, amount: int, secret: bytes, entropy: str = "", stacked: Cards = ()) -> Change:
    """Deal a round. A shoe's first bet shuffles it, and only that bet's entropy counts."""
    _between_rounds(seat, "you bet again")
    shoe = seat.shoe if seat.shoe.is_shuffled else seat.shoe.shuffled(entropy, stacked)
    round = play.deal(seat.table, amount, shoe.upcoming(), seat.chips)
    return _follow(replace(seat, shoe=shoe, last_bet=round.bet or seat.last_bet), round, secret)


def move(seat: Seat, move: Move, secret: bytes) -> Change:
    if seat.round is None:
        raise IllegalMove("No round is in play. Deal first.")
    return _follow(seat, play.play(seat.round, move), secret)


def retire_shoe(seat: Seat, secret: bytes) -> Change:
    _between_rounds(seat, "you retire the shoe")
    return Change(replace(seat, shoe=Shoe(seat.shoe.decks, secret)), retired=seat.shoe)


def change_table(seat: Seat, table: Table, secret: bytes) -> Change:
    if table == seat.table:
        return Change(seat)
    _between_rounds(seat, "you change tables")
    # A secret that has shuffled nothing is still good, and its commitment may have been seen.
    retired = seat.shoe if seat.shoe.is_shuffled else None
    shoe = Shoe(table.rules.decks, secret if retired else seat.shoe.secret)
    return Change(replace(seat, table=table, shoe=shoe, round=None), retired=retired)


def _between_rounds(seat: Seat, action: str) -> None:
    if seat.in_round:
        raise IllegalMove(f"Finish the round that you are playing before {action}.")


def _follow(seat: Seat, round: Round, secret: bytes) -> Change:
    """Bring the bankroll and the shoe in line with the round."""
    assert round.chips is not None
    seat = replace(seat, round=round, chips=round.chips)
    if not round.is_over:
        return Change(seat)
    if seat.chips < CHIP:
        seat = replace(seat, chips=seat.chips + REFILL, refills=seat.refills + 1)
        # One tap must not stake the whole refill.
        seat = replace(seat, last_bet=min(seat.last_bet, USUAL_BET))
    seat = replace(seat, shoe=replace(seat.shoe, dealt=seat.shoe.dealt + len(round.drawn)))
    if seat.shoe.is_spent or seat.table.rules.fresh_deck:
        return replace(retire_shoe(seat, secret), finished=round)
    return Change(seat, finished=round)
