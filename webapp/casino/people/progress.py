"""A player's results at the table, and their open drill. These field names are a stored format."""

import math
import operator
from dataclasses import astuple, dataclass, replace
from typing import ClassVar

from webapp.analysis.counter.calls import BetCall
from webapp.analysis.grading import Decision
from webapp.analysis.strategy.cells import HandKind
from webapp.engine.round import Move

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
class Grades:
    """The coach's notes on the round in play, or else on the last one."""

    decisions: tuple[Decision, ...] = ()
    # The step at which the player last opened advice.
    advised_at: int | None = None
    # For a counter: how the round began, and the running count that they gave after it.
    bet: BetCall | None = None
    guess: int | None = None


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

    def after(self, grades: Grades) -> "CountTotals":
        calls = [decision.call for decision in grades.decisions if decision.call]
        bet = grades.bet
        return CountTotals(
            self.rounds + 1,
            self.missed_bets + bool(bet and bet.is_miss),
            self.misses + sum(call.is_miss for call in calls),
            self.cost_of_misses + sum(call.cost for call in calls),
            self.gain_by_bets + (bet.gain if bet else 0.0),
            self.gain_by_plays + sum(call.gain for call in calls),
            self.excused + sum(each.cost for each in grades.decisions if not each.is_mistake),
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
    # The sum of `luck.exposure`, and the number of rounds that it covers. Version 1 stored neither.
    exposure: float = 0.0
    gauged: int = 0
    counted: CountTotals | None = None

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

    def after(self, net: int, expected: float, exposure: float, grades: Grades) -> "Totals":
        decisions, counted = grades.decisions, self.counted
        if grades.bet or any(decision.call for decision in decisions):
            counted = (counted or CountTotals()).after(grades)
        unaided = [decision for decision in decisions if not decision.was_advised]
        return Totals(
            self.net + net,
            self.expected + expected,
            self.cost + sum(decision.cost for decision in decisions),
            self.decisions + len(decisions),
            self.mistakes + sum(decision.is_mistake for decision in decisions),
            self.unaided + len(unaided),
            self.unaided_mistakes + sum(decision.is_mistake for decision in unaided),
            self.exposure + exposure,
            self.gauged + 1,
            counted,
        )


@dataclass(frozen=True, slots=True)
class Question:
    topic: str
    cards: str
    upcard: str
    answer: Move | None = None
    is_right: bool = False
    # For a mistake that comes back: its table and, from the table, its box's hands and its moves.
    rules: str | None = None
    hands: int = 1
    legal: tuple[Move, ...] = ()
    # For a count play: the count, and the side of the play's index that is being asked about.
    true_count: int | None = None
    side: str = ""


@dataclass(frozen=True, slots=True)
class Drill:
    rules: str
    # None means hands of every kind.
    kind: HandKind | None
    # Like a player's step, and apart from it: a drill never outdates the table's forms.
    step: int
    # The questions asked so far. The last one is still open, or has just been missed.
    questions: tuple[Question, ...] = ()
    is_over: bool = False
    # The topics whose rules it keeps to, if any.
    focus: tuple[str, ...] = ()
    # In a drill of count plays, how many of the table's it asks about.
    plays: int = 0
    saved_at: int = 0

    @property
    def length(self) -> int:
        return 10 if self.focus else 20
