"""`engine.payouts` as arrays, by how a hand ends and how the dealer's does."""

from functools import lru_cache

import numpy as np

from webapp.analysis.solver.dealer import FINAL_TOTALS
from webapp.engine import payouts
from webapp.engine.cards import DECK, read_cards
from webapp.engine.hands import Hand, Outcome
from webapp.engine.rules import Rules

# One hand stands for each end: a total from 16 to 24, a natural, or a surrender.
_TOTAL = {n: Hand((*read_cards("KS 4S"), DECK[n - 15])) for n in range(16, 25)}
_NATURAL, _SURRENDERED = Hand(read_cards("AS KS")), Hand(outcome=Outcome.SURRENDER)
_HANDS = [*[_TOTAL[n] for n in range(16, 23)], _NATURAL, _SURRENDERED]
_DEALERS = [*[_TOTAL[n] for n in (*FINAL_TOTALS, 24)], _NATURAL]


class Payoffs:
    """Net results for each unit staked."""

    def __init__(self, rules: Rules) -> None:
        outcomes = [[payouts.judge(rules, hand, dealer) for dealer in _DEALERS] for hand in _HANDS]
        nets = np.array([[payouts.pays(rules, each) for each in row] for row in outcomes], float)
        # (7, 7): 16 or less, 17 to 21 or a bust, against FINAL_TOTALS, a bust or a natural.
        self.played = nets[:-2]
        # Each is a pair: against no dealer natural, and against one.
        self.natural, self.surrender = nets[-2:, -2:].tolist()
        # (6, 1): what standing returns, stake included, if the dealer busts.
        self.on_a_bust = 1 + nets[:6, -2:-1]
        # (6, 5): how much less it returns against each of FINAL_TOTALS.
        self.taken_back = nets[:6, -2:-1] - nets[:6, :-2]


payoffs_of = lru_cache(maxsize=256)(Payoffs)
