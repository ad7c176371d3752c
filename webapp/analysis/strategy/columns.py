"""Computing one upcard's column of the basic strategy chart, and its share of the house edge."""

from dataclasses import dataclass

import numpy as np

from webapp.analysis.solver import draws
from webapp.analysis.solver.draws import COUNTS, NEXT, SUMS, Flags, Floats, Ints
from webapp.analysis.solver.exact import Values
from webapp.analysis.solver.splits import Policy, best_policy
from webapp.analysis.strategy.cells import ROWS, HandKind, Row
from webapp.analysis.strategy.deals import DRAWS, IS_NATURAL, PAIRS, ROWS_DEALT, Deals, with_card
from webapp.engine.round import Move
from webapp.engine.rules import Rules

FINAL_MOVES = (Move.HIT, Move.STAND)
# (rows, 55): whether each deal calls for a decision in each row.
DEALT_IN: Flags = np.array([[row == dealt for dealt in ROWS_DEALT] for row in ROWS]) & ~IS_NATURAL
# Each row that can be dealt, with its place in ROWS and its first deal.
_DEALT_ROWS = [(ROWS[at], at, int(row.argmax())) for at, row in enumerate(DEALT_IN) if row.any()]
# (draws,): the total of a hand of just these cards, and whether it is soft.
TOTALS = draws.totals(COUNTS[0])
IS_SOFT: Ints = (TOTALS != SUMS).astype(int)


@dataclass(frozen=True)
class Entry:
    """What a cell holds."""

    # In order of preference, ending at the first of hit or stand.
    moves: tuple[Move, ...]
    # Averaged over the cell's two-card hands. Empty where it has none that call for a decision.
    values: Values
    # The share of rounds that begin in this cell.
    frequency: float


Entries = dict[Row, Entry]


@dataclass(frozen=True)
class Column:
    entries: Entries
    # This upcard's part of the player's expected result, under the best play and under the chart.
    optimal: float
    by_chart: float


def compute_column(rules: Rules, upcard: int) -> Column:
    deals = Deals(rules, upcard, np.array(rules.shoe_counts))
    prospects = deals.prospects

    # The chart's hits and doubles come first, since a split is valued under them.
    values = prospects.values(DRAWS)
    entries = _entries(deals, values)
    hits = hits_by_draw(entries)
    chart_values = prospects.values(DRAWS, prospects.hitting(hits))
    values[Move.SPLIT], chart_values[Move.SPLIT] = np.zeros((2, len(DRAWS)))
    for card, deal in PAIRS.items():
        if Move.SPLIT in deals.legal[deal]:
            policies = [best_policy(prospects, _from(card)), chart_policy(entries, hits, card)]
            values[Move.SPLIT][deal], chart_values[Move.SPLIT][deal] = deals.splits(card, policies)
    entries = _entries(deals, values)

    best = [max(values[move][deal] for move in legal) for deal, legal in enumerate(deals.legal)]
    by_chart = first_moves(entries, chart_values)
    return Column(entries, deals.result(np.array(best)), deals.result(by_chart))


def first_moves(entries: Entries, values: dict[Move, Floats]) -> Floats:
    """Of these values, that of each deal's move by the chart."""
    return np.array([values[entries[row].moves[0]][deal] for deal, row in enumerate(ROWS_DEALT)])


def chart_policy(entries: Entries, hits: Flags, card: int) -> Policy:
    doubles = [Move.DOUBLE in entries[ROWS_DEALT[deal]].moves for deal in with_card(card)]
    return Policy(hits[_from(card)], np.array(doubles))


def hits_by_total(entries: Entries) -> Flags:
    """Whether the chart hits (2, 22), once it comes to hit or stand: by softness and total."""
    hits = np.ones((2, 22), dtype=bool)
    for row, entry in entries.items():
        if row.kind is not HandKind.PAIRS:
            hits[int(row.kind is HandKind.SOFT), row.number] = entry.moves[-1] is Move.HIT
    return hits


def hits_by_draw(entries: Entries) -> Flags:
    hits: Flags = hits_by_total(entries)[IS_SOFT, TOTALS]
    for deal in PAIRS.values():
        hits[DRAWS[deal]] = entries[ROWS_DEALT[deal]].moves[-1] is Move.HIT
    return hits


def _from(card: int) -> Ints:
    """Where each draw of a hand that starts with this card lies among the draws of an empty one."""
    return NEXT[: draws.LEVELS[21 - card].stop, card - 1]


def _entries(deals: Deals, values: dict[Move, Floats]) -> Entries:
    dealer, entries = deals.dealer, dict.fromkeys(ROWS, Entry((Move.STAND,), {}, 0.0))
    # Each is a list over the rows, of sums over their deals.
    weights = DEALT_IN * deals.chances
    dealt, goes_on = weights.sum(axis=1).tolist(), (weights @ deals.goes_on).tolist()
    sums = {move: (weights @ value).tolist() for move, value in values.items()}
    for row, at, deal in _DEALT_ROWS:
        averages = {
            move: dealer.as_seen(sums[move][at] / dealt[at], goes_on[at] / dealt[at])
            for move in deals.legal[deal]
            if move in sums
        }
        ranked = sorted(averages, key=averages.__getitem__, reverse=True)
        last = min(ranked.index(move) for move in FINAL_MOVES)
        frequency = goes_on[at] if dealer.peeks else dealt[at]
        entries[row] = Entry(tuple(ranked[: last + 1]), averages, frequency)
    return entries
