"""Computing one upcard's column of the basic strategy chart, and its share of the house edge."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations_with_replacement

import numpy as np

from webapp.analysis.solver import draws
from webapp.analysis.solver.dealer import natural_chance
from webapp.analysis.solver.draws import COUNTS, NEXT, POINTS, SUMS, Flags
from webapp.analysis.solver.exact import Values
from webapp.analysis.solver.prospects import Dealer, Prospects
from webapp.analysis.solver.splits import Policy, best_policy, split_values
from webapp.analysis.strategy.cells import ROWS, HandKind, Row, row_of
from webapp.engine.cards import DECK
from webapp.engine.hands import Hand
from webapp.engine.legal import legal_moves
from webapp.engine.round import Move, round_with
from webapp.engine.rules import Rules
from webapp.engine.tables import Table

_FINAL_MOVES = (Move.HIT, Move.STAND)


@dataclass(frozen=True)
class Entry:
    """What a cell holds."""

    # In order of preference, ending at the first of hit or stand.
    moves: tuple[Move, ...]
    # Averaged over the cell's two-card hands. Empty where it has none that call for a decision.
    values: Values
    # The share of rounds that begin in this cell.
    frequency: float


@dataclass(frozen=True)
class Column:
    entries: dict[Row, Entry]
    # This upcard's part of the player's expected result, under the best play and under the chart.
    optimal: float
    by_chart: float


@dataclass(frozen=True, eq=False)
class _Deal:
    hand: Hand
    row: Row
    draw: int
    chance: float
    legal: tuple[Move, ...]


def compute_column(rules: Rules, upcard: int) -> Column:
    full = np.array([4] * 9 + [16]) * rules.decks
    unseen = full - draws.one(upcard)
    dealer = Dealer(rules, upcard)
    prospects = Prospects(dealer, COUNTS[0], unseen)
    deals = _deals(prospects, full[upcard - 1] / full.sum())

    # The chart's hits and doubles come first, since a split is valued under them.
    values = {deal: prospects.values(deal.draw) for deal in deals}
    entries = _entries(prospects, values)
    hits = _hits(prospects, entries)
    hitting = prospects.hitting(hits)
    chart_values = {deal: prospects.values(deal.draw, hitting) for deal in deals}

    by_draw = {deal.draw: entries[deal.row].moves for deal in deals}
    for deal in [deal for deal in deals if Move.SPLIT in deal.legal]:
        card = deal.hand.cards[0].points
        at = NEXT[: draws.LEVELS[21 - card].stop, card - 1]
        doubles = np.array([Move.DOUBLE in by_draw[draw] for draw in at[NEXT[0]]])
        policies = [best_policy(prospects, at), Policy(hits[at], doubles)]
        values[deal][Move.SPLIT], chart_values[deal][Move.SPLIT] = split_values(
            dealer, card, prospects.shoes[deal.draw], rules.most_hands, policies
        )
    entries = _entries(prospects, values)

    def best(deal: _Deal) -> float:
        return max(values[deal][move] for move in deal.legal)

    def by_chart(deal: _Deal) -> float:
        return chart_values[deal][entries[deal.row].moves[0]]

    return Column(entries, _result(prospects, deals, best), _result(prospects, deals, by_chart))


def _deals(prospects: Prospects, upcard_chance: float) -> list[_Deal]:
    table, deals = Table("", "", prospects.dealer.rules), []
    for first, second in combinations_with_replacement(range(10), 2):
        hand = Hand((DECK[first], DECK[second]))
        in_order = prospects.chances[0, first] * prospects.chances[NEXT[0, first], second]
        chance = float(upcard_chance * in_order * (1 if first == second else 2))
        legal = legal_moves(round_with(table, (hand,), DECK[prospects.dealer.upcard - 1]))
        deals.append(_Deal(hand, row_of(hand), int(NEXT[NEXT[0, first], second]), chance, legal))
    return deals


def _entries(prospects: Prospects, values: dict[_Deal, Values]) -> dict[Row, Entry]:
    dealer, entries = prospects.dealer, dict.fromkeys(ROWS, Entry((Move.STAND,), {}, 0.0))
    rows: dict[Row, list[_Deal]] = {}
    for deal in values:
        if not deal.hand.is_natural:
            rows.setdefault(deal.row, []).append(deal)
    for row, deals in rows.items():
        dealt = sum(deal.chance for deal in deals)
        goes_on = sum(deal.chance * float(prospects.goes_on[deal.draw]) for deal in deals) / dealt
        frequency = dealt * goes_on if dealer.peeks else dealt
        averages = {
            move: dealer.as_seen(sum(d.chance * values[d][move] for d in deals) / dealt, goes_on)
            for move in deals[0].legal
            if move in values[deals[0]]
        }
        ranked = sorted(averages, key=averages.__getitem__, reverse=True)
        last = min(ranked.index(move) for move in _FINAL_MOVES)
        entries[row] = Entry(tuple(ranked[: last + 1]), averages, frequency)
    return entries


def _hits(prospects: Prospects, entries: dict[Row, Entry]) -> Flags:
    """Whether the chart hits each of the prospects' hands, once it comes to hit or stand."""
    by_total = np.ones((2, 22), dtype=bool)
    for row, entry in entries.items():
        if row.kind is not HandKind.PAIRS:
            by_total[int(row.kind is HandKind.SOFT), row.number] = entry.moves[-1] is Move.HIT
    hits: Flags = by_total[(prospects.totals != SUMS).astype(int), prospects.totals]
    for card in POINTS.tolist():
        pair = NEXT[NEXT[0, card - 1], card - 1]
        hits[pair] = entries[Row(HandKind.PAIRS, card)].moves[-1] is Move.HIT
    return hits


def _result(prospects: Prospects, deals: list[_Deal], value: Callable[[_Deal], float]) -> float:
    dealer, result = prospects.dealer, 0.0
    naturals = natural_chance(prospects.shoes[[deal.draw for deal in deals]], dealer.upcard)
    for deal, natural in zip(deals, naturals.tolist(), strict=True):
        if deal.hand.is_natural:
            result += deal.chance * float(dealer.rules.natural_pays) * (1 - natural)
        else:
            lost_at_peek = 1 - float(prospects.goes_on[deal.draw])
            result += deal.chance * (value(deal) - lost_at_peek)
    return result
