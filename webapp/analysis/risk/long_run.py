"""A counter's play without end: its risk, how long it takes to tell, and the ramp to choose.

Amounts are in units. The risk of ruin is the usual diffusion formula.
"""

import math
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from webapp.analysis.counter.hilo import Ramp
from webapp.analysis.risk.ramps import ByCount

# What "fairly sure" means.
SURE = 0.95
# A suggested ramp has a bet for each true count up to this one.
TOP_OF_THE_RAMP = 7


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
        return (NormalDist().inv_cdf(SURE) * self.sd / self.mean) ** 2


def suggest(counts: ByCount, bankroll: float, spread: int, risk: float) -> Ramp | None:
    """A ramp in whole units from 1 to `spread`, or None if no such ramp wins.

    Bets rise in proportion to the edge. Of those ramps, it is the one that wins most steadily
    within the risk or, if none keeps within it, the least risky.
    """
    steps = counts.within(0, TOP_OF_THE_RAMP)
    runs: dict[Ramp, LongRun] = {}
    for steepness in np.geomspace(20, 10**6, 200):
        bets = np.maximum.accumulate(np.round(steepness * steps.edges).clip(1, spread))
        ramp = (1, *bets[1:].astype(int).tolist())
        runs[ramp] = LongRun(counts.mean(ramp), counts.sd(ramp))
    winning = [ramp for ramp, run in runs.items() if run.mean > 0]
    if safe := [ramp for ramp in winning if runs[ramp].risk_of_ruin(bankroll) <= risk]:
        return min(safe, key=lambda ramp: runs[ramp].rounds_to_be_sure)
    return min(winning, key=lambda ramp: runs[ramp].bankroll_for(risk), default=None)
