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
    # (8, 2 * nets + 1, 70): the chance of a net below a total, for each of the total's `_places`.
    # It is 1 where the total is one of the nets, since `if_tied` stands in for it there.
    if_beaten: Floats
    # (8, nets, points, 70): the chance of a net below that one, and each point's share of its own.
    if_tied: Floats

    def of_each(self, stacks: Sequence[Stack]) -> list[float]:
        return [
            float(self.of_bets(chips, np.array([bet]), [*stacks[:seat], *stacks[seat + 1 :]])[0])
            for seat, (chips, bet) in enumerate(stacks)
        ]

    def of_bets(self, chips: int, bets: Ints, others: Sequence[Stack]) -> Floats:
        """The chance (bets,) that a seat finishes first with each of these bets."""
        marks = np.unique(np.concatenate([self._finals(*stack) for stack in others]))
        # (8, nets, places)
        by_net = self.given @ (self._shares(marks, others) * self.cases).T
        # (nets, bets)
        places = _places(marks, self._finals(chips, bets[:, None]).T)
        nets = np.arange(len(self.nets))[:, None]
        chances: Floats = by_net[_spare(chips, bets), nets, places].sum(axis=0)
        return chances

    def _shares(self, marks: Ints, others: Sequence[Stack]) -> Floats:
        """A seat's share (places, 70) of first place. The marks are the others' possible totals."""
        # One total for each place, since all in a place fare alike.
        totals = np.concatenate([marks[:1] - 1, _starts(marks)])
        shares = np.ones((len(totals), len(self.cases)))
        on_marks = np.ones((len(marks), len(_POINTS), len(self.cases)))
        for stack in others:
            finals, spare = self._finals(*stack), _spare(*stack)
            shares *= self.if_beaten[spare][_places(finals, totals)]
            on_marks[marks.searchsorted(finals)] *= self.if_tied[spare]
        shares[1::2] *= _WEIGHTS @ on_marks
        return shares

    def _finals(self, chips: int, bet: int | Ints) -> Ints:
        finals: Ints = chips + np.rint(bet * self.nets).astype(np.int64)
        return finals


# Each takes 0.6 MB.
@lru_cache(maxsize=16)
def odds_at(rules: Rules) -> Odds:
    """A table's odds. The first time for a table, this is heavy work."""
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
    if_beaten = np.insert(below, np.arange(1, len(nets) + 1), 1, axis=1)
    if_tied = below[:, :-1, None] + _POINTS[:, None] * given[:, :, None]
    return Odds(nets, cases / cases.sum(), *map(np.ascontiguousarray, (given, if_beaten, if_tied)))


def _places(marks: Ints, totals: Ints) -> Ints:
    """Where each total lies: 0 below the first mark, 1 on it, 2 before the next, and so on."""
    return _starts(marks).searchsorted(totals, "right")


def _starts(marks: Ints) -> Ints:
    """The least total in each place but the first."""
    return (marks[:, None] + (0, 1)).ravel()


def _spare(chips: int, bet: int | Ints) -> Ints:
    spare: Ints = np.minimum(chips // bet - 1, MOST_SPARE)
    return spare
