"""A move that was made, set against the chart."""

from dataclasses import dataclass

from webapp.analysis import reasons
from webapp.analysis.advice import advise
from webapp.analysis.position import Counts, Position
from webapp.analysis.strategy.cells import INSURANCE, Cell, row_of
from webapp.analysis.strategy.charts import chart_move
from webapp.engine.cards import read_cards, write_cards
from webapp.engine.hands import Hand
from webapp.engine.round import Move
from webapp.engine.tables import Table


@dataclass(frozen=True, slots=True)
class Decision:
    """Stored as JSON under these field names. It keeps its position, to be explained later."""

    cards: str
    upcard: str
    unseen: Counts
    legal: tuple[Move, ...]
    hands: int
    is_approximate: bool
    move: Move
    chart: Move
    # An expectation, in hundredths of a chip.
    cost: float
    was_advised: bool = False

    @property
    def topic(self) -> str:
        if self.chart is Move.DECLINE:
            return INSURANCE
        return Cell(row_of(Hand(read_cards(self.cards))), read_cards(self.upcard)[0].points).id

    def position(self, table: Table) -> Position:
        hand = Hand(read_cards(self.cards), is_split=self.hands > 1)
        [upcard] = read_cards(self.upcard)
        return Position(
            table, hand, upcard, self.unseen, self.legal, self.hands, self.is_approximate
        )


def grade(position: Position, move: Move, bet: int) -> Decision:
    """A move that follows the chart needs no exact values."""
    chart = chart_move(position)
    return Decision(
        cards=write_cards(position.hand.cards),
        upcard=str(position.upcard),
        unseen=position.unseen,
        legal=position.legal,
        hands=position.hands,
        is_approximate=position.is_approximate,
        move=move,
        chart=chart,
        cost=0.0 if move is chart else bet * advise(position, chart).cost(move),
    )


def remark(decision: Decision, has_lost: bool) -> str:
    """The coach's one line on a move."""
    doing = reasons.DOING[decision.move].capitalize()
    if decision.cost:
        cost = reasons.chips(decision.cost)
        return f"{doing} was a mistake, costing {cost} on average. The chart says {decision.chart}."
    if decision.move is not decision.chart:
        return f"{doing} was right: with these cards, it is at least as good as the chart."
    has_lost = has_lost and decision.move is not Move.SURRENDER
    return f"{doing} was right" + (", although it lost this time." if has_lost else ".")
