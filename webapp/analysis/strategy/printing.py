"""A chart as it is printed: letters, small marks for the other cases, and merged rows."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from webapp.analysis.strategy.cells import (
    CASES,
    CELLS,
    FREE,
    ROWS,
    UPCARDS,
    Cell,
    HandKind,
    Row,
)
from webapp.analysis.strategy.charts import Chart
from webapp.engine.round import Move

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
_BONUS_MARKS = ("", "*", "†", "♠")
# The cases that are printed small, on the chart of real stakes and on that of free ones.
_SMALL = [
    [case for case in CASES.values() if case.is_free == is_free and (case.cards or case.bonus)]
    for is_free in (False, True)
]

# By kind of hand: the rows to print, where those in one list share a line.
Lines = dict[HandKind, list[list[Row]]]


class Sheets(NamedTuple):
    usual: Lines
    # Only the rows in which a free hand is played otherwise.
    free: Lines
    doubled: Lines


def code(moves: Sequence[Move]) -> str:
    """A cell's moves as they are printed: a key of LEGEND."""
    letters = _LETTERS[moves[0]] + "".join(_LETTERS[move].lower() for move in moves[1:2])
    return letters if letters in LEGEND else letters[0]


def code_of(chart: Chart, cell: Cell) -> str:
    """The letters that are printed in a cell. A doubled hand has only one choice to print."""
    moves = chart[cell if cell in chart else cell.usual].moves
    return code(moves[:1] if cell.row.case.is_doubled else moves)


def legend(chart: Chart) -> dict[str, str]:
    """The letters that this chart uses."""
    used = {code_of(chart, cell) for cell in (*CELLS.values(), *chart.departures)}
    return {letters: words for letters, words in LEGEND.items() if letters in used}


def marked_on(chart: Chart, cell: Cell) -> list[Cell]:
    """The cases that are printed small within this cell: more cards, and a bonus in reach."""
    own, entries = cell.row.case, chart.columns[cell.upcard].entries
    cases = () if own.is_doubled or not chart.cases else _SMALL[own.is_free]
    rows = [Row(cell.row.kind, cell.row.number, case) for case in cases]
    return [Cell(row, cell.upcard) for row in rows if row in entries]


def mark(chart: Chart, cell: Cell) -> str:
    """Such as `4+H`, to hit with four or more cards."""
    case = cell.row.case
    return (f"{case.cards}+" if case.cards else _BONUS_MARKS[case.bonus]) + code_of(chart, cell)[0]


def sheets(chart: Chart, marked: Sequence[str] = ()) -> Sheets:
    """A chart's rows as lines to print. A row with a `marked` cell has a line to itself."""
    alone = {CELLS[topic].row for topic in marked if topic in CELLS}
    free = {cell.row.usual for cell in chart.departures if cell.row.case.is_free}
    return Sheets(
        _lines(chart, ROWS, alone),
        _lines(chart, [row._replace(case=FREE) for row in ROWS if row in free], alone),
        _lines(chart, chart.doubled_rows, alone),
    )


def _lines(chart: Chart, rows: Iterable[Row], alone: set[Row]) -> Lines:
    """Adjacent totals that print the same against every upcard share a line."""

    def printed(cell: Cell) -> tuple[str, ...]:
        return code_of(chart, cell), *[mark(chart, each) for each in marked_on(chart, cell)]

    def key(numbered: tuple[int, Row]) -> object:
        at, row = numbered
        cells = {printed(Cell(row, upcard)) for upcard in UPCARDS}
        is_uniform = len(cells) == 1 and row.kind is not HandKind.PAIRS and row not in alone
        return (cells, row.number - at) if is_uniform else row

    return {
        kind: [[row for _, row in line] for _, line in groupby(enumerate(of_kind), key)]
        for kind, of_kind in groupby(rows, lambda row: row.kind)
    }
