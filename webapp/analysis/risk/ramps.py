"""A counter's bets: the edge at each true count, and what a ramp makes of it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from webapp.analysis.counter.curves import TRUE_COUNTS
from webapp.analysis.counter.frequencies import starts
from webapp.analysis.counter.hilo import HIGHEST_COUNT, Ramp, bets_at
from webapp.analysis.counter.indices import indices
from webapp.analysis.risk.one_round import round_results, shoe_edge
from webapp.analysis.risk.results import Results, mixture
from webapp.analysis.solver.draws import Floats, Ints
from webapp.engine.rules import Rules


@dataclass(frozen=True, eq=False)
class ByCount:
    """Arrays over the floored true counts at which rounds start. The outermost hold all beyond."""

    true_counts: Ints
    frequencies: Floats
    # The player's mean result per unit bet.
    edges: Floats

    def within(self, lowest: int, highest: int) -> "ByCount":
        """With the counts beyond these two taken in with them."""
        return _gathered(self.true_counts.clip(lowest, highest), self.frequencies, self.edges)

    def edge_at(self, true_count: int) -> float:
        return float(np.interp(true_count, self.true_counts, self.edges))

    def less(self, cost: float) -> "ByCount":
        return ByCount(self.true_counts, self.frequencies, self.edges - cost)

    def mean(self, ramp: Ramp) -> float:
        return float(self.frequencies @ (bets_at(ramp, self.true_counts) * self.edges))

    def average_bet(self, ramp: Ramp) -> float:
        return float(self.frequencies @ bets_at(ramp, self.true_counts))

    def results(self, rules: Rules, ramp: Ramp) -> Results:
        """A round that starts at any count, as often as rounds do."""
        bets, parts = bets_at(ramp, self.true_counts), []
        for bet in set(bets.tolist()):
            shares = self.frequencies * (bets == bet)
            edge = shares @ self.edges / shares.sum()
            parts.append((shares.sum(), round_results(rules).with_mean(edge).times(bet)))
        return mixture(parts)


@lru_cache(maxsize=256)
def by_count(rules: Rules, boxes: int, plays: int = 0) -> ByCount:
    """For one of so many boxes, which makes the table's first so many plays."""
    return with_gain(rules, boxes, indices(rules).gains[:plays].sum(axis=0))


def with_gain(rules: Rules, boxes: int, gain: Floats) -> ByCount:
    """`gain` is what the player's departures from the chart add to the edge, on TRUE_COUNTS."""
    rounds = starts(rules, boxes)
    edges = np.interp(rounds.true_counts, TRUE_COUNTS, indices(rules).edge)
    # Whatever the depth, the chart's mean result over all counts is the same as off the top.
    edges -= (edges * rounds.at_depth).sum(axis=1, keepdims=True)
    edges += shoe_edge(rules) - (edges * rounds.shares).sum()
    edges += np.interp(rounds.true_counts, TRUE_COUNTS, gain)
    floored = np.floor(rounds.true_counts).clip(-HIGHEST_COUNT, HIGHEST_COUNT).astype(int)
    return _gathered(floored.ravel(), rounds.shares.ravel(), edges.ravel())


def _gathered(true_counts: Ints, shares: Floats, edges: Floats) -> ByCount:
    frequencies, parts = (
        np.bincount(true_counts + HIGHEST_COUNT, weights).astype(float)
        for weights in (shares, shares * edges)
    )
    come = np.flatnonzero(frequencies > 1e-12)
    return ByCount(come - HIGHEST_COUNT, frequencies[come], parts[come] / frequencies[come])
