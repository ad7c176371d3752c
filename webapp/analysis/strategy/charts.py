"""Basic strategy charts and house edges, computed on demand and cached within a bound.

The cache holds columns, not charts. A move needs one column, and waits for no other.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from threading import Condition

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

from webapp.analysis.position import Position
from webapp.analysis.strategy.cells import UPCARDS, Cell, row_of
from webapp.analysis.strategy.columns import Column, Entry, compute_column
from webapp.engine.round import Move
from webapp.engine.rules import Rules
from webapp.engine.tables import Table

MOST_CHARTS = 32
# The named tables' edges, so that the lobby waits for no chart. scripts/compute_edges.py writes it.
EDGES_FILE = Path(__file__).with_name("edges.json")
NAMED_EDGES: dict[str, float] = json.loads(EDGES_FILE.read_text(encoding="utf-8"))

_columns: LRUCache[tuple[object, ...], Column] = LRUCache(MOST_CHARTS * len(UPCARDS))
column = cached(_columns, condition=Condition())(compute_column)

_LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}
LEGEND = {
    "H": "Hit",
    "S": "Stand",
    "D": "Double, or else hit",
    "Ds": "Double, or else stand",
    "P": "Split",
    "R": "Surrender, or else hit",
    "Rs": "Surrender, or else stand",
    "Rp": "Surrender, or else split",
}


@dataclass(frozen=True)
class Chart:
    columns: dict[int, Column]

    def __getitem__(self, cell: Cell) -> Entry:
        return self.columns[cell.upcard].entries[cell.row]

    @property
    def edge(self) -> float:
        """The share of a first bet that following the chart loses, off the top of a full shoe."""
        return -sum(column.by_chart for column in self.columns.values())

    @property
    def optimal_edge(self) -> float:
        return -sum(column.optimal for column in self.columns.values())


def chart(rules: Rules) -> Chart:
    return Chart({upcard: column(rules, upcard) for upcard in UPCARDS})


def is_ready(rules: Rules) -> bool:
    return all(hashkey(rules, upcard) in _columns for upcard in UPCARDS)


@lru_cache(maxsize=1024)
def edge(table: Table) -> float:
    return NAMED_EDGES[table.name] if table.name in NAMED_EDGES else chart(table.rules).edge


def cell_of(position: Position) -> Cell:
    return Cell(row_of(position.hand), position.upcard.points)


def chart_move(position: Position) -> Move:
    """The first legal move of the position's cell, or else stand. The chart declines insurance."""
    if Move.DECLINE in position.legal:
        return Move.DECLINE
    cell = cell_of(position)
    moves = column(position.table.rules, cell.upcard).entries[cell.row].moves
    return next((move for move in moves if move in position.legal), Move.STAND)


def code(moves: Sequence[Move]) -> str:
    """A cell's moves as they are printed: a key of LEGEND."""
    letters = _LETTERS[moves[0]] + "".join(_LETTERS[move].lower() for move in moves[1:2])
    return letters if letters in LEGEND else letters[0]
