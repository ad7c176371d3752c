"""What a hand wins or loses. Settlement, the solver and the planner all read it here."""

from fractions import Fraction

from webapp.engine.hands import Hand, Outcome
from webapp.engine.rules import HoleCard, Rules, Surrender

SURRENDER_RETURNS = Fraction(1, 2)


def judge(rules: Rules, hand: Hand, dealer: Hand) -> Outcome:
    """How a finished hand fares against the dealer's. The first line that applies decides."""
    if hand.outcome:
        is_too_late = dealer.is_natural and rules.surrender is Surrender.LATE
        return Outcome.LOSS if is_too_late else hand.outcome
    if hand.is_bust:
        return Outcome.BUST
    if hand.is_natural:
        return Outcome.PUSH if dealer.is_natural else Outcome.NATURAL
    if dealer.is_natural:
        return Outcome.LOSS
    if dealer.is_bust or hand.total > dealer.total:
        return Outcome.WIN
    return Outcome.PUSH if hand.total == dealer.total else Outcome.LOSS


def pays(rules: Rules, outcome: Outcome) -> Fraction | int:
    """The net result for each unit staked."""
    match outcome:
        case Outcome.NATURAL:
            return rules.natural_pays
        case Outcome.WIN:
            return 1
        case Outcome.PUSH | Outcome.RETURNED:
            return 0
        case Outcome.SURRENDER:
            return SURRENDER_RETURNS - 1
        case Outcome.LOSS | Outcome.BUST:
            return -1


def natural_takes_all(rules: Rules) -> bool:
    """Whether a dealer natural takes what doubles and splits add to a box's first bet."""
    return rules.hole_card is HoleCard.NONE
