"""A table's strategy, worked out and at hand. It is what grades a move."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from webapp.analysis.counter.calls import call_move
from webapp.analysis.counter.hilo import Count, count_of, exactly
from webapp.analysis.counter.indices import first_plays
from webapp.analysis.counter.plays import Play
from webapp.analysis.position import position_at
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import USUAL
from webapp.analysis.strategy.charts import Chart
from webapp.analysis.strategy.maxims import Maxims, maxims_of
from webapp.analysis.strategy.pitfalls import Pitfall, pitfalls_of
from webapp.engine.cards import Cards
from webapp.engine.errors import IllegalMove
from webapp.engine.round import Move
from webapp.engine.tables import Table
from webapp.engine.view import RoundView, Seen
from webapp.moves.grades import Grade, advice_on
from webapp.moves.questions import Question, question_of


@dataclass(frozen=True)
class Prepared:
    table: Table
    chart: Chart
    maxims: Maxims
    pitfalls: Mapping[str, Pitfall]
    # A counter's plays, the most gainful first. None for a player who follows the chart.
    plays: tuple[Play, ...] | None

    @classmethod
    def of(cls, table: Table, plays: int | None = None) -> "Prepared":
        """Work it out, with so many count plays. The first time for a table can take a second."""
        rules = table.rules
        chart = charts.chart_without_waiting(rules)
        made = None if plays is None else first_plays(rules, plays)
        return cls(table, chart, maxims_of(rules), pitfalls_of(rules), made)

    def grade(self, question: Question, move: Move, bet: int, count: Count | None = None) -> Grade:
        """Grade a move at this table. A `count` that had to be judged excuses a close call."""
        if move not in question.legal:
            raise IllegalMove(f"You cannot {move} with this hand.")
        position, call = question.position, None
        assert position.table.rules == self.table.rules, "a hand is graded at its own table"
        charts_move = self.chart.move_at(position)
        # A move that follows the chart needs no exact values.
        follows = move is charts_move
        cost = 0.0 if follows else bet * advice_on(question, charts_move, self.chart).cost(move)
        if (true_count := question.true_count) is not None:
            count = count or exactly(true_count)
            call = call_move(self.chart, question.plays, position, count, move, bet)
            asked = (play for play in question.plays if play.side(true_count) == question.side)
            call = replace(call, play=next(asked, call.play))
        cell = self.chart.cell_of(position.hand, position.upcard)
        special = "" if cell.row.case == USUAL else cell.id
        question = question if special == question.special else replace(question, special=special)
        maxim = self.maxims.deciding(cell, position.legal, move)
        return Grade(question, move, charts_move, bet, cost, maxim.id, call)

    def grade_in_round(
        self, round: RoundView, move: Move, discards: Cards, taught: tuple[Move, ...] | None
    ) -> Grade:
        """Grade the move of the seat in turn. `played.make_move` explains the arguments."""
        seen = Seen(self.table.rules.shoe_size, discards, round.face_up)
        position, count = position_at(round, seen), None
        question = question_of(position)
        if taught:
            legal = tuple(each for each in round.legal if each in taught)
            question = replace(question, legal=legal, unseen=None, gone="")
        if self.plays is not None:
            count = count_of(seen)
            question = question.at_count(count.true, self.plays)
        grade = self.grade(question, move, round.box.bet, count)
        with_more_chips = self.chart.move_with_more_chips(position)
        return replace(grade, place=round.turn, with_more_chips=with_more_chips)
