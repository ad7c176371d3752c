"""The results that a round can have, and their chances."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from webapp.analysis.solver.draws import Floats


@dataclass(frozen=True, eq=False)
class Results:
    # Both have the shape (results,). A net is in units, and may be listed more than once.
    nets: Floats
    chances: Floats

    @property
    def mean(self) -> float:
        return float(self.chances @ self.nets)

    @property
    def sd(self) -> float:
        return math.sqrt(self.chances @ (self.nets - self.mean) ** 2)

    def with_mean(self, mean: float) -> "Results":
        """The nearest chances with this mean: each is weighted by an exponential of its net."""
        results = self
        # Newton's method. Its steps are bounded, so that a distant mean is not overshot.
        for _ in range(50):
            step = np.clip((mean - results.mean) / results.sd, -0.25, 0.25)
            if abs(step) < 1e-12:
                break
            weights = results.chances * np.exp(step * self.nets / results.sd)
            results = Results(self.nets, weights / weights.sum())
        return results

    def times(self, bet: float) -> "Results":
        return Results(self.nets * bet, self.chances)

    def plus(self, other: "Results") -> "Results":
        """The sum of two results that have no bearing on each other."""
        return gathered(np.add.outer(self.nets, other.nets), np.outer(self.chances, other.chances))


def gathered(nets: Floats, chances: Floats) -> Results:
    """Results that list each net once. The two arrays have the same shape."""
    distinct, places = np.unique(nets.ravel().round(9), return_inverse=True)
    shares = np.bincount(places, chances.ravel())
    # The transforms of `one_upcard` leave rounding where a result cannot happen.
    can_happen = shares > 1e-12
    return Results(distinct[can_happen], shares[can_happen] / shares[can_happen].sum())


def mixture(parts: Iterable[tuple[float, Results]]) -> Results:
    """The results of a round that is each of these with the given chance."""
    nets, chances = zip(*[(each.nets, share * each.chances) for share, each in parts], strict=True)
    return Results(np.concatenate(nets), np.concatenate(chances))


@dataclass(frozen=True, eq=False)
class Betting:
    """How a player bets: for each bet in units, its share of the rounds and one unit's results.

    A bet is that of all boxes together, and 0 for a round that is sat out.
    """

    bets: dict[float, tuple[float, Results]]
    # For how many rounds, on average, the count stays as high or as low as it is.
    spell: float = 1.0
    # For a bet that may lie on two boxes: one unit's results if it is cut down to one box.
    on_one_box: dict[float, Results] = field(default_factory=dict)

    @classmethod
    def flat(cls, results: Results) -> "Betting":
        return cls({1: (1.0, results)})

    @property
    def top(self) -> float:
        return max(self.bets)

    @property
    def share(self) -> float:
        return sum(share for share, _ in self.bets.values())

    @property
    def average(self) -> float:
        return float(sum(bet * share for bet, (share, _) in self.bets.items()) / self.share)

    def results(self, most: float = math.inf) -> Results:
        """A round's results, if no bet may be larger than this."""
        alone = self.on_one_box if most < 2 else {}
        return mixture(
            (share / self.share, alone.get(bet, one_unit).times(min(bet, most)))
            for bet, (share, one_unit) in self.bets.items()
        )

    def low_and_high(self) -> list["Betting"]:
        """The rounds with the smaller bets and, unless all are equal, those with the larger."""
        typical = math.sqrt(sum(share * bet**2 for bet, (share, _) in self.bets.items()))
        high = {bet: each for bet, each in self.bets.items() if bet > typical}
        low = {bet: each for bet, each in self.bets.items() if bet not in high}
        return [Betting(bets, on_one_box=self.on_one_box) for bets in (low, high) if bets]
