"""A player's results at the table. These field names are a stored format."""

import math
import operator
from dataclasses import astuple, dataclass, replace
from typing import ClassVar

from webapp.analysis.counter.calls import BetCall
from webapp.analysis.side_prices import Price
from webapp.casino.people.bests import Best
from webapp.moves.grades import Grade

# Accuracy is ranked from this many unaided decisions on.
RANKED_FROM = 100


def accuracy(mistakes: int, decisions: int) -> float | None:
    return 1 - mistakes / decisions if decisions else None


def lower_bound(mistakes: int, decisions: int) -> float:
    """The accuracy that so many decisions vouch for: the low end of Wilson's 95% interval."""
    z, right = 1.96, decisions - mistakes
    margin = z * math.sqrt(right * mistakes / decisions + z * z / 4)
    return (right + z * z / 2 - margin) / (decisions + z * z)


@dataclass(frozen=True, slots=True)
class Sitting:
    """The rounds since the player changed tables, or came back from a break."""

    BREAK_SECONDS: ClassVar[int] = 60 * 60

    rounds: int = 0
    net: int = 0
    # Sitting down counts too.
    last_round_at: int = 0

    def at(self, time: int) -> "Sitting":
        return self if time - self.last_round_at < self.BREAK_SECONDS else Sitting()

    def resumed(self, time: int) -> "Sitting":
        return replace(self.at(time), last_round_at=time)

    def after(self, net: int, time: int) -> "Sitting":
        before = self.at(time)
        return Sitting(before.rounds + 1, before.net + net, time)


@dataclass(frozen=True, slots=True)
class Notes:
    """The coach's notes on the round in play, or else on the last one."""

    grades: tuple[Grade, ...] = ()
    # The step at which the player last opened advice.
    advised_at: int | None = None
    # For a counter: how the round began, and the running count that they gave after it.
    bet: BetCall | None = None
    guess: int | None = None
    # A best that the finished round set, if it is one to point out.
    best: Best | None = None


@dataclass(frozen=True, slots=True)
class CountTotals:
    """Sums over the rounds played with Hi-Lo. Amounts are expectations, in hundredths."""

    rounds: int = 0
    missed_bets: int = 0
    misses: int = 0
    cost_of_misses: float = 0.0
    gain_by_bets: float = 0.0
    gain_by_plays: float = 0.0
    # The part of `Totals.cost` that was no mistake, since the count called for it.
    excused: float = 0.0
    # The part of `Totals.expected` that was the house edge on chips above the least bet.
    charged: float = 0.0

    def after(self, notes: Notes) -> "CountTotals":
        calls, bet = [grade.call for grade in notes.grades if grade.call], notes.bet
        return CountTotals(
            self.rounds + 1,
            self.missed_bets + bool(bet and bet.is_miss),
            self.misses + sum(call.is_miss for call in calls),
            self.cost_of_misses + sum(call.cost for call in calls),
            self.gain_by_bets + (bet.gain if bet else 0.0),
            self.gain_by_plays + sum(call.gain for call in calls),
            self.excused + sum(grade.cost for grade in notes.grades if not grade.is_mistake),
            self.charged + (bet.charged if bet else 0.0),
        )

    def since(self, earlier: "CountTotals") -> "CountTotals":
        return CountTotals(*map(operator.sub, astuple(self), astuple(earlier)))


@dataclass(frozen=True, slots=True)
class Totals:
    """Sums over every finished round. Amounts are hundredths; the floats are expectations."""

    net: int = 0
    expected: float = 0.0
    cost: float = 0.0
    decisions: int = 0
    mistakes: int = 0
    unaided: int = 0
    unaided_mistakes: int = 0
    # The sum of `luck.squared_bets`, which says how far luck could have swung.
    squared_bets: float = 0.0
    counted: CountTotals | None = None
    # The part of `expected` that is for side bets, and the variance of their results.
    side_bets: float = 0.0
    side_variance: float = 0.0
    # The rounds that were sat out, which are not among the player's own.
    watched: int = 0

    @property
    def accuracy(self) -> float | None:
        return accuracy(self.mistakes, self.decisions)

    @property
    def cost_of_mistakes(self) -> float:
        return self.cost - (self.counted.excused if self.counted else 0)

    @property
    def unaided_accuracy(self) -> float | None:
        return accuracy(self.unaided_mistakes, self.unaided)

    @property
    def assured_accuracy(self) -> float | None:
        """What the accuracy ranking goes by, or None until there are enough decisions."""
        is_ranked = self.unaided >= RANKED_FROM
        return lower_bound(self.unaided_mistakes, self.unaided) if is_ranked else None

    def after(self, net: int, expected: float, squared_bets: float, notes: Notes) -> "Totals":
        grades, counted = notes.grades, self.counted
        if notes.bet or any(grade.call for grade in grades):
            counted = (counted or CountTotals()).after(notes)
        unaided = [grade for grade in grades if not grade.was_advised]
        return Totals(
            self.net + net,
            self.expected + expected,
            self.cost + sum(grade.cost for grade in grades),
            self.decisions + len(grades),
            self.mistakes + sum(grade.is_mistake for grade in grades),
            self.unaided + len(unaided),
            self.unaided_mistakes + sum(grade.is_mistake for grade in unaided),
            self.squared_bets + squared_bets,
            counted,
            self.side_bets,
            self.side_variance,
            self.watched,
        )

    def with_side_bets(self, stake: int, boxes: int, price: Price) -> "Totals":
        cost = boxes * stake * price.edge
        return replace(
            self,
            expected=self.expected - cost,
            side_bets=self.side_bets - cost,
            side_variance=self.side_variance + boxes * stake**2 * price.variance,
        )

    def after_watching(self, bet: BetCall | None) -> "Totals":
        counted = self.counted
        if bet and bet.is_miss:
            counted = counted or CountTotals()
            counted = replace(counted, missed_bets=counted.missed_bets + 1)
        return replace(self, watched=self.watched + 1, counted=counted)
