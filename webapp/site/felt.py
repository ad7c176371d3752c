"""What the felt's picture needs worked out: stacks of chips, the arc, and labels on aces."""

from functools import lru_cache

from webapp.engine.hands import Hand
from webapp.engine.money import CHIP
from webapp.engine.round import Phase
from webapp.engine.rules import Aces
from webapp.engine.view import RoundView

# In whole chips, as they are printed.
DENOMINATIONS = (1, 5, 25, 100, 500)
TALLEST_STACK = 8


@lru_cache(maxsize=1024)
def stack(amount: int) -> tuple[int, ...]:
    """The chips that show an amount, from the bottom up. A tall stack leaves out its small ones."""
    chips: list[int] = []
    left = -(-amount // CHIP)
    for value in reversed(DENOMINATIONS):
        many, left = divmod(left, value)
        chips += [value] * min(many, TALLEST_STACK)
    return tuple(chips[:TALLEST_STACK])


def rise(position: int, hands: int) -> int:
    """How far up the table's arc a hand lies: 0 in the middle, and 9 at a full table's ends."""
    middle = (hands - 1) / 2
    return round(9 * ((position - middle) / max(middle, 3)) ** 2)


def ace_marks(round: RoundView, hand: Hand) -> dict[int, str]:
    """By position: what the player fixed each ace at, and a "?" on the one being asked about."""
    if round.table.rules.aces is not Aces.CHOSEN:
        return {}
    marks = dict(zip(hand.ace_positions, map(str, hand.fixed_aces), strict=False))
    return marks | ({hand.next_open_ace: "?"} if round.phase is Phase.ACE else {})
