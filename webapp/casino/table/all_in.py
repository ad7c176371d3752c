"""What a bet of `all` stands for, at any table."""

from webapp.engine.money import CHIP
from webapp.engine.wagers import Wager


def chips_for_bets(chips: int, side: Wager | None, boxes: int = 1) -> int:
    """The chips that are left once each box has its side bet.

    If that leaves nothing to bet, it is all of them. The deal is refused either way, and the
    refusal then names a bet that the player would recognise.
    """
    left = chips - (side.stake * boxes if side else 0)
    return left if left >= boxes * CHIP else chips
