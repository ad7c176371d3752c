"""How unusual a run of luck is."""

import math
from statistics import NormalDist

from webapp.analysis.risk.one_round import round_results
from webapp.engine.rules import Rules

# The correlation between two boxes in one round, which face the same dealer. From simulation.
_BETWEEN_BOXES = 0.37


def squared_bets(bet: int, boxes: int) -> float:
    """What a round's variance is in proportion to: its bet squared, allowing for several boxes."""
    return bet**2 * boxes * (1 + (boxes - 1) * _BETWEEN_BOXES)


def swing(rules: Rules, squared_bets: float, side_variance: float) -> float:
    """The standard deviation of rounds whose squared bets sum to this, with their side bets."""
    return math.sqrt(round_results(rules).sd ** 2 * squared_bets + side_variance)


def share_less_lucky(luck: float, swing: float) -> float:
    """The share of players who would have less luck than this, at this standard deviation.

    Tiny bets can vanish in the rounding of a vast total, which leaves no swing.
    """
    return NormalDist(0, swing).cdf(luck) if swing else 0.5
