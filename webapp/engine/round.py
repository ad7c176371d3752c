"""A round as it stands: its cards, its stakes, and what it waits for."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from webapp.engine.cards import Card, Cards
from webapp.engine.errors import BadInput, quoted
from webapp.engine.hands import Hand, Outcome
from webapp.engine.rules import Rules
from webapp.engine.tables import Table


class Place(NamedTuple):
    """Where a hand lies: its box, and its position in that box. Both count from the left."""

    box: int
    hand: int = 0


DEALER = Place(-1)
FIRST_HAND = Place(0)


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


class Owner(StrEnum):
    PLAYER = "player"
    NEIGHBOUR = "neighbour"


@dataclass(frozen=True, slots=True)
class Box:
    """One place to bet. It starts with one hand, and each split adds another."""

    owner: Owner
    bet: int
    hands: tuple[Hand, ...]
    insurance: int = 0
    insurance_paid: int = 0

    @property
    def staked(self) -> int:
        return sum([hand.stake for hand in self.hands]) + self.insurance

    @property
    def paid(self) -> int:
        return sum([hand.paid for hand in self.hands]) + self.insurance_paid


@dataclass(frozen=True, slots=True)
class Round:
    table: Table
    boxes: tuple[Box, ...]
    dealer: Hand
    # The most that the player can stake in the whole round, or None if there is no such limit.
    budget: int | None = None
    # The cards still to come, in order. A finished round keeps none.
    upcoming: Cards = ()
    phase: Phase = Phase.PLAY
    turn: Place = FIRST_HAND
    # The player's moves. A neighbour's are not listed.
    moves: tuple[Move, ...] = ()
    drawn: Cards = ()
    # Where each card went that has been drawn since the player's last move.
    latest: tuple[Place, ...] = ()

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def upcard(self) -> Card:
        return self.dealer.cards[0]

    @property
    def box(self) -> Box:
        """The box in play, or the last one played."""
        return self.boxes[self.turn.box]

    @property
    def hand(self) -> Hand:
        """The hand in play, or the last one played."""
        return self.box.hands[self.turn.hand]

    @property
    def own_boxes(self) -> list[Box]:
        """The player's boxes. The round's stakes and result count these alone."""
        return [box for box in self.boxes if box.owner is Owner.PLAYER]

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def staked(self) -> int:
        return sum([box.staked for box in self.own_boxes])

    @property
    def paid(self) -> int:
        return sum([box.paid for box in self.own_boxes])

    @property
    def net(self) -> int:
        """What a finished round won or lost, insurance included."""
        return self.paid - self.staked

    @property
    def result(self) -> Result:
        """A finished round for statistics: the sign of its net result, without insurance."""
        if self.rules.has_bets:
            margin = sum([hand.net for box in self.own_boxes for hand in box.hands])
        else:
            margin = _unstaked(self.hand)
        return Result.WIN if margin > 0 else Result.LOSS if margin < 0 else Result.PUSH

    def covers(self, stake: int) -> bool:
        """Whether the box in play can add this stake. A neighbour always has the chips."""
        if self.budget is None or self.box.owner is Owner.NEIGHBOUR:
            return True
        return self.staked + stake <= self.budget


def round_with(table: Table, hands: tuple[Hand, ...], upcard: Card) -> Round:
    """A round that waits on the first of these hands, for asking which moves would be legal."""
    return Round(table, (Box(Owner.PLAYER, 0, hands),), Hand((upcard,)))


def _unstaked(hand: Hand) -> int:
    """A table without bets has one hand a round, and its outcome is the round's."""
    if hand.outcome is Outcome.PUSH:
        return 0
    return 1 if hand.outcome in (Outcome.WIN, Outcome.NATURAL) else -1
