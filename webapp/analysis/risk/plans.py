"""A trip that someone plans, and its forecast. Amounts are hundredths of a chip."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from webapp.analysis.counter.ramp import FLAT, Ramp, in_hundredths
from webapp.analysis.position import check_ordinary, check_table
from webapp.analysis.risk import systems, trips
from webapp.analysis.risk.long_run import LongRun
from webapp.analysis.risk.one_round import round_results, shoe_edge, side_results
from webapp.analysis.risk.ramps import ByCount, by_count
from webapp.analysis.risk.results import Betting, Results
from webapp.analysis.risk.systems import USUAL_LIMIT, System
from webapp.analysis.risk.trips import Spread
from webapp.analysis.side_prices import usual_price
from webapp.engine.errors import BadInput
from webapp.engine.money import CHIP, MAX_BET, check_bets, show
from webapp.engine.seating import Seating
from webapp.engine.tables import Table
from webapp.engine.wagers import Wager, check_side

MOST_ROUNDS = 10_000
# As a share of each bet. Play that is worse still has results of quite another shape.
MOST_MISTAKES = 0.5
# The share of trips that may go broke with the money that we say to bring.
USUAL_RISK = 0.1
_STAGES = 24
_ALWAYS_TWO_BOXES = Ramp.of([1], boxes=[2])
# A ramp that bets in a smaller share of the rounds is taken never to bet.
_LEAST_PLAYED = 1e-5
# More than any trip can lose, and little enough for floating point.
_ENDLESS_UNITS = 10**15


@dataclass(frozen=True)
class Plan:
    table: Table
    bankroll: int
    # The least bet, which is one unit of the ramp.
    bet: int
    rounds: int
    neighbours: int = 0
    # What mistakes cost, as a share of each bet.
    mistakes: float = 0.0
    ramp: Ramp = FLAT
    # How many of the table's count plays are made.
    plays: int = 0
    system: System | None = None
    # The table's greatest bet, if it is known. Only a system heeds it.
    limit: int | None = None
    side: Wager | None = None

    def __post_init__(self) -> None:
        check_table(self.table)
        check_bets(self.bet)
        Seating(1, self.neighbours).check(self.table)
        self._check_the_way_to_bet()
        if self.bankroll < self.bet:
            message = f"{show(self.bankroll)} chips do not cover one bet of {show(self.bet)}."
            raise BadInput(message, "bankroll")
        if not 1 <= self.rounds <= MOST_ROUNDS:
            message = f"A trip has 1 to {MOST_ROUNDS:,} rounds, and this one has {self.rounds:,}."
            raise BadInput(message, "rounds")

    def _check_the_way_to_bet(self) -> None:
        if self.table.twists and self.ramp == _ALWAYS_TWO_BOXES:
            raise BadInput(
                "A trip on two boxes can be planned only for ordinary blackjack.", "boxes"
            )
        if self.is_counted:
            check_ordinary(self.table)
        if self.ramp.sits_out and not self.neighbours:
            message = "A ramp that sits out needs at least one other player at the table."
            raise BadInput(message, "neighbours")
        if (boxes := max(self.ramp.boxes)) + self.neighbours > self.table.most_boxes:
            raise BadInput(
                f"This table has room for {self.table.most_boxes} boxes. This ramp takes {boxes}, "
                f"and other players {self.neighbours}. Bet on one box, or choose more decks.",
                "ramp",
            )
        if self.system and self.is_counted:
            raise BadInput("A system and a count each set the bet. Plan one at a time.", "system")
        if self.system and self.top_bet < self.bet:
            raise BadInput(f"The table’s limit is below your bet of {show(self.bet)}.", "limit")
        if self.side and self.varies:
            raise BadInput("A side bet can be planned only beside the same bet each round.", "side")
        if self.side:
            check_side(self.side, self.bet)

    @property
    def top_bet(self) -> int:
        """The table's limit, within the largest bet that Upcard takes."""
        return min(self.limit or USUAL_LIMIT * self.bet, MAX_BET)

    @property
    def flat(self) -> "Plan":
        """The same trip with no system and no side bet."""
        return replace(self, system=None, side=None)

    @property
    def units(self) -> float:
        """The bankroll, in bets of one unit."""
        return min(self.bankroll, _ENDLESS_UNITS * self.bet) / self.bet

    @property
    def is_counted(self) -> bool:
        return self.plays > 0 or self.ramp != FLAT

    @property
    def varies(self) -> bool:
        """Whether a system or the count makes one round's bet or play differ from another's."""
        return self.system is not None or self.is_counted

    @property
    def covers_the_ramp(self) -> bool:
        return trips.most_to_bet(self.units) >= self.ramp.top.total

    @property
    def has_parts_of_chips(self) -> bool:
        return any(in_hundredths(units, self.bet) % CHIP for units in self.ramp.units)

    @property
    def counts(self) -> ByCount:
        """The edge at each true count, for one box. The first time at a table is heavy work."""
        return by_count(self.table.rules, 1 + self.neighbours, self.plays).less(self.mistakes)

    @property
    def counts_met(self) -> ByCount:
        """The `counts`, each as often as it comes to a player on the ramp's boxes."""
        return self.counts.under(self.ramp)

    @property
    def ever_bets(self) -> bool:
        return not self.ramp.sits_out or self.counts_met.share_played(self.ramp) >= _LEAST_PLAYED

    def check_that_it_bets(self) -> None:
        """Refuse a ramp that only watches. It may be heavy work, so a new plan does not check."""
        if not self.ever_bets:
            raise BadInput(
                "At this table the count almost never reaches this ramp’s first bet, so you would "
                "only watch. Bet sooner, or choose a table that deals more of its cards.",
                "ramp",
            )

    def mean_of(self, bet: int, true_count: int) -> float:
        """The mean result of a bet that is made at this count, without any side bet."""
        if self.is_counted:
            return bet * self.counts.edge_at(true_count)
        return bet * (shoe_edge(self.table.rules) - self.mistakes)


@dataclass(frozen=True, eq=False)
class Forecast:
    plan: Plan
    betting: Betting
    # The trip at even stages, from its first rounds to its last.
    stages: list[Spread]

    @cached_property
    def results(self) -> Results:
        """One round's results, in units, with every bet covered."""
        return self.betting.results()

    @property
    def trip(self) -> Spread:
        return self.stages[-1]

    @property
    def lasts(self) -> float:
        return 1 - self.trip.broke

    @property
    def mean(self) -> float:
        return max(self.trip.mean * self.plan.bet, -self.plan.bankroll)

    def quantile(self, share: float, stage: int = -1) -> int:
        """The net result that this share of trips do not beat, or else the whole bankroll."""
        return max(round(self.stages[stage].quantile(share) * self.plan.bet), -self.plan.bankroll)

    @cached_property
    def to_bring(self) -> int:
        """In whole chips, the least bankroll that lasts nine such trips in ten."""
        assert not self.plan.system, "a system bets more as the bankroll grows"
        units = trips.bankroll_for(self.betting, self.plan.rounds, USUAL_RISK)
        return math.ceil(round(units * self.plan.bet) / CHIP) * CHIP

    @property
    def risk_of_ruin(self) -> float:
        """The chance of going broke in play without end."""
        return self.long_run.risk_of_ruin(self.plan.units)

    def is_within(self, risk: float) -> bool:
        """Whether the risk of ruin is no more than this, when it is rounded as it is shown."""
        return as_shown(self.risk_of_ruin) <= risk

    @property
    def long_run(self) -> LongRun:
        return LongRun(self.results.mean, self.results.sd)


def as_shown(risk: float) -> float:
    """A risk, rounded as it is shown: to a whole percent or, below 1%, to a hundredth of one."""
    return round(risk, 2 if risk >= 0.01 else 4)


def forecast(plan: Plan) -> Forecast:
    """Work out how the trip goes. This is heavy work: hold the gate's long line."""
    plan.check_that_it_bets()
    # The first stages are short, since that is where the spread widens fastest.
    shares = [(stage / _STAGES) ** 1.5 for stage in range(1, _STAGES + 1)]
    stops = sorted({math.ceil(plan.rounds * share) for share in shares})
    if plan.system:
        limit = plan.top_bet / plan.bet
        return Forecast(
            plan, *systems.follow(plan.system, _a_round(plan), plan.units, limit, stops)
        )
    betting = (
        plan.counts_met.betting(plan.ramp) if plan.is_counted else Betting.flat(_a_round(plan))
    )
    return Forecast(plan, betting, trips.spreads(betting, plan.units, stops))


def _a_round(plan: Plan) -> Results:
    """The results of a bet of one unit under the chart, with any side bet."""
    rules, side = plan.table.rules, plan.side
    results = round_results(rules).with_mean(shoe_edge(rules) - plan.mistakes)
    if side is None:
        return results
    return results.plus(side_results(usual_price(side.bet, rules)).times(side.stake / plan.bet))
