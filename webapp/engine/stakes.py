"""What may be bet at a live table and in a match. A seat with less than the least bets it all."""

from webapp.engine.errors import BadInput
from webapp.engine.money import CHIP, check_bets, largest_bet, show

LEAST_BET, MOST_BET = 10 * CHIP, 500 * CHIP


def least_bet(chips: int) -> int:
    return min(LEAST_BET, largest_bet(chips))


def most_bet(chips: int) -> int:
    return min(MOST_BET, largest_bet(chips))


def check_bet(bet: int, chips: int) -> None:
    if bet > MOST_BET or bet < least_bet(chips):
        raise BadInput(f"A bet here is {show(LEAST_BET)} to {show(MOST_BET)} chips.", "bet")
    check_bets(bet, chips=chips)


def nearest_bet(wanted: int, chips: int) -> int:
    """The allowed bet that is nearest to the wanted one, rounded up to a whole chip."""
    return min(max(-(-wanted // CHIP) * CHIP, LEAST_BET), most_bet(chips))
