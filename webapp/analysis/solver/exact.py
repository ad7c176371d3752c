"""The one evaluation: what each legal move in a position is worth."""

from dataclasses import dataclass

import numpy as np

from webapp import gate
from webapp.analysis.position import Position
from webapp.analysis.solver import draws
from webapp.analysis.solver.dealer import natural_chance
from webapp.analysis.solver.draws import NEXT, Floats, Ints
from webapp.analysis.solver.playing import Playing, doubled_values
from webapp.analysis.solver.prospects import Dealer, Prospects
from webapp.analysis.solver.splits import Split, split_values
from webapp.analysis.solver.suits import Bonuses, suit_bonuses
from webapp.engine.hands import Hand
from webapp.engine.round import Move
from webapp.engine.wagers import insurance_value

Values = dict[Move, float]


@dataclass(frozen=True)
class Odds:
    """Chances, given that no peek has ended the round."""

    # By the dealer's total, if the player draws no more. A 22 is among them where it is no bust.
    dealer_totals: dict[int, float]
    dealer_natural: float
    dealer_busts: float
    # By the hand's total after one more card.
    next_totals: dict[int, float]
    # By that card's points.
    next_cards: dict[int, float]

    @property
    def hit_busts(self) -> float:
        return sum(chance for total, chance in self.next_totals.items() if total > 21)


def move_values(position: Position) -> Values:
    """The expected result of each legal move, per unit of the first bet."""
    if Move.INSURE in position.legal:
        return {Move.INSURE: insurance_value(ten_share(position)), Move.DECLINE: 0.0}
    dealer, held, unseen = _arrays(position)
    hand, bonuses = position.hand, suit_bonuses(dealer.payoffs, position.hand.cards, position.gone)
    if Move.SPLIT in position.legal:
        # A split is heavy work. Any other hand takes no longer than drawing a page.
        with gate.piece():
            return _with_a_split(position, bonuses)
    prospects = Prospects(dealer, held, unseen, bonuses)
    if hand.is_doubled:
        values = {move: value[0] for move, value in doubled_values(prospects).items()}
    else:
        values = Playing(prospects, hand.is_free, split_card=_split_card(hand)).values(0)
    return _as_seen(position, prospects, values, 0)


def _with_a_split(position: Position, unsplit: Bonuses) -> Values:
    """Value a pair's moves. Prospects from one of its cards give the split's policies too."""
    dealer, (card, _), unseen = _arrays(position)
    hand, payoffs, draw = position.hand, dealer.payoffs, NEXT[0, card - 1]
    one, other = (suit_bonuses(payoffs, (each,), position.gone) for each in hand.cards)
    bonuses = {key: (one[key] + other[key]) / 2 for key in one}
    prospects = Prospects(dealer, [card], unseen + draws.one(card), bonuses | unsplit)
    stakes = hand.is_free, payoffs.splits_free[card - 1]
    playing = {each: Playing(prospects, each, split_card=_split_card(hand)) for each in set(stakes)}
    policies = {is_free: each.best_policy() for is_free, each in playing.items()}
    most_hands = dealer.rules.most_hands - position.hands + 1
    split = Split(*[policies[is_free] for is_free in stakes])
    [value] = split_values(dealer, card, unseen, most_hands, [split], bonuses)
    values = playing[hand.is_free].values(draw) | {Move.SPLIT: np.array(value)}
    return _as_seen(position, prospects, values, draw)


def _split_card(hand: Hand) -> int:
    """The points of the card that was split, or 0 for a hand that was not split."""
    return hand.cards[0].points * hand.is_split


def _as_seen(
    position: Position, prospects: Prospects, values: dict[Move, Floats], draw: int
) -> Values:
    goes_on = float(prospects.goes_on[draw])
    return {move: prospects.dealer.as_seen(float(values[move]), goes_on) for move in position.legal}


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
        chances *= dealer.no_natural(np.maximum(unseen - one_more, 0)) / (1 - natural)
        finals, natural = finals / (1 - natural), 0.0

    next_totals: dict[int, float] = {}
    next_cards = dict(enumerate(chances.tolist(), start=1))
    for card, chance in next_cards.items():
        hard = sum(held) + card
        total = hard + 10 if draws.ACE in (*held, card) and hard <= 11 else hard
        next_totals[total] = next_totals.get(total, 0.0) + chance
    busts = max(1 - natural - float(finals.sum()), 0.0)
    return Odds(dict(enumerate(finals.tolist(), start=17)), natural, busts, next_totals, next_cards)


def _arrays(position: Position) -> tuple[Dealer, list[int], Ints]:
    held = [card.points for card in position.hand.cards]
    return Dealer(position.table.rules, position.upcard.points), held, np.array(position.unseen)
