"""What a hand can become, and what standing on each of those hands is worth.

Under a peek, play goes on only if the dealer has no natural. All values here are expectations of
the result times [play goes on], which add up without conditioning. Dividing by `goes_on` once, at
the end, gives the value as the player sees it. Inside, a hand is valued by what it *returns*,
its stake included. That is 0 for a bust, and against a dealer natural.

A natural that takes original bets only is worth just what a peek is, and is valued as one. Only
`Dealer.as_seen` tells them apart: the player does not yet know that play goes on.
"""

from collections.abc import Sequence

import numpy as np

from webapp.analysis.solver import dealer, draws
from webapp.analysis.solver.dealer import Drawing
from webapp.analysis.solver.draws import BUST, COUNTS, LEVELS, NEXT, Flags, Floats, Shoes
from webapp.analysis.solver.hands import END_OF
from webapp.analysis.solver.payoffs import Returns, payoffs_of
from webapp.analysis.solver.suits import Bonuses
from webapp.engine.hands import Unit
from webapp.engine.payouts import natural_takes_all
from webapp.engine.rules import HoleCard, Rules


class Dealer:
    """The dealer whom a hand faces."""

    def __init__(self, rules: Rules, upcard: int) -> None:
        self.rules, self.upcard, self.payoffs = rules, upcard, payoffs_of(rules)
        self.peeks = rules.hole_card is HoleCard.PEEK
        self.drawing = Drawing(upcard, rules.hits_soft_17, self.payoffs.totals)

    def as_seen(self, value: float, goes_on: float) -> float:
        """A value times [play goes on], as the player who must decide sees it."""
        return value / goes_on if self.peeks else value - (1 - goes_on)

    def no_natural(self, shoes: Shoes) -> Floats:
        """For shoes (n, 10), the chance (n,) that the dealer has none."""
        return 1 - dealer.natural_chance(shoes, self.upcard)

    def final_totals(self, shoes: Shoes) -> Floats:
        return dealer.final_totals(shoes, self.drawing)


class Prospects:
    """Arrays over the draws that do not bust the held cards. Draw 0 is the hand as it is."""

    def __init__(
        self, dealer: Dealer, held: Sequence[int], unseen: Shoes, bonuses: Bonuses
    ) -> None:
        self.dealer, self.bonuses = dealer, bonuses
        # (size,): the whole hand after each draw, as a draw of its own.
        self.hands = draws.added_to(held)
        self.size = len(self.hands)
        self.levels = LEVELS[: 22 - sum(held)]
        # (size, 10): the shoe after each draw, and the chance of each next card.
        left = unseen - COUNTS[: self.size]
        self.shoes = np.maximum(left, 0)
        self.chances = self.shoes / np.maximum(unseen.sum() - draws.SIZES[: self.size, None], 1)
        self.no_natural = dealer.no_natural(self.shoes)
        # The chance that no natural takes just the first bet.
        self.goes_on = np.ones(self.size) if natural_takes_all(dealer.rules) else self.no_natural

        # The dealer's totals are most of the work, so only hands that can need them get them.
        is_impossible = np.einsum("nc->n", left <= -1)
        needed = np.flatnonzero(dealer.payoffs.is_contested[self.hands] & ~is_impossible)
        self._finals = np.zeros((len(dealer.payoffs.totals), self.size))
        if len(needed):
            self._finals[:, needed] = dealer.final_totals(self.shoes.take(needed, axis=0))
        self._standing: dict[Returns, Floats] = {}

    def standing(self, unit: Unit) -> Floats:
        """What a unit of stake returns if the hand stands after each draw.

        It is long enough to be read through NEXT: every draw past `size` is a bust, and returns 0.
        """
        returns = self.dealer.payoffs.returns[unit]
        if returns not in self._standing:
            ends, stand = END_OF[self.hands], np.zeros(BUST + 1)
            taken_back = np.einsum("tn,tn->n", returns.taken_back.take(ends, 1), self._finals)
            stand[: self.size] = returns.on_a_bust[ends] * self.no_natural - taken_back
            if not unit.is_doubled:
                for hand, more in self.bonuses.items():
                    stand[: self.size] += (self.hands == hand) * more * self.no_natural
            self._standing[returns] = stand
        return self._standing[returns]

    def after_hits(self, first_hits: Floats, hits: Flags) -> Floats:
        """The chance (size,) of coming to each draw by a hit, given that of a first hit on each."""
        reached = np.zeros(BUST + 1)
        for level in self.levels[:-1]:
            hitting = first_hits[level] + reached[level] * hits[level]
            onward = hitting[:, None] * self.chances[level]
            reached += np.bincount(NEXT[level].ravel(), onward.ravel(), BUST + 1)
        return reached[: self.size]
