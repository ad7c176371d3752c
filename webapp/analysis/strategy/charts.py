"""Basic strategy charts and house edges, computed on demand and cached within a bound.

A chart is computed a column at a time, so that other work can take its turn between them.
"""

import json
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from threading import Lock

from cachetools import LRUCache

from webapp import gate
from webapp.analysis.position import Position
from webapp.analysis.strategy.cells import (
    FREE,
    INSURANCE,
    ROWS,
    UPCARDS,
    USUAL,
    Case,
    Cell,
    Row,
    row_of,
)
from webapp.analysis.strategy.columns import Column, compute_column, result_under
from webapp.analysis.strategy.entries import Entry, row_in
from webapp.engine.cards import Card
from webapp.engine.hands import Hand
from webapp.engine.round import Move
from webapp.engine.rules import Rules
from webapp.engine.shorthand import as_ordinary
from webapp.engine.tables import TABLES, Table

MOST_CHARTS = 64
# The named tables' edges, so that the lobby waits for no chart. scripts/compute_edges.py writes it.
EDGES_FILE = Path(__file__).with_name("edges.json")
NAMED_EDGES: dict[str, float] = json.loads(EDGES_FILE.read_text(encoding="utf-8"))


@lru_cache(maxsize=1024)
def as_charted(rules: Rules) -> Rules:
    """These rules with the usual penetration, which changes no chart: such tables share one."""
    return rules.as_usually_cut


_NAMED_RULES = {as_charted(table.rules) for table in TABLES.values()}
# By rules and then by upcard. The named tables' are kept for good, so no others can push them out.
_named_columns: dict[Rules, dict[int, Column]] = {}
_other_columns: LRUCache[Rules, dict[int, Column]] = LRUCache(MOST_CHARTS)
_caches = Lock()
# A named table's column is computed only once, so it waits behind no other rules.
_one_named_at_a_time = Lock()


@dataclass(frozen=True)
class Chart:
    columns: dict[int, Column]

    def __getitem__(self, cell: Cell) -> Entry:
        return self.columns[cell.upcard].entries[cell.row]

    def move(self, hand: Hand, upcard: Card, legal: tuple[Move, ...]) -> Move:
        """As a `Strategy`: the cell's first legal move, or else stand. It never insures."""
        if Move.DECLINE in legal:
            return Move.DECLINE
        cell = self.cell_of(hand, upcard)
        # A chart with no row for a doubled hand knows of no rescue.
        moves = self[cell].moves if cell.row.case.is_doubled == hand.is_doubled else ()
        return next((move for move in moves if move in legal), Move.STAND)

    def cell_of(self, hand: Hand, upcard: Card) -> Cell:
        return Cell(row_in(self.columns[upcard.points].entries, hand), upcard.points)

    def __contains__(self, cell: Cell) -> bool:
        return cell.row in self.columns[cell.upcard].entries

    @cached_property
    def cases(self) -> list[Cell]:
        """The cells beyond the usual ones. An ordinary chart has none."""
        rows = [(row, up) for up, column in self.columns.items() for row in column.entries]
        return sorted([Cell(row, up) for row, up in rows if row.case != USUAL], key=_in_order)

    @property
    def doubled_rows(self) -> list[Row]:
        """Those for a hand that has been doubled, and may be rescued."""
        return sorted({cell.row for cell in self.cases if cell.row.case.is_doubled})

    def move_at(self, position: Position) -> Move:
        return self.move(position.hand, position.upcard, position.legal)

    def move_with_more_chips(self, position: Position) -> Move | None:
        """The chart's move, if only a lack of chips rules it out."""
        if not position.unaffordable:
            return None
        move = self.move(position.hand, position.upcard, position.legal + position.unaffordable)
        return move if move in position.unaffordable else None

    @cached_property
    def departures(self) -> list[Cell]:
        """Those of the `cases` that are more than a free hand that plays as a real one does."""

        def is_as_usual(cell: Cell) -> bool:
            entry = self[cell]
            usual = next(
                (move for move in self[cell.usual].moves if move in entry.values), Move.STAND
            )
            return entry.moves[0] is usual

        return [cell for cell in self.cases if cell.row.case != FREE or not is_as_usual(cell)]

    @property
    def edge(self) -> float:
        """The share of a first bet that following the chart loses, off the top of a full shoe."""
        return -sum(column.by_chart for column in self.columns.values())

    @property
    def optimal_edge(self) -> float:
        return -sum(column.optimal for column in self.columns.values())


def _in_order(cell: Cell) -> tuple[Case, int, int]:
    return cell.row.case, ROWS.index(cell.row.usual), UPCARDS.index(cell.upcard)


def _columns(rules: Rules, upcards: Sequence[int]) -> dict[int, Column]:
    """The columns that are cached for these rules, after computing any of these that are not."""
    rules = as_charted(rules)
    is_named = rules in _NAMED_RULES
    with _caches:
        columns = (_named_columns if is_named else _other_columns).setdefault(rules, {})
    for upcard in [upcard for upcard in upcards if upcard not in columns]:
        with _one_named_at_a_time if is_named else gate.piece():
            columns[upcard] = columns.get(upcard) or compute_column(rules, upcard)
    return columns


def column(rules: Rules, upcard: int) -> Column:
    return _columns(rules, [upcard])[upcard]


def chart_for(position: Position) -> Chart:
    """Only the column that this hand needs, for whoever asks one question and is gone."""
    upcard = position.upcard.points
    return Chart({upcard: column(position.table.rules, upcard)})


def chart(rules: Rules) -> Chart:
    with nullcontext() if is_at_hand(rules) else gate.long_line:
        return chart_without_waiting(rules)


def is_cached(rules: Rules) -> bool:
    rules = as_charted(rules)
    with _caches:
        return len(_named_columns.get(rules) or _other_columns.get(rules, ())) == len(UPCARDS)


def is_at_hand(rules: Rules) -> bool:
    """Whether this chart is cached, or is one of the few that are computed only once."""
    return as_charted(rules) in _NAMED_RULES or is_cached(rules)


def edge(table: Table) -> float:
    return NAMED_EDGES.get(table.name) or chart_without_waiting(table.rules).edge


@lru_cache(maxsize=MOST_CHARTS)
def edge_by_the_ordinary_chart(rules: Rules) -> float:
    """The house edge for one who plays as at the same table of ordinary blackjack."""
    edge = 0.0
    for upcard, ordinary in chart_without_waiting(as_ordinary(rules)).columns.items():
        with gate.piece():
            edge -= result_under(rules, upcard, ordinary.entries)
    return edge


def forget_all() -> None:
    """Empty the caches, for benchmarks and tests."""
    _named_columns.clear()
    _other_columns.clear()


def chart_without_waiting(rules: Rules) -> Chart:
    """The chart, for a move, which must not queue behind other players' charts."""
    columns = _columns(rules, UPCARDS)
    return Chart({upcard: columns[upcard] for upcard in UPCARDS})


def topic_of(position: Position) -> str:
    """Insurance, or the id of the hand's usual cell. `Chart.cell_of` knows the other cases too."""
    if Move.INSURE in position.legal:
        return INSURANCE
    return Cell(row_of(position.hand), position.upcard.points).id
