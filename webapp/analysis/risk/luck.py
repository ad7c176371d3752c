"""How unusual a run of luck is."""

import math
from statistics import NormalDist

from webapp.analysis.risk.one_round import round_results
from webapp.engine.rules import Rules

# The correlation between two boxes in one round, which face the same dealer. From simulation.
_BETWEEN_BOXES = 0.37


def exposure(bet: int, boxes: int) -> float:
    """A round's variance, in multiples of that of one box with a bet of one hundredth."""
    return bet**2 * boxes * (1 + (boxes - 1) * _BETWEEN_BOXES)


def swing(rules: Rules, exposure: float) -> float:
    """The standard deviation of rounds whose exposures sum to this."""
    return round_results(rules).sd * math.sqrt(exposure)


def share_less_lucky(luck: float, swing: float) -> float:
    return NormalDist(0, swing).cdf(luck)
