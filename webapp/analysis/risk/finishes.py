"""The ways in which one hand can finish, and how likely each deal is to come to each.

A finish is a net result against each end of the dealer's hand: their final totals, a bust, and a
natural. Cards are drawn from the shoe as it is after the deal.
"""

from functools import lru_cache
from itertools import product

import numpy as np

from webapp.analysis.solver import hands
from webapp.analysis.solver.draws import NEXT, SIZES, SUMS, Floats, Ints
from webapp.analysis.solver.payoffs import Payoffs
from webapp.analysis.solver.playing import Policy
from webapp.analysis.strategy.deals import DRAWS
from webapp.engine.hands import Unit
from webapp.engine.round import Move
from webapp.engine.rules import MOST_HANDS


class Finishes:
    """One table's finishes, as Fourier transforms: multiplying those adds up a split's hands."""

    def __init__(self, payoffs: Payoffs) -> None:
        self.payoffs = payoffs
        stakes = {unit.is_free for unit in payoffs.returns}
        # The units on a hand, and its nets (ends + 1, dealer's ends), where the last row is a bust.
        piles: list[tuple[Unit, ...]] = [(Unit(is_free),) for is_free in stakes]
        piles += [(Unit(one, True), Unit(other, True)) for one, other in product(stakes, repeat=2)]
        tables = [sum(map(self._nets, units)) for units in piles]
        rescued = np.full(len(payoffs.totals) + 2, 2 * payoffs.surrender[0])
        rows = np.vstack([*tables, *[rescued] * payoffs.rescues])
        distinct, places = np.unique(rows, axis=0, return_inverse=True)
        ends, places = np.append(hands.END_OF, len(hands.ENDS)), places.ravel()
        # By the units: the finish (draws + 1,) of a hand that stops on each draw, or busts.
        self._of: dict[tuple[Unit, ...], Ints] = {
            units: places[at * (len(hands.ENDS) + 1) + ends] for at, units in enumerate(piles)
        }
        self._rescued = places[-1]

        parts = next(n for n in range(1, 101) if not (n * distinct % 1).any())
        most = MOST_HANDS * parts * abs(distinct).max()
        steps = np.arange(-most, most + 1)
        # (nets,): all that a box can win or lose.
        self.nets = steps / parts
        # (finishes, dealer's ends, nets), and the inverse (nets, nets).
        self.waves = np.exp(2j * np.pi * np.multiply.outer(parts * distinct, steps) / len(steps))
        self.inverse = np.exp(-2j * np.pi * np.outer(steps, steps) / len(steps)) / len(steps)

    def _nets(self, unit: Unit) -> Floats:
        returns = self.payoffs.returns[unit].by_end
        return np.pad(returns, (0, 1)) - (not unit.is_free)

    def of_deals(self, shoes: Floats, policy: Policy, may_double: bool) -> Floats:
        """The chances (3, 55, finishes) if each deal stands, hits and plays on, or doubles."""
        draws, payoffs = shoes / shoes.sum(axis=1, keepdims=True), self.payoffs
        one_hot, stops = np.eye(len(self.waves)), self._of[Unit(policy.is_free),]
        stages, stage_of = (
            (hands.SIZED_STAGES, hands.SIZED_STAGE_OF)
            if payoffs.size_matters
            else (hands.STAGES, hands.STAGE_OF)
        )
        leads_to = np.append(stage_of, len(stages))
        # (stages + 1, 55, finishes)
        playing = one_hot[stops[[*stages, -1]], None].repeat(len(DRAWS), axis=1)
        doubles = policy.doubles & payoffs.allows(Move.DOUBLE) & may_double
        for draw in sorted(stages, key=lambda draw: -SUMS[draw]):
            if SIZES[draw] > 2 and doubles[draw]:
                playing[stage_of[draw]] = draws @ one_hot[self._doubled(policy, draw)]
            elif SIZES[draw] > 2 and policy.hits[draw] and payoffs.is_open[draw]:
                onward = playing[leads_to[NEXT[draw]]]
                playing[stage_of[draw]] = np.einsum("dc,cdf->df", draws, onward)
        hit = playing[leads_to[NEXT[DRAWS]], np.arange(len(DRAWS))[:, None]]
        drawn = np.einsum("dc,wdcf->wdf", draws, [hit, one_hot[self._doubled(policy, DRAWS)]])
        return np.array([one_hot[stops[DRAWS]], *drawn])

    def _doubled(self, policy: Policy, draw: int | Ints) -> Ints:
        """The finish (…, 10) after a double on these draws, for each card."""
        first, adds_free = Unit(policy.is_free, True), self.payoffs.doubles_free[draw, None]
        finishes = self._of[first, Unit(False, True)][NEXT[draw]]
        if adds_free.any():
            finishes = np.where(adds_free, self._of[first, Unit(True, True)][NEXT[draw]], finishes)
        return np.where(np.append(policy.rescues, False)[NEXT[draw]], self._rescued, finishes)


finishes_of = lru_cache(maxsize=4)(Finishes)
