"""A counter's play without end: its risk, how long it takes to tell, and the ramp to choose.

Amounts are in units. The risk of ruin is the usual diffusion formula.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from statistics import NormalDist

import numpy as np

from webapp.analysis.counter.ramp import Ramp
from webapp.analysis.risk.ramps import ByCount
from webapp.analysis.solver.draws import Floats

# What "fairly sure" means.
SURE = 0.95
# A suggested ramp has a bet for each true count up to this one.
TOP_OF_THE_RAMP = 7
_WAYS_TO_COME_IN = 4


@dataclass(frozen=True)
class LongRun:
    # Of one round.
    mean: float
    sd: float

    def risk_of_ruin(self, bankroll: float) -> float:
        return math.exp(-2 * self.mean * bankroll / self.sd**2) if self.mean > 0 else 1.0

    def bankroll_for(self, risk: float) -> float:
        """The bankroll with this risk of ruin. The mean must be positive."""
        return -math.log(risk) * self.sd**2 / (2 * self.mean)

    @property
    def rounds_to_be_sure(self) -> float:
        return NormalDist().inv_cdf(SURE) ** 2 * self.n0

    @property
    def n0(self) -> float:
        """The rounds after which the average win is one standard deviation."""
        return (self.sd / self.mean) ** 2

    @property
    def score(self) -> float:
        """Don Schlesinger's SCORE: the win in 100 rounds, for 10,000 bet at the Kelly criterion."""
        return 1_000_000 / self.n0


@dataclass(frozen=True)
class Wishes:
    """What a counter allows a suggested ramp."""

    # Of ruin, as a share.
    risk: float
    # The most units, on all boxes together.
    spread: int
    sits_out: bool = False
    takes_two_boxes: bool = False


def suggest(counts: ByCount, bankroll: float, wishes: Wishes) -> Ramp | None:
    """A ramp in whole units, or None if none wins.

    Bets rise in proportion to the edge. Of those ramps, it is the one that wins most steadily
    within the risk or, if none keeps within it, the least risky.
    """
    ramps = dict.fromkeys(_in_proportion(counts.within(0, TOP_OF_THE_RAMP).edges, wishes))
    dealt = {ramp: counts.under(ramp) for ramp in ramps}
    runs = {ramp: LongRun(each.mean(ramp), each.sd(ramp)) for ramp, each in dealt.items()}
    winning = [ramp for ramp, run in runs.items() if run.mean > 0]
    if safe := [ramp for ramp in winning if runs[ramp].risk_of_ruin(bankroll) <= wishes.risk]:
        return min(safe, key=lambda ramp: runs[ramp].n0)
    return min(winning, key=lambda ramp: runs[ramp].bankroll_for(wishes.risk), default=None)


def _in_proportion(edges: Floats, wishes: Wishes) -> Iterator[Ramp]:
    """Ramps of every steepness, for these edges at a true count of 0 or less, +1 and so on."""
    # One who sits out may come in at any of the first counts that favour them. Later is safer.
    first_counts = np.flatnonzero(edges > 0)[:_WAYS_TO_COME_IN] if wishes.sits_out else [0]
    for first_count, steepness in product(first_counts, np.geomspace(20, 10**6, 200)):
        is_played = np.arange(len(edges)) >= first_count
        wanted = np.maximum.accumulate(np.append(1, steepness * edges[1:])).clip(1, wishes.spread)
        boxes = np.where((wanted >= 2) & wishes.takes_two_boxes, 2, 1)
        units = np.minimum(np.round(wanted / boxes), wishes.spread // boxes) * is_played
        yield Ramp.of(units.tolist(), boxes.tolist())
