"""Ending a round: every hand and wager is paid."""

from dataclasses import replace

from webapp.engine import payouts
from webapp.engine.hands import Hand, Outcome
from webapp.engine.round import Box, Phase, Round


def settle(round: Round) -> Round:
    """End the round, and pay every box."""

    def pay(box: Box) -> Box:
        hands = [_pay(hand, round) for hand in box.hands]
        if round.dealer.is_natural and not payouts.natural_takes_all(round.rules):
            hands = _return_added_stakes(hands, box.bet)
        return replace(box, hands=tuple(hands))

    boxes = tuple(map(pay, pay_wagers(round, round.dealer).boxes))
    return replace(round, phase=Phase.OVER, upcoming=(), boxes=boxes)


def pay_wagers(round: Round, dealer: Hand) -> Round:
    """Pay each wager that wins if the dealer holds these cards."""
    if not any(box.wagers for box in round.boxes):
        return round
    boxes = [
        replace(
            box, wagers=tuple([each.settled(round.dealt_to(at), dealer) for each in box.wagers])
        )
        for at, box in enumerate(round.boxes)
    ]
    return replace(round, boxes=tuple(boxes))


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


def _pay(hand: Hand, round: Round) -> Hand:
    outcome = payouts.judge(round.rules, hand, round.dealer)
    # A stake is whole chips, so halves and fifths of it are whole hundredths.
    net = int(payouts.net(round.rules, hand, outcome))
    return replace(hand, outcome=outcome, paid=hand.stake + net)
