"""Count plays, and the strategy that makes them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from webapp.analysis.position import Position
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import CELLS, INSURANCE, Cell, HandKind, Row, topic_name
from webapp.analysis.strategy.charts import Chart
from webapp.analysis.strategy.printing import code
from webapp.engine.round import Move

Moves = tuple[Move, ...]
USUAL_PLAYS = 20
# More than any table has.
MOST_PLAYS = 999
# The order in which a player thinks of the moves. Whether to hit or stand comes last.
_ORDER = {Move.INSURE: 0, Move.SURRENDER: 0, Move.SPLIT: 1, Move.DOUBLE: 2}
_LAST = 3


def comes_before(move: Move, other: Move) -> bool:
    return _ORDER.get(move, _LAST) < _ORDER.get(other, _LAST)


def signed_count(count: int) -> str:
    """A count as it is printed: `+3`, `0`, `−1`."""
    return f"{count:+}".replace("-", "−") if count else "0"


@dataclass(frozen=True)
class Play:
    """A departure from the chart, made from a true count up or else below it.

    These field names are a stored format.
    """

    # A cell's id, or insurance.
    topic: str
    move: Move
    instead_of: Move
    index: int
    is_from: bool = True
    # For a play that changes only a fallback: the move that still comes first.
    unless: Move | None = field(default=None, compare=False)

    @property
    def name(self) -> str:
        return topic_name(self.topic)

    @property
    def when(self) -> str:
        """Such as `from +2`. It is a stored format: the drills keep it, to notice a new index."""
        return f"{'from' if self.is_from else 'below'} {signed_count(self.index)}"

    @property
    def proviso(self) -> str:
        return f", if you cannot {self.unless}" if self.unless else ""

    @property
    def text(self) -> str:
        return f"{self.name.capitalize()}: {self.move} {self.when}{self.proviso}."

    @property
    def code(self) -> str:
        """As it is printed in its cell. A fallback is a small letter, as on the chart."""
        letter = code([self.move]).lower() if self.unless else code([self.move])
        return f"{letter}{'≥' if self.is_from else '<'}{signed_count(self.index)}"

    def is_on(self, true_count: int) -> bool:
        return (true_count >= self.index) == self.is_from

    def side(self, true_count: int) -> str:
        """A name for the side of its index that this count is on. The drill learns each apart."""
        return f"{self.topic}/{self.move}/{'on' if self.is_on(true_count) else 'off'}"

    def says(self, true_count: int) -> str:
        only = "" if self.is_on(true_count) else " only"
        return (
            f"True count {signed_count(true_count)}: {self.move}{only} {self.when}{self.proviso}."
        )

    @property
    def topics(self) -> set[str]:
        """The topics that it bears on: a pair that is not split is played as its total."""
        return {self.topic, _PAIR_THAT_MAKES.get(self.topic, self.topic)}

    def applied_to(self, topic: str, moves: Moves) -> Moves:
        """A topic's moves in order of preference, once this play has changed them."""
        kept = moves.index(Move.SPLIT) + 1 if topic != self.topic and Move.SPLIT in moves else 0
        head, moves = moves[:kept], moves[kept:]
        if comes_before(self.instead_of, self.move):
            return head + tuple(move for move in moves if move is not self.instead_of)
        if not comes_before(self.move, self.instead_of):
            return (*head, *moves[:-1], self.move)
        others = [move for move in moves if move is not self.move]
        at = next(at for at, move in enumerate(others) if comes_before(self.move, move))
        return (*head, *others[:at], self.move, *others[at:])


_PAIR_THAT_MAKES = {
    Cell(Row(HandKind.HARD, 2 * cell.row.number), cell.upcard).id: cell.id
    for cell in CELLS.values()
    if cell.row.kind is HandKind.PAIRS and cell.row.number > 2
}


def charted_moves(chart: Chart, topic: str) -> Moves:
    """A topic's moves in order of preference, for a player who does not count."""
    return (Move.DECLINE,) if topic == INSURANCE else chart[CELLS[topic]].moves


def moves_at(plays: Iterable[Play], topic: str, by_the_chart: Moves, true_count: int) -> Moves:
    """A topic's moves in order of preference, as a counter with these plays makes them."""
    moves = by_the_chart
    on = [play for play in plays if topic in play.topics and play.is_on(true_count)]
    for play in sorted(on, key=lambda play: play.topic == topic):
        moves = play.applied_to(topic, moves)
    return moves


def chart_at(plays: Iterable[Play], chart: Chart, true_count: int) -> dict[Cell, Moves]:
    return {cell: moves_at(plays, id, chart[cell].moves, true_count) for id, cell in CELLS.items()}


def insures(plays: Iterable[Play], true_count: int) -> bool:
    return Move.INSURE in moves_at(plays, INSURANCE, (Move.DECLINE,), true_count)


def count_move(chart: Chart, plays: Iterable[Play], position: Position, true_count: int) -> Move:
    """Hi-Lo as a strategy: the first legal move at this count, or else stand."""
    topic = charts.topic_of(position)
    moves = moves_at(plays, topic, charted_moves(chart, topic), true_count)
    return next((move for move in moves if move in position.legal), Move.STAND)


def deciding(
    chart: Chart, plays: tuple[Play, ...], position: Position, true_count: int
) -> list[Play]:
    """The plays that decide this hand's move: first those that are on, the nearest first."""
    move, topic = count_move(chart, plays, position, true_count), charts.topic_of(position)

    def decides(play: Play) -> bool:
        others = [other for other in plays if other is not play]
        turned = [replace(play, is_from=not play.is_from), *others]
        return count_move(chart, turned, position, true_count) is not move

    found = [play for play in plays if topic in play.topics and decides(play)]
    return sorted(
        found, key=lambda play: (not play.is_on(true_count), abs(play.index - true_count))
    )
