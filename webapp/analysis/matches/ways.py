"""Ways to bet in a match. Each goes only by what anyone at the table can see."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from webapp import gate
from webapp.analysis.matches.odds import Stack, odds_at
from webapp.analysis.solver.draws import Floats, Ints
from webapp.engine.money import CHIP
from webapp.engine.rules import Rules
from webapp.engine.stakes import LEAST_BET, least_bet, most_bet, nearest_bet

# A bet that gives up less than this share of the best chance is as good.
AS_GOOD = 0.002
_ROUND_NUMBERS = np.array([100, 50, 10, 5]) * CHIP


class Sight(NamedTuple):
    """What a seat sees as it bets."""

    rules: Rules
    chips: int
    # Its bet and its result in the round before. Both are 0 in the first.
    last_bet: int
    last_net: int
    # This round included.
    rounds_left: int
    # In the last round, those who have bet already.
    placed: tuple[Stack, ...]
    # The others, each with their bet of the round before.
    to_come: tuple[Stack, ...]

    @property
    def gap(self) -> int:
        """How far it is behind the best of the others. A lead is negative."""
        return max((other.chips for other in self.placed + self.to_come), default=0) - self.chips


# It names the bet that it would like, which the limits may change.
Way = Callable[[Sight], int]


def flat(chips: int) -> Way:
    return lambda sight: chips * CHIP


def doubling(after_a_win: bool, base: int) -> Way:
    """Double the bet after a win, or after a loss, and otherwise go back to the base."""

    def way(sight: Sight) -> int:
        if not sight.last_net:
            return sight.last_bet or base * CHIP
        return 2 * sight.last_bet if (sight.last_net > 0) == after_a_win else base * CHIP

    return way


def chasing(from_rounds_left: int, margin: int) -> Way:
    """Bet the least until so many rounds are left. Then, from behind, bet to pass the leader."""

    def way(sight: Sight) -> int:
        wanted = sight.gap + margin * CHIP
        return wanted if sight.rounds_left <= from_rounds_left and wanted > 0 else LEAST_BET

    return way


def best_last_bet(sight: Sight) -> int:
    """The bet likeliest to finish first, if later seats bet as they did in the round before."""
    later = [Stack(chips, nearest_bet(last_bet, chips)) for chips, last_bet in sight.to_come]
    bets, odds = every_bet(sight.chips), odds_at(sight.rules)
    with gate.piece():
        return roundest_best(bets, odds.of_bets(sight.chips, bets, [*sight.placed, *later]))


def every_bet(chips: int) -> Ints:
    return np.arange(least_bet(chips), most_bet(chips) + 1, CHIP)


def roundest_best(bets: Ints, chances: Floats) -> int:
    """The roundest of the bets that are as good as the best. Of equally round ones, the least."""
    good = bets[chances >= chances.max() * (1 - AS_GOOD)]
    return int(good[np.argmax((good[:, None] % _ROUND_NUMBERS == 0).sum(axis=1))])
