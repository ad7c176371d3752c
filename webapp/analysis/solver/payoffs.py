"""`engine.payouts` and `engine.legal` as arrays, over every hand that is not bust."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np

from webapp.analysis.solver.draws import ACE, SIZES, Flags, Floats
from webapp.analysis.solver.hands import END_OF, ENDS, STAGE_OF, STAGES, hand_of
from webapp.engine import legal, payouts
from webapp.engine.cards import DECK, read_cards
from webapp.engine.hands import Hand, Outcome, Unit
from webapp.engine.round import Move, round_with
from webapp.engine.rules import Rules
from webapp.engine.tables import Table

_NATURAL, _SURRENDERED = Hand(read_cards("AS KS"), 1), Hand(stake=1, outcome=Outcome.SURRENDER)
# The dealer's 17 to 22, and a 24 that stands for every higher total.
_DEALERS = [Hand((*read_cards("KS 4S"), DECK[total - 15])) for total in (*range(17, 23), 24)]
_ENDS, _STAGES = list(map(hand_of, ENDS)), list(map(hand_of, STAGES))


class Returns:
    """What one unit returns, itself included if it is real. Against a natural that is nothing."""

    def __init__(self, by_end: Floats) -> None:
        # (ends, dealer's ends): against each of the dealer's final totals, and then a bust.
        self.by_end = by_end
        # (ends,): if the dealer busts.
        self.on_a_bust: Floats = by_end[:, -1].copy()
        # (totals, ends): how much less it is against each of those totals.
        self.taken_back: Floats = (by_end[:, -1:] - by_end[:, :-1]).T.copy()


class Payoffs:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        # (draws,): whether the hand has a decision to make, and whether a double on it is free.
        self.is_open = _by_end(not legal.is_done(rules, hand) for hand in _ENDS)
        self.doubles_free = _by_stage(legal.is_free(rules, hand, Move.DOUBLE) for hand in _STAGES)
        self.splits_free = [legal.is_free(rules, Hand((c, c)), Move.SPLIT) for c in DECK[:10]]
        self._allowed: dict[tuple[Move, int], Flags] = {}

        stakes = {False, bool(self.doubles_free.any()), any(self.splits_free)}
        units = [Unit(is_free, is_doubled) for is_free in stakes for is_doubled in (False, True)]
        nets = {unit: self.nets(map(unit.on, _ENDS)) for unit in units}
        # The dealer's totals that are told apart. Every higher one is just a bust.
        is_22_a_bust = all((each[:, -2] == each[:, -1]).all() for each in nets.values())
        self.totals = range(17, 22 if is_22_a_bust else 23)
        # Units that are paid alike share one object, so that the solver values them once.
        alike: dict[bytes, Returns] = {}
        self.returns: dict[Unit, Returns] = {}
        for unit, each in nets.items():
            by_end = each[:, [*range(len(self.totals)), -1]] + (not unit.is_free)
            self.returns[unit] = alike.setdefault(by_end.tobytes(), Returns(by_end))
        # Each is a pair: against no dealer natural, and against one.
        unplayed = self.nets([_NATURAL, _SURRENDERED], [_DEALERS[0], _NATURAL])
        self.natural, self.surrender = unplayed.tolist()
        # (draws,): whether the dealer's total matters to the hand.
        self.is_contested = _by_end(map(any, self.returns[Unit()].taken_back.T))
        # The draws whose pay depends on their suits.
        in_spades = self.wins([hand_of(draw, "S") for draw in ENDS])
        self.suited = [ENDS[end] for end in np.flatnonzero(nets[Unit()][:, -1] != in_spades)]

    def nets(self, hands: Iterable[Hand], dealers: list[Hand] = _DEALERS) -> Floats:
        """The net result (hands, dealers) of each hand against each of the dealer's."""

        def net(hand: Hand, dealer: Hand) -> float:
            return float(payouts.net(self.rules, hand, payouts.judge(self.rules, hand, dealer)))

        return np.array([[net(hand, dealer) for dealer in dealers] for hand in hands])

    def wins(self, hands: Iterable[Hand]) -> list[float]:
        """What each hand wins if the dealer busts."""
        return [float(net) for net in self.nets(hands, _DEALERS[-1:])[:, 0]]

    @cached_property
    def doubles_late(self) -> bool:
        """Whether a hand may be doubled after a hit."""
        return bool(self.allows(Move.DOUBLE)[SIZES > 2].any())

    @cached_property
    def rescues(self) -> bool:
        """Whether a doubled hand may be surrendered."""
        doubled = Hand(read_cards("5S 6S 2S"), is_doubled=True)
        return not legal.is_done(self.rules, doubled) and self._is_legal(doubled, Move.SURRENDER)

    @cached_property
    def size_matters(self) -> bool:
        """Whether the number of cards in a hand bears on what it is paid, or may do."""
        ends = zip(_ENDS, self.returns[Unit()].by_end.tolist(), strict=True)
        paid = {(max(hand.total, 16), *returns) for hand, returns in ends}
        return self.doubles_late or len(paid) > len({total for total, *_ in paid})

    def allows(self, move: Move, split_card: int = 0) -> Flags:
        """Whether each hand (draws,) may make this move. It may have begun as half of a pair."""
        # No rule tells one split card from another, unless it is an ace.
        key = move, min(split_card, ACE + 1)
        if key not in self._allowed:
            self._allowed[key] = self._ask(*key)
        return self._allowed[key]

    def _ask(self, move: Move, split_card: int) -> Flags:
        def asked(hand: Hand) -> Hand:
            # The engine knows a split ace by its place at the front.
            cards = sorted(hand.cards, key=lambda card: card.is_ace != (split_card == ACE))
            return Hand(tuple(cards), is_split=split_card > 0)

        return _by_stage(self._is_legal(asked(hand), move) for hand in _STAGES) & self.is_open

    def _is_legal(self, hand: Hand, move: Move) -> bool:
        return not legal.objection(round_with(Table("", "", self.rules), (hand,), DECK[1]), move)


def _by_end(flags: Iterable[bool]) -> Flags:
    return np.fromiter(flags, bool)[END_OF]


def _by_stage(flags: Iterable[bool]) -> Flags:
    return np.fromiter(flags, bool)[STAGE_OF]


payoffs_of = lru_cache(maxsize=128)(Payoffs)
