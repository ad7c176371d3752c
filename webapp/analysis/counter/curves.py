"""What each move, and a whole round, is worth at each true count, under the table's chart.

The solver values a typical shoe at a few counts, and a polynomial through those gives the rest.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from webapp import gate
from webapp.analysis.solver.draws import ACE, COUNTS, SIZES, TOTALS, Flags, Floats
from webapp.analysis.solver.playing import Playing
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import ROWS, UPCARDS, HandKind
from webapp.analysis.strategy.columns import DEALT_IN, first_moves
from webapp.analysis.strategy.deals import DRAWS, IS_NATURAL, PAIRS, ROWS_DEALT, Deals
from webapp.analysis.strategy.entries import IS_SOFT, Entries, Entry, policy_of
from webapp.engine.cards import DECK
from webapp.engine.round import Move
from webapp.engine.rules import Rules
from webapp.engine.wagers import insurance_value

# The true counts at a round's start for which a curve has a point.
TRUE_COUNTS = np.arange(-16, 18, 0.25)
MOVES = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_SOLVED = np.array([-10, -4, 1, 6, 12])
# (true counts, solved): turns values at the solved counts into their polynomial's at all of them.
_THROUGH = np.vander(TRUE_COUNTS, len(_SOLVED)) @ np.linalg.inv(np.vander(_SOLVED))
# In bets: the furthest behind the chart's move that a low pair's split can be, and still catch up.
_LOW_PAIRS_GAP = 0.1
_TAGS = np.array([-1, 1, 1, 1, 1, 1, 0, 0, 0, -1])
# (rows, draws): whether a draw is a hand of three cards or more in each row.
_HIT_INTO: Flags = np.array(
    [
        (number == TOTALS) & ((kind is HandKind.SOFT) == IS_SOFT) & (kind is not HandKind.PAIRS)
        for kind, number, _ in ROWS
    ]
) & (SIZES > 2)


@dataclass(frozen=True, eq=False)
class Decisions:
    """One kind of decision. Each array's last axis is the true count at the round's start."""

    # The true count once the hand and the upcard are seen, on average.
    seen: Floats
    # What each move adds to a round's expected result, per unit bet.
    worth: dict[Move, Floats]


@dataclass(frozen=True, eq=False)
class Curves:
    edge: Floats
    insurance: Decisions
    # By upcard, the hands as dealt and those after a hit. Their arrays' first axis is ROWS.
    cells: dict[int, tuple[Decisions, Decisions]]


def shoe_at(rules: Rules, true_count: float) -> Floats:
    """A whole shoe's worth of cards, in the proportions that are typical of this count."""
    shoe: Floats = np.array(rules.shoe_counts) * (1 - _TAGS * true_count / 40)
    return shoe


def typical_shoe(rules: Rules, true_count: float) -> Floats:
    """The cards left 60% of the way to the usual cut, but at least 40, to hold every hand."""
    return max(0.55, 40 / rules.shoe_size) * shoe_at(rules, true_count)


def curves(rules: Rules) -> Curves:
    edge, cells = np.zeros(len(TRUE_COUNTS)), {}
    for upcard in UPCARDS:
        entries, solved = charts.column(rules, upcard).entries, []
        for count in _SOLVED:
            with gate.piece():
                deals = Deals(rules, upcard, typical_shoe(rules, count))
                solved.append((deals, *_solve(deals, entries)))
        all_deals, results, dealt, later = zip(*solved, strict=True)
        edge += _THROUGH @ results
        cells[upcard] = _fitted(dealt, MOVES), _fitted(later, MOVES[:2])
        if upcard == ACE:
            insurance = _fitted([_insurance(deals) for deals in all_deals], (Move.INSURE,))
    return Curves(edge, insurance, cells)


def _solve(deals: Deals, entries: Entries) -> tuple[float, Floats, Floats]:
    """The upcard's part of the edge, and `_sums` for the hands as dealt and after a hit."""
    prospects, policy = deals.prospects, policy_of(entries)
    playing = Playing(prospects, policy=policy)
    values = playing.values(DRAWS) | {Move.SPLIT: np.full(len(DRAWS), -2.0)}
    for card, deal in PAIRS.items():
        if _may_be_split(card, entries[ROWS_DEALT[deal]]):
            [[values[Move.SPLIT][deal]]] = deals.splits(card, [{False: policy}])

    first_hits = np.zeros(prospects.size)
    is_hit = np.array([entries[row].moves[0] is Move.HIT for row in ROWS_DEALT]) & ~IS_NATURAL
    first_hits[DRAWS] = deals.chances * is_hit
    reached, seen = prospects.after_hits(first_hits, policy.hits), _true_counts(deals)
    return (
        deals.result(first_moves(entries, values)),
        _sums(DEALT_IN * deals.chances, seen[DRAWS], [values[move] for move in MOVES]),
        _sums(_HIT_INTO * reached, seen, [playing.hit, playing.stand[: prospects.size]]),
    )


def _may_be_split(card: int, entry: Entry) -> bool:
    """Whether any count could favour a split. Hopeless low pairs take longest to value."""
    gap = entry.values[entry.moves[0]] - entry.values.get(Move.SPLIT, -np.inf)
    return gap < (_LOW_PAIRS_GAP if card <= 7 else np.inf)


def _insurance(deals: Deals) -> Floats:
    value = np.array([insurance_value(tens) for tens in deals.prospects.chances[DRAWS, -1]])
    return _sums(deals.chances, _true_counts(deals)[DRAWS], [value])


def _true_counts(deals: Deals) -> Floats:
    """The true count after each draw, from the tags of the cards that have left the shoe."""
    unseen = deals.prospects.shoes[0]
    counts: Floats = DECK.size * (COUNTS @ _TAGS - unseen @ _TAGS) / (unseen.sum() - SIZES)
    return counts


def _sums(chances: Floats, seen: Floats, values: list[Floats]) -> Floats:
    """Over the hands, which are the last axis: their mean count, and each move's worth."""
    frequency = chances.sum(axis=-1)
    mean_seen = chances @ seen / np.maximum(frequency, 1e-300)
    return np.array([mean_seen, *(chances @ value for value in values)])


def _fitted(solved: Sequence[Floats], moves: tuple[Move, ...]) -> Decisions:
    seen, *worth = np.stack(solved, axis=-1) @ _THROUGH.T
    return Decisions(seen, dict(zip(moves, worth, strict=True)))
