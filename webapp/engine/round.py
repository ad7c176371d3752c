"""A round as it stands: its cards, its stakes, and what it waits for."""

from dataclasses import dataclass
from enum import StrEnum

from webapp.engine.cards import Cards
from webapp.engine.errors import BadInput, quoted
from webapp.engine.hands import Hand, Outcome
from webapp.engine.rules import Rules
from webapp.engine.tables import Table

# Stands for the dealer where a hand's index is expected.
DEALER = -1


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"
    ACE_1 = "ace_1"
    ACE_11 = "ace_11"


def read_move(text: str) -> Move:
    try:
        return Move(text.strip().lower())
    except ValueError:
        raise BadInput(f"{quoted(text)} is not a move. The moves are {', '.join(Move)}.") from None


class Phase(StrEnum):
    INSURANCE = "insurance"
    ACE = "ace"
    PLAY = "play"
    OVER = "over"


class Result(StrEnum):
    WIN = "win"
    LOSS = "loss"
    PUSH = "push"


@dataclass(frozen=True, slots=True)
class Round:
    table: Table
    bet: int
    # The chips that are not at stake, or None for a player without a bankroll.
    chips: int | None
    # The cards still to come, in order. A finished round keeps none.
    upcoming: Cards
    hands: tuple[Hand, ...]
    dealer: Hand
    phase: Phase = Phase.PLAY
    active: int = 0
    insurance: int = 0
    insurance_paid: int = 0
    moves: tuple[Move, ...] = ()
    drawn: Cards = ()
    # Who got each card since the player last acted: a hand's index, or DEALER.
    latest: tuple[int, ...] = ()

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def hand(self) -> Hand:
        """The hand in play, or the last one played."""
        return self.hands[self.active]

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def staked(self) -> int:
        return sum(hand.stake for hand in self.hands) + self.insurance

    @property
    def net(self) -> int:
        """What a finished round won or lost, insurance included."""
        return sum(hand.paid for hand in self.hands) + self.insurance_paid - self.staked

    @property
    def result(self) -> Result:
        """A finished round for statistics: the sign of its net result, without insurance."""
        margin = sum(hand.net for hand in self.hands) if self.bet else _unstaked(self.hand)
        return Result.WIN if margin > 0 else Result.LOSS if margin < 0 else Result.PUSH

    def covers(self, stake: int) -> bool:
        return self.chips is None or self.chips >= stake


def _unstaked(hand: Hand) -> int:
    """A table without chips has one hand a round, and its outcome is the round's."""
    if hand.outcome is Outcome.PUSH:
        return 0
    return 1 if hand.outcome in (Outcome.WIN, Outcome.NATURAL) else -1
