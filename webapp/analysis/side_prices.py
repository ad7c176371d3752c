"""What a side bet costs: the exact chance of each line, over every deal that the shoe holds."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations_with_replacement

import numpy as np

from webapp.analysis.solver.draws import Flags, Floats, Ints
from webapp.engine.cards import DECK, Cards
from webapp.engine.errors import BadInput
from webapp.engine.rules import Rules
from webapp.engine.side_bets import Line, SideBet

MOST_PAID = 100_000
# A box's two cards, and the dealer's.
_FEWEST_CARDS = 4
# (52,) each.
_IS_ACE, _IS_TEN = np.array([[card.points == points for card in DECK] for points in (1, 10)])

# What each line pays, to one, the best line first. None is for a line that a pay table lacks.
Pays = Sequence[float | None]


@dataclass(frozen=True, slots=True)
class PricedLine:
    name: str
    pays: float
    chance: float


@dataclass(frozen=True, slots=True)
class Price:
    bet: SideBet
    # Those that the shoe can deal.
    lines: tuple[PricedLine, ...]

    @property
    def wins(self) -> float:
        return sum(line.chance for line in self.lines)

    @property
    def edge(self) -> float:
        """The share of its stake that it loses, on average."""
        return 1 - sum(line.chance * (line.pays + 1) for line in self.lines)

    @property
    def variance(self) -> float:
        return sum(line.chance * line.pays**2 for line in self.lines) + 1 - self.wins - self.edge**2


@lru_cache(maxsize=256)
def usual_price(bet: SideBet, rules: Rules) -> Price:
    """A side bet's price at our own pay table, from a full shoe."""
    return price(bet, rules, bet.pays)


def price(bet: SideBet, rules: Rules, pays: Pays, seen: Cards = ()) -> Price:
    """Price a side bet at this pay table, from the shoe less the cards seen.

    Cards that would make a line that the pay table lacks are paid for their next best.
    """
    deals, makes = _deals(bet)
    shoe = _shoe_less(rules, seen)
    unpaid, natural = _chances(deals, shoe), _dealer_naturals(deals, shoe)
    # (2, deals): without a dealer natural, and with one.
    unpaid = np.array([unpaid * (1 - natural), unpaid * natural])
    lines = []
    for line, to_one, is_made in zip(
        bet.lines, _for_each_line(bet, rules, pays), makes, strict=True
    ):
        if to_one is not None:
            won = unpaid * is_made * [[not line.needs_dealer_natural], [True]]
            unpaid -= won
            lines.append(PricedLine(line.name, to_one, float(won.sum())))
    return Price(bet, tuple(line for line in lines if line.chance > 0))


def forget_all() -> None:
    """Empty the caches, for the benchmark."""
    usual_price.cache_clear()
    _deals.cache_clear()


def _lines_dealt(bet: SideBet, rules: Rules) -> list[Line]:
    """The lines that a full shoe can deal. One deck has no perfect pair, for example."""
    names = {line.name for line in usual_price(bet, rules).lines}
    return [line for line in bet.lines if line.name in names]


def _for_each_line(bet: SideBet, rules: Rules, pays: Pays) -> Pays:
    """What each of the bet's lines pays. A pay table may leave out those that cannot be dealt."""
    if len(pays) == len(bet.lines):
        return pays
    if len(pays) == len(dealt := _lines_dealt(bet, rules)):
        given = dict(zip(dealt, pays, strict=True))
        return [given.get(line) for line in bet.lines]
    names = "; ".join(line.name.lower() for line in bet.lines)
    raise BadInput(f"{bet.title} has {len(bet.lines)} lines, not {len(pays)}: {names}.", "pays")


def _shoe_less(rules: Rules, seen: Cards) -> Ints:
    """How many (52,) of each card are left."""
    full, gone = Counter(rules.deck * rules.decks), Counter(seen)
    for card, times in gone.items():
        if not card.suit:
            message = f"A side bet depends on suits. Give the suit of each {card.rank}, as in 7H."
            raise BadInput(message, "seen")
        if times > full[card]:
            often = "once" if times == 1 else f"{times} times"
            message = f"That takes the {card.name.lower()} {often}, and the shoe has {full[card]}."
            raise BadInput(message, "seen")
    if rules.shoe_size - len(seen) < _FEWEST_CARDS:
        raise BadInput(f"At least {_FEWEST_CARDS} cards must be unseen.", "seen")
    return np.array([full[card] - gone[card] for card in DECK])


@cache
def _deals(bet: SideBet) -> tuple[Ints, Flags]:
    """Each set of cards (cards, deals) by their places in a deck, and (lines, deals) its lines."""
    size = 2 + bet.uses_upcard
    hands = list(combinations_with_replacement(DECK, size))
    tests = {test for line in bet.lines for test in line.tests}
    passes = {test: list(map(test, hands)) for test in tests}
    makes = [np.all([passes[test] for test in line.tests], axis=0) for line in bet.lines]
    return np.array(list(combinations_with_replacement(range(DECK.size), size))).T, np.array(makes)


def _chances(deals: Ints, shoe: Ints) -> Floats:
    """The chance (deals,) of each set of cards, in any order."""
    # (cards, deals): how many copies of each card come before it in its set.
    copies = np.array([(deals[:at] == cards).sum(axis=0) for at, cards in enumerate(deals)])
    ways = (np.maximum(shoe[deals] - copies, 0) / (copies + 1)).prod(axis=0)
    chances: Floats = ways / math.comb(int(shoe.sum()), len(deals))
    return chances


def _dealer_naturals(deals: Ints, shoe: Ints) -> Floats:
    """The chance (deals,) of a dealer natural, once a box has these cards."""
    aces, tens = (shoe @ kind - kind[deals].sum(axis=0) for kind in (_IS_ACE, _IS_TEN))
    chances: Floats = aces * tens / max(math.comb(int(shoe.sum()) - len(deals), 2), 1)
    return chances
