"""What a hand can become, and what standing, hitting and doubling are worth at each point.

Under a peek, play goes on only if the dealer has no natural. All values here are expectations of
the result times [play goes on], which add up without conditioning. Dividing by `goes_on` once, at
the end, gives the value as the player sees it. Inside, a hand is valued by what it *returns*,
its stake included. That is 0 for a bust, and against a dealer natural.

A natural that takes original bets only is worth just what a peek is, and is valued as one. Only
`Dealer.as_seen` tells them apart: the player does not yet know that play goes on.
"""

from functools import cached_property

import numpy as np

from webapp.analysis.solver import dealer, draws
from webapp.analysis.solver.draws import BUST, COUNTS, LEVELS, NEXT, Flags, Floats, Ints, Shoes
from webapp.analysis.solver.payoffs import payoffs_of
from webapp.engine.payouts import natural_takes_all
from webapp.engine.round import Move
from webapp.engine.rules import HoleCard, Rules


class Dealer:
    """The dealer whom a hand faces."""

    def __init__(self, rules: Rules, upcard: int) -> None:
        self.rules, self.upcard, self.payoffs = rules, upcard, payoffs_of(rules)
        self.peeks = rules.hole_card is HoleCard.PEEK

    def as_seen(self, value: float, goes_on: float) -> float:
        """A value times [play goes on], as the player who must decide sees it."""
        return value / goes_on if self.peeks else value - (1 - goes_on)

    def goes_on(self, shoes: Shoes) -> Floats:
        """For shoes (n, 10), the chance (n,) that no natural takes just the first bet."""
        if natural_takes_all(self.rules):
            return np.ones(len(shoes))
        return 1 - dealer.natural_chance(shoes, self.upcard)

    def final_totals(self, shoes: Shoes) -> Floats:
        return dealer.final_totals(shoes, self.upcard, self.rules.hits_soft_17)

    def returns(self, shoes: Shoes) -> Floats:
        """For shoes (n, 10), what standing returns (6, n) on 16 or less, and on 17 to 21."""
        no_natural = 1 - dealer.natural_chance(shoes, self.upcard)
        returns: Floats = self.payoffs.on_a_bust * no_natural
        returns -= self.payoffs.taken_back @ self.final_totals(shoes)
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
        self.chances = self.shoes / np.maximum(unseen.sum() - draws.SIZES[: self.size, None], 1)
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
        usually, against_natural = self.dealer.payoffs.surrender
        # Giving up early also saves some of the bet that a natural would take.
        saved = 1 + against_natural
        return {
            Move.STAND: self.stand[draw] - stake,
            Move.HIT: (self.best_hit if hit is None else hit)[draw] - stake,
            Move.DOUBLE: 2 * (self.one_card(draw) - stake),
            Move.SURRENDER: saved + (usually - saved) * stake,
        }
