"""What a hand wins or loses. Settlement, the solver and the planner all read it here."""

from fractions import Fraction
from typing import NamedTuple

from webapp.engine.hands import Hand, Outcome
from webapp.engine.rules import HoleCard, Rules, Surrender

SURRENDER_RETURNS = Fraction(1, 2)
# What a bonus pays, to one: for five cards, six, or more; and in mixed suits, one suit, or spades.
BONUS_PAYS = (Fraction(3, 2), Fraction(2), Fraction(3))
BONUS_CARDS: dict[tuple[int, ...], str] = {(6, 7, 8): "6-7-8", (7, 7, 7): "7-7-7"}
FEWEST_CARDS_FOR_A_BONUS = 5
# By `suit_grade`, to follow a bonus's name.
SUIT_WORDS = ("", " in one suit", " in spades")


class Bonus(NamedTuple):
    name: str
    pays: Fraction


def judge(rules: Rules, hand: Hand, dealer: Hand) -> Outcome:
    """How a finished hand fares against the dealer's. The first line that applies decides."""
    if hand.outcome in (Outcome.SURRENDER, Outcome.LOSS):
        is_too_late = dealer.is_natural and rules.surrender is Surrender.LATE
        return Outcome.LOSS if is_too_late else hand.outcome
    if hand.is_bust:
        return Outcome.BUST
    if hand.is_natural:
        return Outcome.PUSH if dealer.is_natural and not rules.wins_at_21 else Outcome.NATURAL
    if dealer.is_natural:
        return Outcome.LOSS
    if won := won_at_once(rules, hand):
        return won
    if is_a_pushing_22(rules, dealer):
        return Outcome.PUSH
    if dealer.is_bust or hand.total > dealer.total:
        return Outcome.WIN
    return Outcome.PUSH if hand.total == dealer.total else Outcome.LOSS


def is_a_pushing_22(rules: Rules, dealer: Hand) -> bool:
    return dealer.total == 22 and rules.dealer_22_pushes


def won_at_once(rules: Rules, hand: Hand) -> Outcome | None:
    """How a hand has won, if it beats whatever the dealer draws."""
    if rules.wins_at_21 and hand.total == 21:
        return Outcome.TWENTY_ONE
    if rules.charlie and len(hand.cards) >= rules.charlie and not hand.is_bust:
        return Outcome.CHARLIE
    return None


def bonus_of(rules: Rules, hand: Hand) -> Bonus | None:
    if not rules.pays_bonuses or hand.total != 21 or hand.is_doubled:
        return None
    if (more := len(hand.cards) - FEWEST_CARDS_FOR_A_BONUS) >= 0:
        return Bonus(f"{len(hand.cards)}-card 21", BONUS_PAYS[min(more, 2)])
    if name := BONUS_CARDS.get(tuple(sorted([card.points for card in hand.cards]))):
        grade = suit_grade(hand)
        return Bonus(name + SUIT_WORDS[grade], BONUS_PAYS[grade])
    return None


def suit_grade(hand: Hand) -> int:
    """0 for mixed suits, 1 for one suit, and 2 for spades."""
    suits = {card.suit for card in hand.cards}
    return (len(suits) == 1) + (suits == {"S"})


def pays(rules: Rules, outcome: Outcome) -> Fraction | int:
    """The net result for each unit staked, but for a bonus."""
    match outcome:
        case Outcome.NATURAL:
            return rules.natural_pays
        case Outcome.WIN | Outcome.CHARLIE | Outcome.TWENTY_ONE:
            return 1
        case Outcome.PUSH | Outcome.RETURNED:
            return 0
        case Outcome.SURRENDER:
            return SURRENDER_RETURNS - 1
        case Outcome.LOSS | Outcome.BUST:
            return -1


def net(rules: Rules, hand: Hand, outcome: Outcome) -> Fraction | int:
    """What a hand with this outcome wins or loses, on its real stake and its free one."""
    bonus = bonus_of(rules, hand) if outcome is Outcome.TWENTY_ONE else None
    odds = bonus.pays if bonus else pays(rules, outcome)
    return odds * (hand.stake + hand.free if odds > 0 else hand.stake)


def natural_takes_all(rules: Rules) -> bool:
    """Whether a dealer natural takes what doubles and splits add to a box's first bet."""
    return rules.hole_card is HoleCard.NONE
