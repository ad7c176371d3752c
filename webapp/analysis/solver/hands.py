"""Every hand that is not bust, as the engine sees it. An array over `draws` lists them all.

The rules cannot tell most of them apart, so the engine is asked about one of each kind.
"""

from collections.abc import Callable, Hashable

import numpy as np

from webapp.analysis.solver.draws import COUNTS, POINTS, SIZES, SUMS, TOTALS, Ints
from webapp.engine.cards import RANKS, Card
from webapp.engine.hands import Hand

# No rule tells a longer hand from one of so many cards.
LONGEST = 7
_RANKS = list(RANKS)


def hand_of(draw: int, suits: str = "SHCD") -> Hand:
    """A draw as a hand, in these suits by turns. It is a split hand, so no 21 is a natural."""
    points = POINTS.repeat(COUNTS[draw]).tolist()[::-1]
    cards = [Card(_RANKS[each - 1], suits[at % len(suits)]) for at, each in enumerate(points)]
    return Hand(tuple(cards), stake=1, is_split=True)


def _kinds(key: Callable[[int, int, int, bool], Hashable]) -> tuple[list[int], Ints]:
    """The shortest draw of each kind, and the kind (draws,) of every draw."""
    # Fewer than two cards are no hand yet, and any will do in their place.
    draws = np.where(SIZES < 2, np.argmax(SIZES == 2), np.arange(len(SIZES)))
    facts = [each[draws].tolist() for each in (TOTALS, SIZES.clip(0, LONGEST), TOTALS != SUMS)]
    keys = list(map(key, draws.tolist(), *facts))
    longest_first = np.argsort(-SIZES[draws]).tolist()
    examples = {keys[at]: int(draws[at]) for at in longest_first}
    places = {each: at for at, each in enumerate(examples)}
    return list(examples.values()), np.array([places[each] for each in keys])


# For what a hand pays: its total, if that can beat a dealer, and its size; or which three make 21.
ENDS, END_OF = _kinds(
    lambda draw, total, size, _: draw if (total, size) == (21, 3) else (max(total, 16), size)
)
# For the moves that it may make: its total, whether it is soft, and whether it has been hit.
STAGES, STAGE_OF = _kinds(lambda _, total, size, is_soft: (total, size > 2, is_soft))
# For all of that together.
SIZED_STAGES, SIZED_STAGE_OF = _kinds(
    lambda draw, total, size, is_soft: (total, size, is_soft, END_OF[draw])
)
