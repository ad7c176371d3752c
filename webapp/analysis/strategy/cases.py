"""The cells in which a hand is not played as the usual ones of its total are.

That is after a double, with more cards, or with a bonus in reach, at the tables that have those.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from webapp.analysis.solver.draws import COUNTS, NEXT, SIZES, TOTALS, Flags, Floats
from webapp.analysis.solver.exact import Values
from webapp.analysis.solver.playing import Playing, doubled_values
from webapp.analysis.solver.suits import suit_bonuses
from webapp.analysis.strategy.cells import (
    DOUBLED,
    LOWEST_DOUBLED,
    MOST_CARDS,
    ROWS,
    Case,
    HandKind,
    Row,
    example_hands,
    makes_a_bonus,
)
from webapp.analysis.strategy.deals import DRAWS, HANDS, ROWS_DEALT, Deals
from webapp.analysis.strategy.entries import IS_SOFT, Entries, Entry
from webapp.engine.hands import Hand
from webapp.engine.round import Move

# In bets. A case that gains less than this is not worth remembering.
_LEAST_GAIN = 0.005
_TOTAL_ROWS = [row for row in ROWS if row.kind is not HandKind.PAIRS]
# (draws,): the row of a hand of just these cards, among `_TOTAL_ROWS`, if it has three or more.
_ROW_OF = np.where(IS_SOFT, TOTALS + 4, TOTALS - 5).clip(0)


class Suited(NamedTuple):
    """A deal that could make a bonus, in one kind of suits."""

    deal: int
    row: Row
    hand: Hand
    # Of that deal.
    share: float
    # How much more a hit is worth than over all suits.
    gain: float


def rescues(deals: Deals, playing: Playing) -> Entries:
    """A row for each total that a double can leave."""
    prospects, entries = deals.prospects, {}
    doubling = deals.chances * playing.best_policy().doubles[DRAWS]
    reached, often = (
        np.bincount(NEXT[DRAWS].ravel(), (each[:, None] * prospects.chances[DRAWS]).ravel())
        for each in (deals.chances, doubling)
    )
    values = doubled_values(prospects)
    for total in range(LOWEST_DOUBLED, 21):
        is_in = TOTALS.clip(LOWEST_DOUBLED) == total
        weights = reached[:-1] * is_in
        means = {
            move: float(weights @ value / (weights @ prospects.goes_on))
            for move, value in values.items()
        }
        entries[Row(HandKind.HARD, total, DOUBLED)] = Entry.of(means, float(often[:-1] @ is_in))
    return entries


def longer_hands(deals: Deals, playing: Playing, usual: Entries) -> Entries:
    """A row wherever one more card changes the move."""
    prospects, is_free = deals.prospects, playing.is_free
    is_open = playing.payoffs.is_open & (SIZES > 2)
    places = (_ROW_OF * (MOST_CARDS + 1) + SIZES.clip(0, MOST_CARDS))[is_open]
    reached = _reached(deals, playing)[is_open]

    def sums(values: Floats | Flags) -> list[list[float]]:
        """By row and cards."""
        summed = np.bincount(places, reached * values[is_open], len(_TOTAL_ROWS) * (MOST_CARDS + 1))
        return [row.tolist() for row in summed.reshape(len(_TOTAL_ROWS), -1)]

    values = playing.values(np.arange(prospects.size))
    worth = {move: sums(values[move]) for move in (Move.HIT, Move.STAND, Move.DOUBLE)}
    often, goes_on, may_double = sums(is_open), sums(prospects.goes_on), sums(playing.may_double)
    entries = {}
    for at, row in enumerate(_TOTAL_ROWS):
        moves = usual.get(row._replace(case=Case(is_free)), usual[row]).moves
        for cards in [cards for cards in range(3, MOST_CARDS + 1) if often[at][cards]]:
            weight = often[at][cards]
            means = {
                move: deals.dealer.as_seen(each[at][cards] / weight, goes_on[at][cards] / weight)
                for move, each in worth.items()
                if move is not Move.DOUBLE or may_double[at][cards]
            }
            if _is_worth_a_case(means, moves):
                entry = Entry.of(means, weight)
                entries[row._replace(case=Case(is_free, cards))], moves = entry, entry.moves
    return entries


def _reached(deals: Deals, playing: Playing) -> Floats:
    """How often the best play hits into each draw. One who hits everything comes a little too."""
    policy, first = playing.best_policy(), np.zeros(deals.prospects.size)
    first[DRAWS] = deals.frequencies(playing.is_free)
    hits, any_hit = policy.hits & ~policy.doubles, playing.payoffs.is_open
    best, every = (deals.prospects.after_hits(first * each, each) for each in (hits, any_hit))
    return best + 1e-6 * every


def suited_deals(deals: Deals) -> Iterator[Suited]:
    """Each deal that could make a bonus, in mixed suits, in one suit and in spades."""
    prospects, payoffs, decks = deals.prospects, deals.dealer.payoffs, deals.dealer.rules.decks
    for deal in [deal for deal, hand in enumerate(HANDS) if payoffs.suited and makes_a_bonus(hand)]:
        is_pair, draw = HANDS[deal].is_pair, DRAWS[deal]
        one_suit = (decks - is_pair) / (4 * decks - is_pair)
        for grade, share in enumerate((1 - one_suit, one_suit * 3 / 4, one_suit / 4), start=1):
            row = ROWS_DEALT[deal]._replace(case=Case(bonus=grade))
            [hand] = example_hands(row)
            [(made, more)] = suit_bonuses(payoffs, hand.cards, hand.cards).items()
            chance = prospects.chances[draw] @ (COUNTS[made] - COUNTS[draw])
            gain = chance * prospects.no_natural[made] * (more - prospects.bonuses[made])
            if share:
                yield Suited(deal, row, hand, share, float(gain))


def bonus_hands(deals: Deals, values: dict[Move, Floats], usual: Entries) -> Entries:
    """A row wherever a bonus in reach, or a better one, changes the move."""
    entries: Entries = {}
    moves: dict[int, tuple[Move, ...]] = {}
    for deal, row, _, share, gain in suited_deals(deals):
        goes_on = deals.goes_on[deal]
        means = {
            move: float(
                deals.dealer.as_seen(values[move][deal] + gain * (move is Move.HIT), goes_on)
            )
            for move in deals.legal()[deal]
            if move in values
        }
        if _is_worth_a_case(means, moves.setdefault(deal, usual[row.usual].moves)):
            entries[row] = Entry.of(means, float(deals.chances[deal] * share))
            moves[deal] = entries[row].moves
    return entries


def _is_worth_a_case(values: Values, otherwise: tuple[Move, ...]) -> bool:
    played = next(move for move in otherwise if move in values)
    return max(values.values()) > values[played] + _LEAST_GAIN
