"""What a table's rules and its side bets cost, as shares of the bet."""

from fractions import Fraction

from webapp.engine.cards import SUITS
from webapp.engine.rules import Rules
from webapp.engine.wagers import INSURANCE_PAYS

# A table's pace, by the number of other players. These are round figures of our own.
ROUNDS_AN_HOUR_BESIDE = (200, 140, 100, 80, 60)
USUAL_NEIGHBOURS = 3
ROUNDS_AN_HOUR = ROUNDS_AN_HOUR_BESIDE[USUAL_NEIGHBOURS]


def an_hour(share: float, bet: int) -> float:
    return share * bet * ROUNDS_AN_HOUR


def paid_naturals(rules: Rules) -> float:
    """The chance of a natural that the dealer does not match, from a full shoe."""
    cards, aces, tens = rules.shoe_size, rules.shoe_counts[0], rules.shoe_counts[-1]
    players = 2 * aces * tens / (cards * (cards - 1))
    dealers = 2 * (aces - 1) * (tens - 1) / ((cards - 2) * (cards - 3))
    return players * (1 - dealers)


def six_to_five(rules: Rules) -> float:
    """What 6:5 adds to the house edge, against 3:2."""
    return paid_naturals(rules) * float(Fraction(3, 2) - Fraction(6, 5))


def insurance_edge(rules: Rules) -> float:
    """What insurance loses per unit staked, with only the ace out of the shoe."""
    return 1 - (INSURANCE_PAYS + 1) * rules.shoe_counts[-1] / (rules.shoe_size - 1)


def pair_bet_edge(rules: Rules, pays: int) -> float:
    """The edge of a bet that the first two cards are of one rank, paid at so many to 1."""
    return 1 - (pays + 1) * (len(SUITS) * rules.decks - 1) / (rules.shoe_size - 1)
