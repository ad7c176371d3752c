"""The three answers to "what should I do?": the chart, the exact best, and the rule of thumb."""

from dataclasses import dataclass, replace
from functools import cached_property

from webapp.analysis.counter.calls import MoveCall
from webapp.analysis.position import Position, set_up
from webapp.analysis.solver import exact
from webapp.analysis.solver.exact import Odds, Values
from webapp.analysis.strategy.cells import Cell, example_hands
from webapp.analysis.strategy.charts import Chart
from webapp.engine.cards import Card
from webapp.engine.hands import Unit
from webapp.engine.legal import name_of
from webapp.engine.round import Move
from webapp.engine.tables import Table

# A difference this small is rounding, and costs nothing.
_NOISE = 1e-12


@dataclass(frozen=True)
class Advice:
    position: Position
    values: Values
    # What the coach recommends.
    chart: Move
    # What it would recommend if the player had enough chips.
    with_more_chips: Move | None = None
    # For a counter: the sentence of the count play that decides the move, if one does.
    by_the_count: str = ""

    @cached_property
    def odds(self) -> Odds:
        return exact.odds(self.position)

    @property
    def ranked(self) -> list[Move]:
        return sorted(self.values, key=self.values.__getitem__, reverse=True)

    @property
    def best(self) -> Move:
        highest = self.ranked[0]
        return highest if self.values[highest] > self.values[self.chart] + _NOISE else self.chart

    @property
    def by_the_cards(self) -> "Advice":
        """This advice, but recommending the best move. For those who say which cards are gone."""
        return replace(self, chart=self.best)

    @property
    def rule_of_thumb(self) -> Move | None:
        return rule_of_thumb(self.position)

    def name(self, move: Move) -> str:
        return name_of(move, self.position.hand)

    def for_a_counter(self, call: MoveCall) -> "Advice":
        """This advice, but recommending the move of the counter's strategy."""
        with_more_chips = self.with_more_chips if call.right is self.chart else None
        return Advice(self.position, self.values, call.right, with_more_chips, call.says)

    def cost(self, move: Move) -> float:
        """How much less than the chart's move this one is worth, per unit bet. Never negative."""
        loss = self.values[self.chart] - self.values[move]
        return loss if loss > _NOISE else 0.0


def advise(position: Position, chart: Chart) -> Advice:
    """Value each move, and recommend the chart's."""
    advice = recommend(position, chart.move_at(position))
    return replace(advice, with_more_chips=chart.move_with_more_chips(position))


def recommend(position: Position, move: Move) -> Advice:
    """Value each move, where the chart's is already known."""
    return Advice(position, exact.move_values(position), move)


def advise_cell(table: Table, chart: Chart, cell: Cell) -> Advice | None:
    """A cell's own values, with a typical hand for the odds. None if it holds no decision."""
    hand = example_hands(cell.row)[0]
    return None if hand.total == 21 else advise_by_chart(typical(table, cell), chart)


def typical(table: Table, cell: Cell) -> Position:
    """The cell's likeliest hand, from a full shoe."""
    case, cards = cell.row.case, example_hands(cell.row)[0].cards
    cards = cards if case.bonus else tuple(Card(card.rank, "") for card in cards)
    return set_up(
        table, cards, Card(cell.upcard_label, ""), stake=Unit(case.is_free, case.is_doubled)
    )


def advise_by_chart(position: Position, chart: Chart) -> Advice:
    """Advise from a full shoe. A two-card hand gets the values of its cell of the chart."""
    of_cell = chart[chart.cell_of(position.hand, position.upcard)].values
    if len(position.hand.cards) > 2 or not of_cell.keys() >= set(position.legal):
        return advise(position, chart)
    values = {move: of_cell[move] for move in position.legal}
    return Advice(position, values, chart.move_at(position))


def rule_of_thumb(position: Position) -> Move | None:
    """The dealer's rule for beginners. It is sometimes wrong, and says nothing of insurance."""
    total, legal = position.hand.total, position.legal
    is_weak = 2 <= position.upcard.points <= 6
    if Move.STAND not in legal:
        return None
    if total >= 17 or (is_weak and total >= 12) or Move.HIT not in legal:
        return Move.STAND
    if is_weak and total in (10, 11) and Move.DOUBLE in legal:
        return Move.DOUBLE
    return Move.HIT
