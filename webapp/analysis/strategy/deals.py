"""The 55 hands of two cards that can be dealt. Arrays here have them along their first axis."""

from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from webapp.analysis.solver import draws
from webapp.analysis.solver.dealer import natural_chance
from webapp.analysis.solver.draws import ACE, NEXT, TEN, Flags, Floats, Ints, Shoes
from webapp.analysis.solver.playing import Policy
from webapp.analysis.solver.prospects import Dealer, Prospects
from webapp.analysis.solver.splits import Split, split_values
from webapp.analysis.solver.suits import suit_bonuses
from webapp.analysis.strategy.cells import row_of
from webapp.engine.cards import DECK
from webapp.engine.hands import Hand
from webapp.engine.legal import legal_moves
from webapp.engine.round import Move, round_with
from webapp.engine.rules import Rules
from webapp.engine.tables import Table

# (55, 2): each deal's cards, the lower first. (55, 10): their count. (55,): their draw.
CARDS: Ints = np.array(list(combinations_with_replacement(range(1, 11), 2)))
HELD: Ints = np.array([draws.one(first) + draws.one(second) for first, second in CARDS])
DRAWS: Ints = NEXT[NEXT[0, CARDS[:, 0] - 1], CARDS[:, 1] - 1]
HANDS = [Hand((DECK[first - 1], DECK[second - 1])) for first, second in CARDS]
ROWS_DEALT = [row_of(hand) for hand in HANDS]
IS_NATURAL: Flags = np.array([hand.is_natural for hand in HANDS])
# The deal that is a pair of each card.
PAIRS = {first: deal for deal, (first, second) in enumerate(CARDS.tolist()) if first == second}


def deal_chances(shoe: Shoes, upcard: int) -> Floats:
    """The chance (55,) of this upcard together with each deal."""
    orders = np.where(CARDS[:, 0] == CARDS[:, 1], 1, 2)
    chances: Floats = orders * draws.chance_in_order(shoe, HELD + draws.one(upcard))
    return chances


def with_card(card: int) -> Ints:
    """The deals (10,) that are this card with each second card."""
    return np.flatnonzero(HELD[:, card - 1])


@lru_cache(maxsize=8)
def _legal(rules: Rules, against_an_ace: bool, is_split: bool) -> list[tuple[Move, ...]]:
    """Each deal's legal moves. No rule tells one upcard from another, unless it is an ace."""
    table, upcard = Table("", "", rules), DECK[(ACE if against_an_ace else TEN) - 1]
    # With its higher card first, only a pair of aces is a split ace.
    hands = [Hand(hand.cards[::-1], is_split=is_split) for hand in HANDS]
    return [legal_moves(round_with(table, (hand,) * (1 + is_split), upcard)) for hand in hands]


class Deals:
    """Every deal against one upcard, from one shoe. Values are times [play goes on]."""

    def __init__(self, rules: Rules, upcard: int, shoe: Shoes) -> None:
        self.dealer = Dealer(rules, upcard)
        bonuses = suit_bonuses(self.dealer.payoffs)
        self.prospects = Prospects(self.dealer, (), shoe - draws.one(upcard), bonuses)
        self.chances = deal_chances(shoe, upcard)
        self.goes_on = self.prospects.goes_on[DRAWS]
        # Whether a hand's first stake is free, for each kind of hand that this table has.
        self.stakes = [False, True] if any(self.dealer.payoffs.splits_free) else [False]

    def legal(self, is_free: bool = False) -> list[tuple[Move, ...]]:
        return _legal(self.dealer.rules, self.dealer.upcard == ACE, is_split=is_free)

    def frequencies(self, is_free: bool) -> Floats:
        """How often (55,) each two cards come: as dealt, or on the first free split hand."""
        if not is_free:
            return self.chances
        found = np.zeros(len(DRAWS))
        for card, deal in PAIRS.items():
            splits = self.chances[deal] * self.dealer.payoffs.splits_free[card - 1]
            found[with_card(card)] += splits * self.prospects.chances[DRAWS[deal]]
        return found

    def splits(self, card: int, ways: list[dict[bool, Policy]]) -> list[list[float]]:
        """For each way to play, which has a policy for each of `stakes`: the value for each."""
        hands, adds_free = draws.added_to([card]), self.dealer.payoffs.splits_free[card - 1]
        policies = [{is_free: each.at(hands) for is_free, each in way.items()} for way in ways]
        splits = [Split(way[is_free], way[adds_free]) for way in policies for is_free in way]
        shoe, most = self.prospects.shoes[DRAWS[PAIRS[card]]], self.dealer.rules.most_hands
        values = iter(split_values(self.dealer, card, shoe, most, splits, self.prospects.bonuses))
        return [[next(values) for _ in way] for way in ways]

    def result(self, values: Floats) -> float:
        """This upcard's part of a round's expected result, if the deals have these values."""
        usually, against_natural = self.dealer.payoffs.natural
        matched = natural_chance(self.prospects.shoes[DRAWS], self.dealer.upcard)
        natural = usually * (1 - matched) + against_natural * matched
        return float(self.chances @ np.where(IS_NATURAL, natural, values - (1 - self.goes_on)))
