"""The one evaluation: what each legal move in a position is worth."""

from dataclasses import dataclass

import numpy as np

from webapp import gate
from webapp.analysis.position import Position
from webapp.analysis.solver import draws
from webapp.analysis.solver.dealer import natural_chance
from webapp.analysis.solver.draws import NEXT, Floats, Ints
from webapp.analysis.solver.prospects import Dealer, Prospects
from webapp.analysis.solver.splits import best_policy, split_values
from webapp.engine.round import Move
from webapp.engine.wagers import insurance_value

Values = dict[Move, float]


@dataclass(frozen=True)
class Odds:
    """Chances, given that no peek has ended the round."""

    # By the dealer's total, 17 to 21, if the player draws no more.
    dealer_totals: dict[int, float]
    dealer_natural: float
    dealer_busts: float
    # By the hand's total after one more card.
    next_totals: dict[int, float]

    @property
    def hit_busts(self) -> float:
        return sum(chance for total, chance in self.next_totals.items() if total > 21)


def move_values(position: Position) -> Values:
    """The expected result of each legal move, per unit of the first bet."""
    if Move.INSURE in position.legal:
        return {Move.INSURE: insurance_value(ten_share(position)), Move.DECLINE: 0.0}
    dealer, held, unseen = _arrays(position)
    if Move.SPLIT in position.legal:
        card = position.hand.cards[0].points
        draw, most_hands = NEXT[0, card - 1], dealer.rules.most_hands - position.hands + 1
        # A split is heavy work. Any other hand takes no longer than drawing a page.
        with gate.piece():
            # Seen from one card of the pair, the same prospects give the split's policy too.
            prospects = Prospects(dealer, draws.one(card), unseen + draws.one(card))
            policy = best_policy(prospects, np.arange(prospects.size))
            [split] = split_values(dealer, card, unseen, most_hands, [policy])
        values = {Move.SPLIT: split}
    else:
        prospects, draw = Prospects(dealer, held, unseen), 0
        values = {}
    values |= {move: float(value) for move, value in prospects.values(draw).items()}
    goes_on = float(prospects.goes_on[draw])
    return {move: dealer.as_seen(values[move], goes_on) for move in position.legal}


def ten_share(position: Position) -> float:
    return position.unseen[-1] / sum(position.unseen)


def odds(position: Position) -> Odds:
    dealer, held, unseen = _arrays(position)
    shoe = unseen[None]
    finals: Floats = dealer.final_totals(shoe)[:, 0]
    natural = float(natural_chance(shoe, dealer.upcard)[0])
    one_more, chances = np.eye(10, dtype=np.intp), unseen / unseen.sum()
    if dealer.peeks:
        # The peek says something about the hole card, and so about the next card too.
        chances *= dealer.goes_on(np.maximum(unseen - one_more, 0)) / (1 - natural)
        finals, natural = finals / (1 - natural), 0.0

    next_totals: dict[int, float] = {}
    for hand, chance in zip(held + one_more, chances.tolist(), strict=True):
        hard = int(hand @ draws.POINTS)
        total = hard + 10 if hand[0] and hard <= 11 else hard
        next_totals[total] = next_totals.get(total, 0.0) + chance
    busts = max(1 - natural - float(finals.sum()), 0.0)
    return Odds(dict(enumerate(finals.tolist(), start=17)), natural, busts, next_totals)


def _arrays(position: Position) -> tuple[Dealer, Ints, Ints]:
    held = np.bincount([card.points - 1 for card in position.hand.cards], minlength=10)
    return Dealer(position.table.rules, position.upcard.points), held, np.array(position.unseen)
