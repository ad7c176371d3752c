"""The 55 hands of two cards that can be dealt. Arrays here have them along their first axis."""

from itertools import combinations_with_replacement

import numpy as np

from webapp.analysis.solver import draws
from webapp.analysis.solver.draws import NEXT, Floats, Ints
from webapp.analysis.strategy.cells import row_of
from webapp.engine.cards import DECK
from webapp.engine.hands import Hand

# (55, 2): each deal's cards, the lower first. (55, 10): their count. (55,): their draw.
CARDS: Ints = np.array(list(combinations_with_replacement(range(1, 11), 2)))
HELD: Ints = np.array([draws.one(first) + draws.one(second) for first, second in CARDS])
DRAWS: Ints = NEXT[NEXT[0, CARDS[:, 0] - 1], CARDS[:, 1] - 1]
HANDS = [Hand((DECK[first - 1], DECK[second - 1])) for first, second in CARDS]
ROWS_DEALT = [row_of(hand) for hand in HANDS]


def deal_chances(shoe: Ints, upcard: int) -> Floats:
    """The chance (55,) of this upcard together with each deal."""
    orders = np.where(CARDS[:, 0] == CARDS[:, 1], 1, 2)
    chances: Floats = orders * draws.chance_in_order(shoe, HELD + draws.one(upcard))
    return chances
