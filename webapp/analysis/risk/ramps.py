"""A counter's bets: the edge at each true count, and what a ramp makes of it."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from webapp.analysis.costs import paid_naturals
from webapp.analysis.counter.curves import TRUE_COUNTS, shoe_at
from webapp.analysis.counter.frequencies import starts
from webapp.analysis.counter.hilo import HIGHEST_COUNT
from webapp.analysis.counter.indices import first_plays, indices
from webapp.analysis.counter.plays import Play
from webapp.analysis.counter.ramp import Ramp
from webapp.analysis.risk.one_round import results_at, shoe_edge
from webapp.analysis.risk.results import Betting, Results, mixture
from webapp.analysis.solver.draws import Flags, Floats, Ints
from webapp.engine.rules import Rules

# The true counts at which a round's results are worked out. Those between are blends of two.
_SOLVED = (-2.5, 0.5, 3.5, 6.5, 9.5)
# The count stays high, or low, for about this share of a shoe. It is fitted to simulation.
_SPELL = 0.25
# Rounds at a count would be in inverse proportion to their cards, but that the count moves within
# a round. This power allows for that, and is fitted to simulation.
_CARDS_AND_ROUNDS = 0.9


@dataclass(frozen=True, eq=False)
class ByCount:
    """Arrays over the floored true counts at which rounds start. The outermost hold all beyond."""

    rules: Rules
    plays: tuple[Play, ...]
    neighbours: int
    rounds_in_a_shoe: float
    true_counts: Ints
    frequencies: Floats
    # The player's mean result per unit bet.
    edges: Floats

    def within(self, lowest: int, highest: int) -> "ByCount":
        """The same, with every count beyond these two merged into them."""
        clipped = self.true_counts.clip(lowest, highest)
        true_counts, frequencies, edges = _gathered(clipped, self.frequencies, self.edges)
        return replace(self, true_counts=true_counts, frequencies=frequencies, edges=edges)

    def edge_at(self, true_count: int) -> float:
        return float(np.interp(true_count, self.true_counts, self.edges))

    def less(self, cost: float) -> "ByCount":
        return replace(self, edges=self.edges - cost)

    def under(self, ramp: Ramp) -> "ByCount":
        """The same with this ramp's boxes. Rounds that take fewer cards come more often."""
        hands = self.neighbours + ramp.at_each(self.true_counts)[1] + 1
        rounds = self.frequencies * ((self.neighbours + 2) / hands) ** _CARDS_AND_ROUNDS
        in_a_shoe = self.rounds_in_a_shoe * rounds.sum()
        return replace(self, frequencies=rounds / rounds.sum(), rounds_in_a_shoe=in_a_shoe)

    def mean(self, ramp: Ramp) -> float:
        return float(self.frequencies @ (ramp.at_each(self.true_counts)[0] * self.edges))

    def share_played(self, ramp: Ramp) -> float:
        return float(self.frequencies @ (ramp.at_each(self.true_counts)[1] > 0))

    def naturals(self, ramp: Ramp) -> float:
        """The units that are bet on a natural that is paid, in an average round."""
        shoes = [shoe_at(self.rules, count + 0.5) for count in self.true_counts.tolist()]
        chances = [paid_naturals(self.rules, shoe.tolist()) for shoe in shoes]
        return float(self.frequencies @ (ramp.at_each(self.true_counts)[0] * chances))

    def sd(self, ramp: Ramp) -> float:
        """A round's standard deviation, near enough, and much sooner than by `betting`."""
        bets, boxes = ramp.at_each(self.true_counts)
        one_box, two_boxes = self._variances
        return float(
            np.sqrt(self.frequencies @ (bets**2 * np.where(boxes > 1, two_boxes, one_box)))
        )

    def betting(self, ramp: Ramp) -> Betting:
        """A round that starts at any count, as often as rounds do."""
        (bets, boxes), parts, on_one_box = ramp.at_each(self.true_counts), {}, {}
        for bet in set(bets.tolist()):
            shares = self.frequencies * (bets == bet)
            within = shares / shares.sum()
            parts[bet] = shares.sum(), self._one_unit(within, boxes == 2)
            if 2 in boxes[bets == bet]:
                on_one_box[bet] = self._one_unit(within, np.zeros(len(boxes), bool))
        return Betting(parts, max(_SPELL * self.rounds_in_a_shoe, 1), on_one_box)

    def _one_unit(self, shares: Floats, has_two_boxes: Flags) -> Results:
        """The results of one unit in all, in rounds that start at each count with these shares."""
        solved = [each for by_boxes in solved_counts(self.rules, self.plays) for each in by_boxes]
        blends = self._blends.T @ (shares * [~has_two_boxes, has_two_boxes]).T
        blend = mixture(zip(blends.ravel(), solved, strict=True))
        return blend.with_mean(float(shares @ self.edges))

    @property
    def _variances(self) -> Floats:
        """(2, true counts): for each unit bet in all, on one box and on two."""
        variances: Floats = (self._blends @ _solved_variances(self.rules, self.plays)).T
        return variances

    @property
    def _blends(self) -> Floats:
        """(true counts, solved): how much of each solved count goes into each of these."""
        middles = self.true_counts + 0.5
        return np.array([np.interp(middles, _SOLVED, one) for one in np.eye(len(_SOLVED))]).T


@lru_cache(maxsize=64)
def solved_counts(rules: Rules, plays: tuple[Play, ...]) -> list[list[Results]]:
    """`results_at` each solved count. High counts bring more doubles and splits."""
    return [results_at(rules, plays, true_count) for true_count in _SOLVED]


@lru_cache(maxsize=64)
def _solved_variances(rules: Rules, plays: tuple[Play, ...]) -> Floats:
    return np.array([[each.sd**2 for each in by_boxes] for by_boxes in solved_counts(rules, plays)])


@lru_cache(maxsize=256)
def by_count(rules: Rules, boxes: int, plays: int = 0) -> ByCount:
    """The edges by count for one of so many boxes, with the table's first so many plays."""
    gain = indices(rules).gains[:plays].sum(axis=0)
    return with_plays(rules, boxes, first_plays(rules, plays), gain)


def with_plays(rules: Rules, boxes: int, plays: tuple[Play, ...], gain: Floats) -> ByCount:
    """The edges by count with these plays, which add `gain` at each of TRUE_COUNTS."""
    rounds = starts(rules, boxes)
    edges = np.interp(rounds.true_counts, TRUE_COUNTS, indices(rules).edge)
    # Whatever the depth, the chart's mean result over all counts is the same as off the top.
    edges -= (edges * rounds.at_depth).sum(axis=1, keepdims=True)
    edges += shoe_edge(rules) - (edges * rounds.shares).sum()
    edges += np.interp(rounds.true_counts, TRUE_COUNTS, gain)
    floored = np.floor(rounds.true_counts).clip(-HIGHEST_COUNT, HIGHEST_COUNT).astype(int)
    gathered = _gathered(floored.ravel(), rounds.shares.ravel(), edges.ravel())
    return ByCount(rules, plays, boxes - 1, rounds.in_a_shoe, *gathered)


def _gathered(true_counts: Ints, shares: Floats, edges: Floats) -> tuple[Ints, Floats, Floats]:
    """Each true count once, with its frequency and its mean edge."""
    frequencies, parts = (
        np.bincount(true_counts + HIGHEST_COUNT, weights).astype(float)
        for weights in (shares, shares * edges)
    )
    come = np.flatnonzero(frequencies > 1e-12)
    return come - HIGHEST_COUNT, frequencies[come], parts[come] / frequencies[come]
