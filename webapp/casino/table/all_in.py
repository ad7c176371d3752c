"""What a bet of `all` stands for, at any table."""

from webapp.engine.wagers import Wager


def chips_for_bets(chips: int, side: Wager | None, boxes: int = 1) -> int:
    """The chips that are left once each box has its side bet."""
    return chips - (side.stake * boxes if side else 0)
