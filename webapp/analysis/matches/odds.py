"""The chance of finishing first, for given chips and bets in a last round.

Everyone follows the chart from a fresh shoe, declines insurance, and doubles or splits as far as
their chips cover it. The seats are taken as independent once the upcard and the end of the dealer's
hand are given. Those two make 70 cases. Amounts are hundredths of a chip.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from webapp import gate
from webapp.analysis.counter.curves import shoe_at
from webapp.analysis.risk.one_upcard import MOST_SPARE, AgainstAnUpcard
from webapp.analysis.solver.draws import Floats, Ints
from webapp.analysis.strategy import charts
from webapp.engine.rules import Rules

# A tie among n seats is worth 1/n, which is the integral of t^(n-1) from 0 to 1. With up to seven
# seats, these four points of Gauss and Legendre integrate that exactly.
_POINTS, _WEIGHTS = np.polynomial.legendre.leggauss(4)
_POINTS, _WEIGHTS = (_POINTS + 1) / 2, _WEIGHTS / 2


class Stack(NamedTuple):
    """A seat's chips before its bet, and that bet."""

    chips: int
    bet: int


@dataclass(frozen=True, eq=False)
class Odds:
    """One table's results for a seat. An axis of 8 is by how many further bets its chips cover."""

    # (nets,), in ascending order, for each unit bet.
    nets: Floats
    # (70,)
    cases: Floats
    # (8, nets, 70): the chance of each net, given the case.
    given: Floats
    # (8, nets + 1, 70): the same for any net below that one. The last row is for all nets.
    below: Floats

    def of_each(self, stacks: Sequence[Stack]) -> list[float]:
        return [
            float(self.of_bets(chips, np.array([bet]), [*stacks[:seat], *stacks[seat + 1 :]])[0])
            for seat, (chips, bet) in enumerate(stacks)
        ]

    def of_bets(self, chips: int, bets: Ints, others: Sequence[Stack]) -> Floats:
        """The chance (bets,) that a seat finishes first with each of these bets."""
        finals = self._finals(chips, bets[:, None])
        theirs = [self._finals(*stack) for stack in others]
        # All totals that lie on one of the others' totals, or between the same two, fare alike.
        marks = np.unique(np.concatenate([finals[0, :1], *theirs]))
        kinds = np.searchsorted(marks, finals) + np.searchsorted(marks, finals, "right")
        _, examples, kind_of = np.unique(kinds, return_index=True, return_inverse=True)
        shares = self._shares(finals.ravel()[examples], others, theirs)
        # (8, nets, kinds)
        by_net = self.given @ (shares * self.cases).T
        spare, nets = _spare(chips, bets)[:, None], np.arange(len(self.nets))
        chances: Floats = by_net[spare, nets, kind_of.reshape(finals.shape)].sum(axis=1)
        return chances

    def _shares(self, totals: Ints, others: Sequence[Stack], theirs: list[Ints]) -> Floats:
        """The share (totals, 70) of first place that a seat gets with each total, in each case."""
        is_tied = np.isin(totals, np.concatenate([totals[:0], *theirs]))
        shares = np.ones((len(totals), len(self.cases)))
        tied = np.ones((len(_POINTS), is_tied.sum(), len(self.cases)))
        for stack, finals in zip(others, theirs, strict=True):
            below = self.below[_spare(*stack)]
            beaten = below[np.searchsorted(finals, totals)]
            equal = below[np.searchsorted(finals, totals[is_tied], "right")] - beaten[is_tied]
            shares *= beaten
            tied *= beaten[is_tied] + _POINTS[:, None, None] * equal
        shares[is_tied] = np.tensordot(_WEIGHTS, tied, 1)
        return shares

    def _finals(self, chips: int, bet: int | Ints) -> Ints:
        finals: Ints = chips + np.rint(bet * self.nets).astype(np.int64)
        return finals


@lru_cache(maxsize=charts.MOST_CHARTS)
def odds_at(rules: Rules) -> Odds:
    """The first time for a table, this is heavy work."""
    chart, shoe, by_upcard = charts.chart_without_waiting(rules), shoe_at(rules, 0), []
    for upcard, column in chart.columns.items():
        with gate.piece():
            deals = AgainstAnUpcard(rules, upcard, column.entries, shoe)
            results = [deals.results(spare) for spare in range(MOST_SPARE + 1)]
        by_upcard.append([joint for _, joint in results])
    listed = results[0][0]
    nets = np.unique(listed)
    # (8, nets, 70). Equal nets are merged, and the transforms' rounding is dropped.
    joint = (np.concatenate(by_upcard, axis=1) @ (listed[:, None] == nets)).transpose(0, 2, 1)
    joint = np.where(joint > 1e-15, joint, 0)
    cases = joint[0].sum(axis=0)
    given = np.divide(joint, cases, out=np.zeros_like(joint), where=cases > 0)
    below = np.concatenate([np.zeros_like(given[:, :1]), given.cumsum(axis=1)], axis=1)
    return Odds(nets, cases / cases.sum(), np.ascontiguousarray(given), below)


def _spare(chips: int, bet: int | Ints) -> Ints:
    spare: Ints = np.minimum(chips // bet - 1, MOST_SPARE)
    return spare
