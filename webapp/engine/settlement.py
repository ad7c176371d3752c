"""Who won each hand, and what it pays."""

from dataclasses import replace

from webapp.engine.hands import Hand, Outcome
from webapp.engine.round import Box, Phase, Round
from webapp.engine.rules import HoleCard, Rules


def settle(round: Round) -> Round:
    """End the round, and pay every box."""

    def pay(box: Box) -> Box:
        hands = [_pay(hand, _judge(hand, round.dealer), round.rules) for hand in box.hands]
        if round.dealer.is_natural and round.rules.hole_card is HoleCard.ORIGINAL_BETS_ONLY:
            hands = _return_added_stakes(hands, box.bet)
        wagers = [wager.settled(round.dealer) for wager in box.wagers]
        return replace(box, hands=tuple(hands), wagers=tuple(wagers))

    return replace(round, phase=Phase.OVER, upcoming=(), boxes=tuple(map(pay, round.boxes)))


def forfeit(round: Round) -> Round:
    """End a round that the player has walked away from: every hand loses."""

    def lose(box: Box) -> Box:
        return replace(box, hands=tuple(replace(hand, outcome=Outcome.LOSS) for hand in box.hands))

    return settle(replace(round, boxes=tuple(map(lose, round.boxes)), latest=()))


def _return_added_stakes(hands: list[Hand], bet: int) -> list[Hand]:
    """Give back what doubles and splits added to a box's first bet."""
    first, *others = hands
    returned = [replace(hand, outcome=Outcome.RETURNED, paid=hand.stake) for hand in others]
    return [replace(first, paid=first.paid + first.stake - bet), *returned]


def _judge(hand: Hand, dealer: Hand) -> Outcome:
    if hand.outcome:
        return hand.outcome
    if hand.is_bust:
        return Outcome.BUST
    if hand.is_natural:
        return Outcome.PUSH if dealer.is_natural else Outcome.NATURAL
    if dealer.is_natural:
        return Outcome.LOSS
    if dealer.is_bust or hand.total > dealer.total:
        return Outcome.WIN
    return Outcome.PUSH if hand.total == dealer.total else Outcome.LOSS


def _pay(hand: Hand, outcome: Outcome, rules: Rules) -> Hand:
    """A stake is whole chips, so halves and fifths of it are whole hundredths."""
    match outcome:
        case Outcome.NATURAL:
            paid = hand.stake + int(hand.stake * rules.natural_pays)
        case Outcome.WIN:
            paid = 2 * hand.stake
        case Outcome.PUSH | Outcome.RETURNED:
            paid = hand.stake
        case Outcome.SURRENDER:
            paid = hand.stake // 2
        case Outcome.LOSS | Outcome.BUST:
            paid = 0
    return replace(hand, outcome=outcome, paid=paid)
