"""A trip that someone plans, and its forecast. Amounts are hundredths of a chip."""

import math
from dataclasses import dataclass
from functools import cached_property

from webapp.analysis.counter.hilo import FLAT, Ramp
from webapp.analysis.position import check_table
from webapp.analysis.risk import trips
from webapp.analysis.risk.long_run import LongRun
from webapp.analysis.risk.one_round import round_results, shoe_edge
from webapp.analysis.risk.ramps import ByCount, by_count
from webapp.analysis.risk.results import Betting, Results
from webapp.analysis.risk.trips import Spread
from webapp.engine.errors import BadInput
from webapp.engine.money import CHIP, check_bets, show
from webapp.engine.seating import Seating
from webapp.engine.tables import Table

MOST_ROUNDS = 10_000
# As a share of each bet. Play that is worse still has results of quite another shape.
MOST_MISTAKES = 0.5
# The share of trips that may go broke with the money that we say to bring.
USUAL_RISK = 0.1
_STAGES = 24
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

    def __post_init__(self) -> None:
        check_table(self.table)
        check_bets(self.bet)
        Seating(1, self.neighbours).check(self.table)
        if self.bankroll < self.bet:
            message = f"{show(self.bankroll)} chips do not cover one bet of {show(self.bet)}."
            raise BadInput(message, "bankroll")
        if not 1 <= self.rounds <= MOST_ROUNDS:
            message = f"A trip has 1 to {MOST_ROUNDS:,} rounds, and this one has {self.rounds:,}."
            raise BadInput(message, "rounds")

    @property
    def units(self) -> float:
        """The bankroll, in bets of one unit."""
        return min(self.bankroll, _ENDLESS_UNITS * self.bet) / self.bet

    @property
    def is_counted(self) -> bool:
        return self.plays > 0 or set(self.ramp) != set(FLAT)

    @property
    def covers_the_ramp(self) -> bool:
        return trips.most_to_bet(self.units) >= max(self.ramp)

    @property
    def has_parts_of_chips(self) -> bool:
        return any(round(units * self.bet) % CHIP for units in self.ramp)

    @property
    def counts(self) -> ByCount:
        """The edge at each true count. This is heavy work the first time at a table."""
        return by_count(self.table.rules, 1 + self.neighbours, self.plays).less(self.mistakes)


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
        units = trips.bankroll_for(self.betting, self.plan.rounds, USUAL_RISK)
        return math.ceil(round(units * self.plan.bet) / CHIP) * CHIP

    @property
    def risk_of_ruin(self) -> float:
        """The chance of going broke in play without end."""
        return self.long_run.risk_of_ruin(self.plan.units)

    def is_within(self, percent: int) -> bool:
        """Whether the risk of ruin is no more than this, when it is rounded as it is shown."""
        return round(100 * self.risk_of_ruin) <= percent

    @property
    def long_run(self) -> LongRun:
        return LongRun(self.results.mean, self.results.sd)


def forecast(plan: Plan) -> Forecast:
    """Work out how the trip goes. This is heavy work: hold the gate's long line."""
    rules = plan.table.rules
    if plan.is_counted:
        betting = plan.counts.betting(plan.ramp)
    else:
        betting = Betting.flat(round_results(rules).with_mean(shoe_edge(rules) - plan.mistakes))
    # The first stages are short, since that is where the spread widens fastest.
    stops = {math.ceil(plan.rounds * (stage / _STAGES) ** 1.5) for stage in range(1, _STAGES + 1)}
    return Forecast(plan, betting, trips.spreads(betting, plan.units, sorted(stops)))
