"""A round as it stands: its cards, its stakes, and what it waits for."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from webapp.engine.cards import Card, Cards
from webapp.engine.errors import BadInput, quoted
from webapp.engine.hands import Hand, Outcome
from webapp.engine.rules import Rules
from webapp.engine.tables import Table
from webapp.engine.wagers import INSURANCE, Wager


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
        return Move(text.strip().lower().replace("rescue", Move.SURRENDER))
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

    @classmethod
    def of(cls, net: float) -> "Result":
        return cls.WIN if net > 0 else cls.LOSS if net < 0 else cls.PUSH


# A lone player has the last seat, after any computer players.
LONE = -1


@dataclass(frozen=True, slots=True)
class Seat:
    """A person or a computer player, in one round."""

    # The bet for each of the seat's boxes. A seat that sits the round out has none.
    bets: tuple[int, ...]
    # The most that the seat can stake in the whole round, or None if there is no such limit.
    budget: int | None = None
    is_computer: bool = False
    moves: tuple[Move, ...] = ()
    # The side bet that goes on each of its boxes.
    side: Wager | None = None


@dataclass(frozen=True, slots=True)
class Box:
    """One place to bet. It starts with one hand, and each split adds another."""

    # Its position in `Round.seats`.
    seat: int
    bet: int
    hands: tuple[Hand, ...]
    wagers: tuple[Wager, ...] = ()

    @property
    def on_hands(self) -> int:
        return sum([hand.stake for hand in self.hands])

    @property
    def staked(self) -> int:
        return self.on_hands + sum([wager.stake for wager in self.wagers])

    @property
    def paid(self) -> int:
        return sum([hand.paid for hand in self.hands] + [wager.paid for wager in self.wagers])

    @property
    def insurance(self) -> int:
        return sum([wager.stake for wager in self.wagers if wager.kind == INSURANCE])

    @property
    def side(self) -> Wager | None:
        """Its side bet. That is placed before any insurance."""
        return self.wagers[0] if self.wagers and self.wagers[0].kind != INSURANCE else None


class Part(NamedTuple):
    """One seat's part in a round."""

    seat: Seat
    boxes: tuple[Box, ...]

    @property
    def staked(self) -> int:
        return sum([box.staked for box in self.boxes])

    @property
    def net(self) -> int:
        """What has been paid, less what has been staked. Wagers count too."""
        return sum([box.paid for box in self.boxes]) - self.staked

    @property
    def result(self) -> Result:
        """A finished round for statistics: the sign of its net result, without wagers."""
        hands = [hand for box in self.boxes for hand in box.hands]
        margin = sum([hand.net if hand.stake or hand.free else _unstaked(hand) for hand in hands])
        return Result.of(margin)


@dataclass(frozen=True, slots=True)
class Round:
    table: Table
    # Both are in the order of play.
    seats: tuple[Seat, ...]
    boxes: tuple[Box, ...]
    dealer: Hand
    # The cards still to come, in order. A finished round keeps none.
    upcoming: Cards = ()
    phase: Phase = Phase.PLAY
    turn: Place = FIRST_HAND
    drawn: Cards = ()
    # Where each card went that has been drawn since a person last moved.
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
    def seat(self) -> Seat:
        """The seat whose turn it is, or was last."""
        return self.seats[self.box.seat]

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    def number_of(self, seat: int) -> int:
        """The seat's position from the left. That differs only for `LONE`."""
        return range(len(self.seats))[seat]

    def part(self, seat: int = LONE) -> Part:
        number = self.number_of(seat)
        return Part(self.seats[seat], tuple([box for box in self.boxes if box.seat == number]))

    def dealt_to(self, box: int) -> Cards:
        """A box's first two cards, wherever a split has put them since."""
        return self.drawn[box], self.drawn[box + len(self.boxes) + 1]

    def covers(self, stake: int) -> bool:
        """Whether the seat in turn can add this stake."""
        budget = self.seat.budget
        return budget is None or stake <= budget + self.part(self.box.seat).net


def round_with(table: Table, hands: tuple[Hand, ...], upcard: Card) -> Round:
    """A round that waits on the first of these hands, for asking which moves would be legal."""
    return Round(table, (Seat((0,)),), (Box(0, 0, hands),), Hand((upcard,)))


def _unstaked(hand: Hand) -> int:
    """1 for a win, 0 for a push or −1 for a loss, at a table without bets."""
    if hand.outcome is Outcome.PUSH:
        return 0
    return 1 if hand.outcome in (Outcome.WIN, Outcome.NATURAL) else -1
