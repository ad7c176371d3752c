"""What a table's rules cost, as shares of the bet."""

from collections.abc import Sequence
from fractions import Fraction

from webapp.engine.rules import Rules
from webapp.engine.wagers import INSURANCE_PAYS

# A table's pace, by the number of other players. These are round figures of our own.
ROUNDS_AN_HOUR_BESIDE = (200, 140, 100, 80, 60)
USUAL_NEIGHBOURS = 3
ROUNDS_AN_HOUR = ROUNDS_AN_HOUR_BESIDE[USUAL_NEIGHBOURS]
THREE_TO_TWO, SIX_TO_FIVE = Fraction(3, 2), Fraction(6, 5)


def an_hour(share: float, bet: int) -> float:
    return share * bet * ROUNDS_AN_HOUR


def who_keeps(house_edge: float) -> str:
    """The words that go before an edge's size. A house edge below 0 is the player's."""
    return "You keep" if house_edge < 0 else "The house keeps"


def paid_naturals(rules: Rules, shoe: Sequence[float] = ()) -> float:
    """The chance of a natural that the dealer does not match, from this shoe or a full one."""
    counts = shoe or rules.shoe_counts
    cards, aces, tens = sum(counts), counts[0], counts[-1]
    players = 2 * aces * tens / (cards * (cards - 1))
    dealers = 2 * (aces - 1) * (tens - 1) / ((cards - 2) * (cards - 3))
    return players * (1 - dealers)


def six_to_five(rules: Rules) -> float:
    """What 6:5 adds to the house edge, against 3:2."""
    return paid_naturals(rules) * float(THREE_TO_TWO - SIX_TO_FIVE)


def insurance_edge(rules: Rules) -> float:
    """What insurance loses per unit staked, with only the ace out of the shoe."""
    return 1 - (INSURANCE_PAYS + 1) * rules.shoe_counts[-1] / (rules.shoe_size - 1)
