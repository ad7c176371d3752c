"""One box's results against one upcard, together with how the dealer's hand ends.

For each deal, the dealer's total and the player's are found apart, from the shoe less those three
cards. Split hands are independent given the dealer's total.
"""

from functools import lru_cache

import numpy as np

from webapp.analysis.solver.dealer import natural_chance
from webapp.analysis.solver.draws import ACE, Flags, Floats, Ints
from webapp.analysis.solver.payoffs import Payoffs
from webapp.analysis.solver.prospects import Dealer
from webapp.analysis.strategy.columns import Entries, hits_by_total
from webapp.analysis.strategy.deals import (
    CARDS,
    HANDS,
    HELD,
    IS_NATURAL,
    ROWS_DEALT,
    deal_chances,
    with_card,
)
from webapp.engine.payouts import natural_takes_all
from webapp.engine.round import Move
from webapp.engine.rules import Rules

# The dealer's last end in `Payoffs.played`.
NATURAL = -1
# (32, 2, 7), by the total with aces as 1 and by whether the hand holds an ace: where it ends.
_ENDS = np.eye(7)[np.clip([[low - 16, low - 16 + 10 * (low <= 11)] for low in range(32)], 0, 6)]
# A deal is played in one of three ways: it stands, it hits and plays on, or it doubles.
_WAYS = {Move.STAND: 0, Move.HIT: 1, Move.DOUBLE: 2}
_HARD_TOTALS, _HAS_ACE = CARDS.sum(axis=1), (CARDS[:, 0] == ACE).astype(int)
# Four doubled hands take seven bets more than the first.
MOST_SPARE = 7
_STAKING = (Move.DOUBLE, Move.SPLIT)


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


class AgainstAnUpcard:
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

    def results(self, spare: int = MOST_SPARE) -> tuple[Floats, Floats]:
        """The nets (21,), and the chance (7, 21) of this upcard with each dealer's end and net.

        The chips cover so many `spare` bets, for doubles and splits.
        """
        first = [next(m for m in moves if spare or m not in _STAKING) for moves in self.moves]
        waves, weights = (
            self.waves_of(first, np.arange(len(HANDS))),
            self.dealt[:, None] * self.dealer,
        )
        surrenders = np.array([move is Move.SURRENDER for move in first]) & ~IS_NATURAL
        for deal, move in enumerate(first):
            if move is Move.SPLIT:
                waves[deal] = _Split(self, deal).rest(hands=2, played=0, spare=spare - 1)
        if not natural_takes_all(self.rules):
            waves[:, NATURAL] = self.waves[_WAYS[Move.STAND], :, NATURAL]
        is_played = ~(surrenders | IS_NATURAL)
        played = np.einsum("de,den->en", weights[is_played], waves[is_played]) @ self.inverse
        # A natural and a surrender each have two nets: without a dealer natural, and with one.
        by_end = np.eye(2)[[0] * 6 + [1]]
        unplayed = [
            weights[deals].sum(axis=0)[:, None] * by_end for deals in (IS_NATURAL, surrenders)
        ]
        nets = np.array([*self.nets, *self.payoffs.natural, *self.payoffs.surrender])
        return nets, np.hstack([played.real / len(self.nets), *unplayed])

    def waves_of(self, moves: list[Move], deals: Ints) -> Floats:
        """The transforms (deals, 7, 17) of these moves' nets, for each end of the dealer's hand."""
        return self.waves[[_WAYS.get(move, 0) for move in moves], deals]


class _Split:
    """One pair's hands, which are played from the left. Each transform has the shape (7, 17)."""

    def __init__(self, against: AgainstAnUpcard, deal: int) -> None:
        rules, card, shoe = against.rules, int(CARDS[deal, 0]), against.shoes[deal]
        self.most = rules.most_hands if card != ACE or rules.resplit_aces else 2
        self.pairing_cards, self.cards = shoe[card - 1], shoe.sum()
        deals = with_card(card)
        charted = [against.moves[each] for each in deals.tolist()]
        stands = card == ACE and not rules.hit_split_aces
        plain = against.waves_of([Move.STAND if stands else each[-1] for each in charted], deals)
        may_double = card != ACE and rules.double_after_split
        doubles = np.array([may_double and Move.DOUBLE in each for each in charted])
        is_pair = np.arange(1, 11) == card
        # (2, 10): how likely each second card is, given that it makes no pair, and that it does.
        seconds = np.array([shoe * ~is_pair / (shoe @ ~is_pair), is_pair])
        # Each is (2, 7, 17), by the same. One hand with no chips to double and, with them, the
        # share of hands that do not double, and the share that do.
        self.without_chips = np.tensordot(seconds, plain, 1)
        self.undoubled = np.tensordot(seconds * ~doubles, plain, 1)
        self.doubled = np.tensordot(seconds * doubles, against.waves[_WAYS[Move.DOUBLE], deals], 1)
        self._known: dict[tuple[int, int, int], Floats] = {}

    def rest(self, hands: int, played: int, spare: int) -> Floats:
        """The transform of the hands that are still to be played, with chips for so many bets."""
        if played == hands:
            return np.ones(self.doubled.shape[1:])
        state = hands, played, min(spare, 2 * self.most - hands - played)
        if state not in self._known:
            self._known[state] = self._work_out(*state)
        return self._known[state]

    def _work_out(self, hands: int, played: int, spare: int) -> Floats:
        pairs = (self.pairing_cards - hands + 2) / (self.cards - hands + 2 - played)
        after = self.rest(hands, played + 1, spare)
        if spare:
            poorer = self.rest(hands, played + 1, spare - 1)
            unpaired, paired = self.undoubled * after + self.doubled * poorer
        else:
            unpaired, paired = self.without_chips * after
        if spare and hands < self.most:
            paired = self.rest(hands + 1, played, spare - 1)
        whole: Floats = pairs * paired + (1 - pairs) * unpaired
        return whole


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
