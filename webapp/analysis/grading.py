"""A move that was made, set against the chart."""

from dataclasses import dataclass, replace

from webapp.analysis import reasons
from webapp.analysis.advice import Advice, advise
from webapp.analysis.counter.calls import MoveCall, call_move
from webapp.analysis.counter.hilo import count_at
from webapp.analysis.counter.plays import Play
from webapp.analysis.position import Counts, Position, position_at
from webapp.analysis.strategy.cells import INSURANCE, Cell, row_of
from webapp.analysis.strategy.charts import cell_of, chart_move, move_with_more_chips
from webapp.analysis.strategy.maxims import maxims_of
from webapp.engine.cards import read_cards, write_cards
from webapp.engine.hands import Hand
from webapp.engine.round import Move, Place
from webapp.engine.tables import Table
from webapp.engine.view import GameView, RoundView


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
    # The hand that made the move. Version 1 did not store it.
    place: Place | None = None
    # The chart's move, where only a lack of chips ruled it out.
    with_more_chips: Move | None = None
    was_even_money: bool = False
    # For a mistake: the sentence that it went against, and the bet. Version 1 stored neither.
    rule: str = ""
    bet: int = 0
    # For a player whose strategy is Hi-Lo.
    call: MoveCall | None = None

    @property
    def is_mistake(self) -> bool:
        """Whether it has a cost that the count does not excuse."""
        return self.cost > 0 and (self.call is None or self.call.is_miss)

    @property
    def is_wrong(self) -> bool:
        """By the player's own strategy. A counter's miss may cost nothing against the chart."""
        return self.call.is_miss if self.call else self.is_mistake

    @property
    def better(self) -> Move:
        """The move of the player's own strategy."""
        return self.call.right if self.call else self.chart

    @property
    def severity(self) -> reasons.Severity:
        cost = self.call.cost if self.call else self.cost
        return reasons.severity(cost / self.bet) if self.bet else reasons.Severity.MISTAKE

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

    def advice(self, table: Table) -> Advice:
        """What the coach would have said. It needs no chart."""
        advice = advise(self.position(table), self.chart)
        advice = replace(advice, with_more_chips=self.with_more_chips)
        return advice.for_a_counter(self.call) if self.call else advice


def grade(game: GameView, move: Move, plays: tuple[Play, ...] | None = None) -> Decision:
    """Grade a legal move in the round in play and, given a counter's plays, by those too.

    One that follows the chart needs no exact values.
    """
    assert game.round
    position, bet = position_at(game), game.round.box.bet
    chart = chart_move(position)
    cost = 0.0 if move is chart else bet * advise(position, chart).cost(move)
    call = None if plays is None else call_move(plays, position, count_at(game), move, bet)
    rule = rule_for(position, move) if cost or (call and call.is_miss) else ""
    if call and call.is_miss and call.right is not chart:
        rule = call.says
    return Decision(
        cards=write_cards(position.hand.cards),
        upcard=str(position.upcard),
        unseen=position.unseen,
        legal=position.legal,
        hands=position.hands,
        is_approximate=position.is_approximate,
        move=move,
        chart=chart,
        cost=cost,
        place=game.round.turn,
        with_more_chips=move_with_more_chips(position),
        was_even_money=game.round.offers_even_money,
        rule=rule,
        bet=bet,
        call=call,
    )


def rule_for(position: Position, move: Move) -> str:
    """The sentence that bears this move out, or that it goes against."""
    return maxims_of(position.table.rules).deciding(cell_of(position), position.legal, move).text


def remark(decision: Decision, round: RoundView) -> str:
    """The coach's one line on the latest move of this round."""
    call = decision.call
    if call and call.says:
        return f"{_judgement(decision, round)} {call.says}"
    return _judgement(decision, round) + reasons.short_of_chips(decision.with_more_chips)


def _judgement(decision: Decision, round: RoundView) -> str:
    doing = reasons.DOING[decision.move].capitalize()
    if decision.was_even_money:
        doing = f"{'Taking' if decision.move is Move.INSURE else 'Declining'} even money"
    if (call := decision.call) and decision.move is not call.right:
        if not call.is_miss:
            return f"{doing} was a close call, and no miss."
        costing = f"costing {reasons.chips(call.cost)} chips" if call.cost else "though a free one"
        better = "" if call.says else f" {reasons.correction(call.right, decision.rule)}"
        return f"{doing} was a miss, {costing}.{better}"
    if decision.is_mistake:
        cost = reasons.chips(decision.cost)
        better = reasons.correction(decision.chart, decision.rule)
        return f"{doing} was {decision.severity.value}, costing {cost} chips. {better}"
    if decision.move is not decision.chart and not call:
        return f"{doing} was right: with these cards, it is at least as good as the chart."
    if decision.move is Move.DECLINE and round.dealer.is_natural:
        return f"{doing} was right, although insurance would have paid this time."
    if _has_lost(decision, round):
        return f"{doing} was right, although it lost this time."
    return f"{doing} was right."


def _has_lost(decision: Decision, round: RoundView) -> bool:
    """Whether the hand that made the move has lost. A split is judged by both of its hands."""
    if decision.place is None or decision.move in (Move.SURRENDER, Move.INSURE, Move.DECLINE):
        return False
    box, first = decision.place
    hands = round.boxes[box].hands[first : first + (2 if decision.move is Move.SPLIT else 1)]
    if round.is_over:
        return sum(hand.net for hand in hands) < 0
    return all(hand.is_bust for hand in hands)
