"""One box's results against one upcard, together with how the dealer's hand ends.

For each deal, the dealer's total and the player's are found apart, from the shoe less those three
cards. Split hands are independent given the dealer's total.
"""

from typing import NamedTuple

import numpy as np

from webapp.analysis.risk.finishes import finishes_of
from webapp.analysis.solver.dealer import natural_chance
from webapp.analysis.solver.draws import ACE, Floats, Ints
from webapp.analysis.solver.hands import hand_of
from webapp.analysis.solver.prospects import Dealer
from webapp.analysis.strategy.deals import CARDS, DRAWS, HELD, IS_NATURAL, deal_chances, with_card
from webapp.analysis.strategy.entries import Entries, policy_of, row_in
from webapp.engine.hands import Unit
from webapp.engine.payouts import natural_takes_all
from webapp.engine.round import Move
from webapp.engine.rules import Rules

# The last end of the dealer's hand, after their final totals and a bust.
NATURAL = -1
# A deal is played in one of three ways: it stands, it hits and plays on, or it doubles.
_WAYS = {Move.STAND: 0, Move.HIT: 1, Move.DOUBLE: 2}
# Four doubled hands take seven bets more than the first.
MOST_SPARE = 7
# Each deal in mixed suits, by whether its stake is free.
_HANDS = {
    is_free: [Unit(is_free).on(hand_of(draw)) for draw in DRAWS.tolist()]
    for is_free in (False, True)
}


class AgainstAnUpcard:
    """The deals against one upcard. An array's first axis is the 55 deals."""

    def __init__(self, rules: Rules, upcard: int, entries: Entries, shoe: Floats) -> None:
        self.rules, self.entries = rules, entries
        self.dealt = deal_chances(shoe, upcard)
        self.shoes = shoe - HELD - np.eye(10)[upcard - 1]
        dealer = Dealer(rules, upcard)
        self.payoffs, finals = dealer.payoffs, dealer.final_totals(self.shoes)
        natural = natural_chance(self.shoes, upcard)
        # (55, ends)
        self.dealer = np.vstack([finals, 1 - natural - finals.sum(axis=0), natural]).T
        self.finishes = finishes_of(self.payoffs)
        # By whether the stake is free: each deal's moves.
        self.moves = {
            is_free: [entries[row_in(entries, hand)].moves for hand in _HANDS[is_free]]
            for is_free in {False, any(self.payoffs.splits_free)}
        }
        self._known_waves: dict[tuple[bool, bool], Floats] = {}

    def results(self, spare: int = MOST_SPARE) -> tuple[Floats, Floats]:
        """The nets, and the chance (ends, nets) of this upcard with each dealer's end and net.

        The chips cover so many `spare` bets, for doubles and splits.
        """
        deals = np.arange(len(DRAWS))
        first = [
            next(move for move in moves if spare or not self.takes_chips(deal, move))
            for deal, moves in enumerate(self.moves[False])
        ]
        waves = self.waves_of(first, deals, is_free=False, may_double=spare > 0)
        weights = self.dealt[:, None] * self.dealer
        surrenders = np.array([move is Move.SURRENDER for move in first]) & ~IS_NATURAL
        for deal in [deal for deal, move in enumerate(first) if move is Move.SPLIT]:
            left = spare - self.takes_chips(deal, Move.SPLIT)
            waves[deal] = _Split(self, deal).rest(hands=2, played=0, spare=left)
        if not natural_takes_all(self.rules):
            waves[:, NATURAL] = self._waves(False, False)[_WAYS[Move.STAND], :, NATURAL]
        is_played = ~(surrenders | IS_NATURAL)
        played = np.einsum("de,den->en", weights[is_played], waves[is_played])
        # A natural and a surrender each have two nets: without a dealer natural, and with one.
        by_end = np.eye(2)[[0] * (len(played) - 1) + [1]]
        unplayed = [
            weights[each].sum(axis=0)[:, None] * by_end for each in (IS_NATURAL, surrenders)
        ]
        nets = np.array([*self.finishes.nets, *self.payoffs.natural, *self.payoffs.surrender])
        return nets, np.hstack([(played @ self.finishes.inverse).real, *unplayed])

    def takes_chips(self, deal: int, move: Move) -> bool:
        if move is Move.SPLIT:
            return not self.payoffs.splits_free[CARDS[deal, 0] - 1]
        return move is Move.DOUBLE and not self.payoffs.doubles_free[DRAWS[deal]]

    def waves_of(self, moves: list[Move], deals: Ints, is_free: bool, may_double: bool) -> Floats:
        """The transforms (deals, ends, nets) of these first moves. A hit may lead to a double."""
        waves = self._waves(is_free, may_double and self.payoffs.doubles_late)
        return waves[[_WAYS.get(move, 0) for move in moves], deals]

    def _waves(self, is_free: bool, doubles_late: bool) -> Floats:
        """(3, 55, ends, nets), by the way in which a deal is played."""
        if (key := (is_free, doubles_late)) not in self._known_waves:
            policy = policy_of(self.entries, is_free)
            chances = self.finishes.of_deals(self.shoes, policy, doubles_late)
            self._known_waves[key] = np.tensordot(chances, self.finishes.waves, 1)
        return self._known_waves[key]


class _SplitHand(NamedTuple):
    """Each transform (2, ends, nets) is for a second card that makes no pair, and one that does."""

    without_chips: Floats
    # With chips: the share of hands that take no more of them, and the share that double.
    as_staked: Floats
    doubled: Floats


class _Split:
    """One pair's hands, which are played from the left. A transform's shape is (ends, nets)."""

    def __init__(self, against: AgainstAnUpcard, deal: int) -> None:
        rules, card, shoe = against.rules, int(CARDS[deal, 0]), against.shoes[deal]
        self.most = rules.most_hands if card != ACE or rules.resplit_aces else 2
        self.pairing_cards, self.cards = shoe[card - 1], shoe.sum()
        self.price = int(against.takes_chips(deal, Move.SPLIT))
        self.first = _split_hand(against, card, shoe, is_free=False)
        self.others = self.first if self.price else _split_hand(against, card, shoe, is_free=True)
        self._known: dict[tuple[int, int, int], Floats] = {}

    def rest(self, hands: int, played: int, spare: int) -> Floats:
        """The transform of the hands that are still to be played, with chips for so many bets."""
        if played == hands:
            return np.ones(self.first.doubled.shape[1:])
        state = hands, played, min(spare, 2 * self.most - hands - played)
        if state not in self._known:
            self._known[state] = self._work_out(*state)
        return self._known[state]

    def _work_out(self, hands: int, played: int, spare: int) -> Floats:
        pairs = (self.pairing_cards - hands + 2) / (self.cards - hands + 2 - played)
        hand, after = self.others if played else self.first, self.rest(hands, played + 1, spare)
        if spare:
            poorer = self.rest(hands, played + 1, spare - 1)
            unpaired, paired = hand.as_staked * after + hand.doubled * poorer
        else:
            unpaired, paired = hand.without_chips * after
        if spare >= self.price and hands < self.most:
            paired = self.rest(hands + 1, played, spare - self.price)
        whole: Floats = pairs * paired + (1 - pairs) * unpaired
        return whole


def _split_hand(against: AgainstAnUpcard, card: int, shoe: Floats, is_free: bool) -> _SplitHand:
    deals, payoffs = with_card(card), against.payoffs
    charted = [against.moves[is_free][each] for each in deals.tolist()]
    may_hit, may_double = (payoffs.allows(move, card) for move in (Move.HIT, Move.DOUBLE))
    doubles = may_double[DRAWS[deals]] & [Move.DOUBLE in moves for moves in charted]
    pays = doubles & ~payoffs.doubles_free[DRAWS[deals]]
    unpaid = [
        Move.DOUBLE if is_a_free_double else moves[-1] if draws_on else Move.STAND
        for moves, is_a_free_double, draws_on in zip(
            charted, doubles & ~pays, may_hit[DRAWS[deals]], strict=True
        )
    ]
    is_pair = np.arange(1, 11) == card
    # (2, 10): how likely each second card is, given that it makes no pair, and that it does.
    seconds = np.array([shoe * ~is_pair / (shoe @ ~is_pair), is_pair])

    def mixed(shares: Floats, moves: list[Move], has_chips: bool) -> Floats:
        waves = against.waves_of(moves, deals, is_free, has_chips and bool(may_double.any()))
        return np.tensordot(shares, waves, 1)

    return _SplitHand(
        mixed(seconds, unpaid, has_chips=False),
        mixed(seconds * ~pays, unpaid, has_chips=True),
        mixed(seconds * pays, [Move.DOUBLE] * len(deals), has_chips=True),
    )
