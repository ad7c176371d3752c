"""What a hand can become, and what standing, hitting and doubling are worth at each point.

Under a peek, play goes on only if the dealer has no natural. All values here are expectations of
the result times [play goes on], which add up without conditioning. Dividing by `goes_on` once, at
the end, gives the value as the player sees it. Inside, a hand is valued by what it *returns*: 2
for a win, 1 for a push, and 0 for a loss or a bust.

A natural that takes original bets only is worth just what a peek is, and is valued as one. Only
`Dealer.as_seen` tells them apart: the player does not yet know that play goes on.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from webapp.analysis.solver import dealer, draws
from webapp.analysis.solver.draws import (
    BUST,
    COUNTS,
    LEVELS,
    NEXT,
    SIZES,
    Flags,
    Floats,
    Ints,
    Shoes,
)
from webapp.engine.round import Move
from webapp.engine.rules import HoleCard, Rules, Surrender

# (6, 5), by the player's total and the dealer's: how much less than a win the hand returns.
TAKEN_BACK = 1.0 + np.sign(dealer.FINAL_TOTALS - np.arange(16, 22)[:, None])


@dataclass(frozen=True)
class Dealer:
    """The dealer whom a hand faces."""

    rules: Rules
    upcard: int

    @property
    def peeks(self) -> bool:
        return self.rules.hole_card is HoleCard.PEEK

    def as_seen(self, value: float, goes_on: float) -> float:
        """A value times [play goes on], as the player who must decide sees it."""
        return value / goes_on if self.peeks else value - (1 - goes_on)

    def goes_on(self, shoes: Shoes) -> Floats:
        """For shoes (n, 10), the chance (n,) that no natural takes just the first bet."""
        if self.rules.hole_card is HoleCard.NONE:
            return np.ones(len(shoes))
        return 1 - dealer.natural_chance(shoes, self.upcard)

    def final_totals(self, shoes: Shoes) -> Floats:
        return dealer.final_totals(shoes, self.upcard, self.rules.hits_soft_17)

    def returns(self, shoes: Shoes) -> Floats:
        """For shoes (n, 10), what standing returns (6, n) on 16 or less, and on 17 to 21."""
        no_natural = 1 - dealer.natural_chance(shoes, self.upcard)
        returns: Floats = 2 * no_natural - TAKEN_BACK @ self.final_totals(shoes)
        return returns


def row_of_returns(totals: Ints) -> Ints:
    """The row of `Dealer.returns` for each total."""
    return np.maximum(totals - 16, 0)


class Prospects:
    """Arrays over the draws that do not bust the held cards. Draw 0 is the hand as it is."""

    def __init__(self, dealer: Dealer, held: Ints, unseen: Shoes) -> None:
        self.dealer = dealer
        self.totals = draws.totals(held)
        self.size = len(self.totals)
        self.levels = [level for level in LEVELS if level.stop <= self.size]
        # (size, 10): the shoe after each draw, and the chance of each next card.
        self.shoes = np.maximum(unseen - COUNTS[: self.size], 0)
        self.chances = self.shoes / np.maximum(unseen.sum() - SIZES[: self.size, None], 1)
        self.goes_on = dealer.goes_on(self.shoes)

        # Long enough to be read through NEXT: every draw past `size` is a bust, and returns 0.
        self.stand = np.zeros(BUST + 1)
        possible = np.flatnonzero((unseen + 1 > COUNTS[: self.size]).all(axis=1))
        returns = dealer.returns(self.shoes[possible])
        self.stand[possible] = returns[
            row_of_returns(self.totals[possible]), np.arange(len(possible))
        ]

    def hitting(self, hits: Flags | None = None) -> Floats:
        """What a hit returns (size,), if the player then hits where `hits` says, or else best."""
        hit, onward = np.zeros(self.size), self.stand.copy()
        for level in reversed(self.levels[:-1]):
            hit[level] = np.einsum("nc,nc->n", self.chances[level], onward[NEXT[level]])
            goes = hit[level] > onward[level] if hits is None else hits[level]
            np.copyto(onward[level], hit[level], where=goes)
        return hit

    def after_hits(self, first_hits: Floats, hits: Flags) -> Floats:
        """The chance (size,) of coming to each draw by a hit, given that of a first hit on each."""
        reached = np.zeros(BUST + 1)
        for level in self.levels[:-1]:
            hitting = first_hits[level] + reached[level] * hits[level]
            onward = hitting[:, None] * self.chances[level]
            reached += np.bincount(NEXT[level].ravel(), onward.ravel(), BUST + 1)
        return reached[: self.size]

    @cached_property
    def best_hit(self) -> Floats:
        return self.hitting()

    def one_card(self, draw: int | Ints) -> Floats:
        """What taking exactly one more card returns."""
        returns: Floats = (self.chances[draw] * self.stand[NEXT[draw]]).sum(axis=-1)
        return returns

    def values(self, draw: int | Ints, hit: Floats | None = None) -> dict[Move, Floats]:
        """Each move but a split, whether legal or not, per unit bet and times [play goes on]."""
        stake = self.goes_on[draw]
        is_late = self.dealer.rules.surrender is Surrender.LATE
        return {
            Move.STAND: self.stand[draw] - stake,
            Move.HIT: (self.best_hit if hit is None else hit)[draw] - stake,
            Move.DOUBLE: 2 * (self.one_card(draw) - stake),
            # Giving up early also saves half of the bet that a natural would take.
            Move.SURRENDER: -stake / 2 if is_late else 0.5 - stake,
        }
