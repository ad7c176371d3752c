"""Every multiset of cards that sums to 21 or less, sorted by its sum.

What a hand can still draw without busting is a prefix of this list.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
# Counts of cards. A shoe that is typical of a true count has fractions of a card.
Shoes = NDArray[Any]

POINTS = np.arange(1, 11)
ACE, TEN = 1, 10


def _multisets(room: int, points: int = 1) -> Iterator[tuple[int, ...]]:
    """The counts, of cards worth `points` and more, that sum to exactly `room`."""
    if points > TEN:
        if room == 0:
            yield ()
        return
    for count in range(room // points + 1):
        yield from ((count, *rest) for rest in _multisets(room - count * points, points + 1))


_ALL = [counts for total in range(22) for counts in _multisets(total)]
_INDEX = {counts: index for index, counts in enumerate(_ALL)}

# COUNTS has the shape (draws, 10). The three arrays after it have the shape (draws,).
COUNTS: Ints = np.array(_ALL)
SUMS: Ints = COUNTS @ POINTS
SIZES: Ints = COUNTS.sum(axis=1)
HAS_ACE: Flags = COUNTS[:, 0] > 0
# (draws,): the best total of a hand of just these cards.
TOTALS: Ints = np.where(HAS_ACE & (SUMS <= 11), SUMS + 10, SUMS)
# The draws that sum to s are LEVELS[s].
LEVELS = [slice(*np.searchsorted(SUMS, [total, total + 1]).tolist()) for total in range(22)]

# (draws, 10): where each next card leads. BUST lies one past the end of the list.
BUST = len(_ALL)
NEXT: Ints = np.array(
    [[_INDEX.get((*c[:i], c[i] + 1, *c[i + 1 :]), BUST) for i in range(10)] for c in _ALL]
)


def one(card: int) -> Ints:
    """The count of this card alone."""
    return np.bincount([card - 1], minlength=10)


def added_to(held: Sequence[int]) -> Ints:
    """For each draw that does not bust these cards, the place in this list of the whole hand."""
    return _added_to(tuple(sorted(held)))


@lru_cache(maxsize=256)
def _added_to(held: tuple[int, ...]) -> Ints:
    hands = np.arange(LEVELS[21 - sum(held)].stop)
    for card in held:
        hands = NEXT[hands, card - 1]
    return hands


def chance_in_order(unseen: Shoes, cards: Ints) -> Floats:
    """For each count in `cards` (n, 10): the chance of drawing just those, in one given order."""
    sizes = np.einsum("nc->n", cards)
    steps = np.arange(sizes.max())
    # (10, steps + 1) and (steps + 1,): falling factorials.
    ways = np.ones((10, len(steps) + 1))
    np.cumprod(np.maximum(unseen[:, None] - steps, 0.0), axis=1, out=ways[:, 1:])
    orders = np.cumprod([1.0, *np.maximum(unseen.sum() - steps, 1)])
    chances: Floats = ways[POINTS[:, None] - 1, cards.T].prod(axis=0) / orders[sizes]
    return chances
