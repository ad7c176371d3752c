"""The chart as the twenty or so rules that a person would memorise.

The pages call them rules. Here they are maxims, since `Rules` are the table's. They are read in
order, and the first that names a legal move decides: a pair's own, then those for its total.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import ROWS, UPCARDS, Case, Cell, HandKind, Row
from webapp.analysis.strategy.charts import Chart
from webapp.analysis.strategy.maxim import LOWEST_ROWS, NEVER_INSURE, Family, Maxim, Moves, Upcards
from webapp.engine.round import Move
from webapp.engine.rules import Rules

_PAIRS = [Row(HandKind.PAIRS, points) for points in range(1, 11)]


@dataclass(frozen=True)
class Maxims:
    """All of a table's maxims, in the order in which they are read."""

    all: tuple[Maxim, ...]

    @property
    def taught(self) -> list[Maxim]:
        return [maxim for maxim in self.all if not maxim.is_fine_print]

    def of(self, *families: Family) -> list[Maxim]:
        return [maxim for maxim in self.taught if maxim.family in families]

    def deciding(self, cell: Cell, legal: Moves, chosen: Move | None = None) -> Maxim:
        """The maxim that gives the move. If a wrong move overstepped an earlier one, that one."""
        if Move.INSURE in legal:
            return NEVER_INSURE
        if cell != cell.usual:
            for maxim in self.all:
                if cell.row in maxim.rows and set(maxim.moves_against(cell.upcard)) & set(legal):
                    return maxim
        rows = {cell.row.usual, _as_total(cell.row.usual)}
        about = [maxim for maxim in self.all if not rows.isdisjoint(maxim.rows)]
        for maxim in about:
            if any(move in legal for move in maxim.moves_against(cell.upcard)):
                return maxim
            if maxim.moves == (chosen,) and chosen not in (Move.HIT, Move.STAND):
                return maxim
        return about[-1]


@lru_cache(maxsize=charts.MOST_CHARTS)
def maxims_of(rules: Rules) -> Maxims:
    chart, can_split = charts.chart_without_waiting(rules), rules.most_hands > 1
    exceptions = list(_exceptions(chart, Family.PAIRS if can_split else Family.HARD))
    return Maxims(
        (
            *_cases(chart),
            *[maxim for maxim in exceptions if not maxim.is_fine_print],
            *(_splits(chart) if can_split else ()),
            *[maxim for maxim in exceptions if maxim.is_fine_print],
            *_options(chart, Family.SURRENDER, Move.SURRENDER),
            *_options(chart, Family.DOUBLE, Move.DOUBLE),
            *_hit_or_stand(chart, Family.HARD, HandKind.HARD),
            *_hit_or_stand(chart, Family.SOFT, HandKind.SOFT),
            *([NEVER_INSURE] if rules.insurance else []),
        )
    )


def _as_total(row: Row) -> Row:
    if row.kind is not HandKind.PAIRS:
        return row
    return Row(HandKind.SOFT, 12) if row.number == 1 else Row(HandKind.HARD, 2 * row.number)


def _moves(chart: Chart, row: Row, upcard: int) -> Moves:
    return (Move.HIT,) if row in LOWEST_ROWS else chart[Cell(row, upcard)].moves


def _where(chart: Chart, row: Row, holds: Callable[[Moves], bool]) -> Upcards:
    return tuple(upcard for upcard in UPCARDS if holds(_moves(chart, row, upcard)))


def _alike(rows: Iterable[Row], upcards: Callable[[Row], Upcards]) -> dict[Upcards, list[Row]]:
    groups: dict[Upcards, list[Row]] = {}
    for row in rows:
        groups.setdefault(upcards(row), []).append(row)
    return groups


def _cases(chart: Chart) -> Iterator[Maxim]:
    """The maxims for special hands, the most particular first."""
    against: dict[tuple[Row, Move], Upcards] = {}
    for cell in chart.departures:
        move = Move.SURRENDER if cell.row.case.is_doubled else chart[cell].moves[0]
        upcards = (cell.upcard,) * (move is chart[cell].moves[0])
        against[cell.row, move] = against.get((cell.row, move), ()) + upcards
    alike: dict[tuple[Case, HandKind, Move, Upcards], list[Row]] = {}
    for (row, move), upcards in against.items():
        alike.setdefault((row.case, row.kind, move, upcards), []).append(row)
    for (*_, move, upcards), rows in sorted(
        alike.items(), key=lambda each: each[0][0], reverse=True
    ):
        yield Maxim(Family.CASES, tuple(rows), (move,), upcards)


def _splits(chart: Chart) -> Iterator[Maxim]:
    def is_split(moves: Moves) -> bool:
        """Surrendering a pair first is an exception, which leaves "always split" standing."""
        return moves[0] is Move.SPLIT or moves[:2] == (Move.SURRENDER, Move.SPLIT)

    groups = _alike(_PAIRS, lambda row: _where(chart, row, is_split))
    for upcards in sorted(groups, key=lambda upcards: (upcards != UPCARDS, bool(upcards))):
        yield Maxim(Family.PAIRS, tuple(groups[upcards]), (Move.SPLIT,), upcards)


def _exceptions(chart: Chart, family: Family) -> Iterator[Maxim]:
    """Where a pair, apart from splitting it, is not played as its total is."""
    for row in _PAIRS:
        groups: dict[tuple[Moves, bool], list[int]] = {}
        for upcard in UPCARDS:
            moves, usual = _moves(chart, row, upcard), _moves(chart, _as_total(row), upcard)
            is_fine_print = moves[0] is Move.SPLIT
            moves = moves[is_fine_print:]
            if moves == usual:
                continue
            if moves[-2:] == (Move.SPLIT, usual[-1]) and set(usual) <= set(moves):
                moves = moves[:-1]
            groups.setdefault((moves, is_fine_print), []).append(upcard)
        for (moves, is_fine_print), upcards in groups.items():
            yield Maxim(family, (row,), moves, tuple(upcards), is_fine_print)


def _options(chart: Chart, family: Family, move: Move) -> Iterator[Maxim]:
    for kind in (HandKind.HARD, HandKind.SOFT):
        rows = [row for row in ROWS if row.kind is kind]
        groups = _alike(rows, lambda row: _where(chart, row, lambda moves: move in moves))
        for upcards, alike in groups.items():
            if upcards:
                yield Maxim(family, tuple(alike), (move,), upcards)


def _hit_or_stand(chart: Chart, family: Family, kind: HandKind) -> Iterator[Maxim]:
    rows = [row for row in (*LOWEST_ROWS, *ROWS) if row.kind is kind]
    for upcards, alike in groupby(rows, lambda row: _where(chart, row, lambda m: Move.STAND in m)):
        yield Maxim(family, tuple(alike), (Move.STAND,), upcards)
