"""One round's results: under the chart off the top of a shoe, or for a counter at some count.

For each deal, the dealer's total and the player's are found apart, from the shoe less those three
cards. Split hands are independent given the dealer's total. The mean is then set to the exact edge.
"""

import math
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

import numpy as np

from webapp import gate
from webapp.analysis.counter.curves import shoe_at
from webapp.analysis.counter.plays import Play, chart_at, insures
from webapp.analysis.risk.results import Results
from webapp.analysis.solver.dealer import natural_chance
from webapp.analysis.solver.draws import ACE, Flags, Floats, Ints
from webapp.analysis.solver.payoffs import Payoffs
from webapp.analysis.solver.prospects import Dealer
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import Cell
from webapp.analysis.strategy.columns import Entries, hits_by_total
from webapp.analysis.strategy.deals import CARDS, HANDS, HELD, ROWS_DEALT, deal_chances, with_card
from webapp.engine.payouts import natural_takes_all
from webapp.engine.round import Move
from webapp.engine.rules import Rules
from webapp.engine.wagers import insurance_value

# What dealing to a cut card adds to the house edge at one deck. It is fitted to simulation.
_CUT_CARD_EFFECT = 0.0012
# The dealer's last end in `Payoffs.played`.
_NATURAL = -1
# (32, 2, 7), by the total with aces as 1 and by whether the hand holds an ace: where it ends.
_ENDS = np.eye(7)[np.clip([[low - 16, low - 16 + 10 * (low <= 11)] for low in range(32)], 0, 6)]
# A deal is played in one of three ways: it stands, it hits and plays on, or it doubles.
_WAYS = {Move.STAND: 0, Move.HIT: 1, Move.DOUBLE: 2}
_HARD_TOTALS, _HAS_ACE = CARDS.sum(axis=1), (CARDS[:, 0] == ACE).astype(int)


@lru_cache(maxsize=charts.MOST_CHARTS)
def round_results(rules: Rules) -> Results:
    """A round's results under the chart, from a full shoe."""
    return results_at(rules, (), 0).with_mean(-charts.chart_without_waiting(rules).edge)


def results_at(rules: Rules, plays: tuple[Play, ...], true_count: float) -> Results:
    """A round's results with these plays, from a typical shoe. The mean is only approximate."""
    chart, chances = charts.chart_without_waiting(rules), defaultdict[float, float](float)
    shoe, floored = shoe_at(rules, true_count), math.floor(true_count)
    lost, won = insurance_value(0), insurance_value(1)
    with gate.piece():
        moves = chart_at(plays, chart, floored)
        for upcard, column in chart.columns.items():
            entries = {
                row: replace(entry, moves=moves[Cell(row, upcard)])
                for row, entry in column.entries.items()
            }
            is_insured = upcard == ACE and insures(plays, floored)
            for net, usually, against_natural in _Upcard(rules, upcard, entries, shoe).results():
                chances[round(net + is_insured * lost, 9)] += usually
                chances[round(net + is_insured * won, 9)] += against_natural
    # The transforms leave rounding where a result cannot happen.
    nets, shares = np.array(sorted(item for item in chances.items() if item[1] > 1e-12)).T
    return Results(nets, shares / shares.sum())


def cut_card_effect(rules: Rules) -> float:
    """What a cut card adds to the house edge: a shoe that turns poor deals more rounds."""
    return 0.0 if rules.shuffles_every_round else _CUT_CARD_EFFECT / rules.decks


def shoe_edge(rules: Rules) -> float:
    """The player's mean result under the chart, per unit bet, through whole shoes."""
    return round_results(rules).mean - cut_card_effect(rules)


@lru_cache(maxsize=1)
def _transforms(payoffs: Payoffs) -> tuple[Floats, Floats, Floats]:
    """The nets (17,) of a box, their Fourier transforms (3, 7, 7 * 17) by way and by both ends, and
    the inverse (17, 17). Independent hands' transforms multiply. Other odds make more than 17 nets.
    """
    parts = next(n for n in range(1, 101) if not (n * payoffs.played % 1).any())
    played = parts * payoffs.played
    # The most that four doubled hands win or lose.
    most = 8 * abs(played).max()
    nets = np.arange(-most, most + 1)
    by_way = np.exp(2j * np.pi * np.outer([played, played, 2 * played], nets) / len(nets))
    inverse = np.exp(-2j * np.pi * np.outer(nets, nets) / len(nets))
    return nets / parts, by_way.reshape(3, 7, -1), inverse


class _Upcard:
    """The deals against one upcard. An array's first axis is the 55 deals."""

    def __init__(self, rules: Rules, upcard: int, entries: Entries, shoe: Floats) -> None:
        self.rules, self.moves = rules, [entries[row].moves for row in ROWS_DEALT]
        self.dealt = deal_chances(shoe, upcard)
        self.shoes = shoe - HELD - np.eye(10)[upcard - 1]
        dealer = Dealer(rules, upcard)
        self.payoffs, finals = dealer.payoffs, dealer.final_totals(self.shoes)
        natural = natural_chance(self.shoes, upcard)
        # (55, 7)
        self.dealer = np.vstack([finals, 1 - natural - finals.sum(axis=0), natural]).T
        self.nets, by_way, self.inverse = _transforms(self.payoffs)
        waves = _ends(self.shoes, hits_by_total(entries)) @ by_way
        # (3, 55, 7, 17), by the way in which a deal is played.
        self.waves: Floats = waves.reshape(3, *self.dealer.shape, -1)

    def results(self) -> list[tuple[float, float, float]]:
        """Each net, and its chance with this upcard: without a dealer natural, and with one."""
        first = [moves[0] for moves in self.moves]
        natural, waves = self.dealer[:, _NATURAL], self._waves(first, np.arange(len(HANDS)))
        found, is_played, payoffs = [], np.ones(len(HANDS)), self.payoffs
        for deal, (hand, move) in enumerate(zip(HANDS, first, strict=True)):
            if hand.is_natural or move is Move.SURRENDER:
                is_played[deal] = 0
                usually, against_natural = payoffs.natural if hand.is_natural else payoffs.surrender
                found.append((usually, self.dealt[deal] * (1 - natural[deal]), 0.0))
                found.append((against_natural, 0.0, self.dealt[deal] * natural[deal]))
            elif move is Move.SPLIT:
                waves[deal] = self._split(deal)
        if not natural_takes_all(self.rules):
            waves[:, _NATURAL] = self.waves[_WAYS[Move.STAND], :, _NATURAL]
        weights = (self.dealt * is_played)[:, None] * self.dealer
        # (7, 17), by the dealer's end and the net.
        whole = (np.einsum("de,den->en", weights, waves) @ self.inverse).real / len(self.nets)
        columns = self.nets.tolist(), whole[:_NATURAL].sum(axis=0), whole[_NATURAL]
        return [*found, *zip(*columns, strict=True)]

    def _waves(self, moves: list[Move], deals: Ints) -> Floats:
        """The transforms (deals, 7, 17) of these moves' nets, for each end of the dealer's hand."""
        return self.waves[[_WAYS.get(move, 0) for move in moves], deals]

    def _split(self, deal: int) -> Floats:
        rules, card, shoe = self.rules, int(CARDS[deal, 0]), self.shoes[deal]
        deals = with_card(card)
        hands = self._waves([self._after_split(card, each) for each in deals.tolist()], deals)
        is_other = np.arange(1, 11) != card
        unpaired: Floats = np.tensordot(shoe * is_other, hands, 1) / (shoe @ is_other)
        most = rules.most_hands if card != ACE or rules.resplit_aces else 2

        # By the number of hands, and how many have their second cards: the transform of the rest.
        rest: dict[tuple[int, int], Floats] = {}
        for count in range(most, 1, -1):
            rest[count, count] = np.ones_like(unpaired)
            for settled in reversed(range(count)):
                pairs = (shoe[card - 1] - count + 2) / (shoe.sum() - count + 2 - settled)
                after = rest[count, settled + 1]
                again = rest[count + 1, settled] if count < most else hands[card - 1] * after
                rest[count, settled] = pairs * again + (1 - pairs) * unpaired * after
        return rest[2, 0]

    def _after_split(self, card: int, deal: int) -> Move:
        rules, moves = self.rules, self.moves[deal]
        if card == ACE:
            return moves[-1] if rules.hit_split_aces else Move.STAND
        return Move.DOUBLE if rules.double_after_split and Move.DOUBLE in moves else moves[-1]


def _ends(shoes: Floats, hits: Flags) -> Floats:
    """How each deal ends (3, 55, 7), when it is played in each of the three ways.

    `hits` is by whether a total is soft, and by the total.
    """
    draws, deals = shoes / shoes.sum(axis=1, keepdims=True), np.arange(len(HANDS))
    # (32, 2, 55, 7), by the total with aces as 1, and by whether the hand holds an ace.
    standing = np.broadcast_to(_ENDS[:, :, None], (32, 2, len(HANDS), 7))
    playing = standing.copy()

    cards = np.arange(1, 11)
    for hard in range(20, 2, -1):
        for has_ace in (0, 1):
            is_soft = int(has_ace and hard <= 11)
            if hits[is_soft, hard + 10 * is_soft]:
                playing[hard, has_ace] = np.einsum(
                    "dc,cde->de", draws, playing[hard + cards, has_ace | (cards == ACE)]
                )
    third = _HARD_TOTALS[:, None] + cards, _HAS_ACE[:, None] | (cards == ACE), deals[:, None]
    drawn = [np.einsum("dc,dce->de", draws, ends[third]) for ends in (playing, standing)]
    return np.stack([standing[_HARD_TOTALS, _HAS_ACE, deals], *drawn])
