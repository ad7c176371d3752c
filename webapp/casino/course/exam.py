"""The exam that ends the course: hands from every rule, with no word until the last."""

import math
import random
from collections import defaultdict
from dataclasses import dataclass, replace

from webapp.analysis.position import shoe_less
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import INSURANCE
from webapp.analysis.strategy.pitfalls import Pitfall, one_for_each_rule, pitfalls_of
from webapp.casino.course import course
from webapp.casino.course.course import Exam
from webapp.casino.drills import questions, repetition
from webapp.casino.drills.questions import Marking
from webapp.casino.errors import OutOfDate
from webapp.casino.saved import SavedGame
from webapp.casino.store.database import Transaction
from webapp.engine.round import Move
from webapp.engine.tables import Table, find_table

LENGTH = 40
# A ready player misses no more hands than this, and they cost less than this of each round's bet.
MOST_MISSES = 2
MOST_COST = 0.0005


@dataclass(frozen=True)
class Report:
    asked: int
    # The misses under each rule, the costliest rule first.
    misses: dict[str, list[Marking]]
    # What going on like this would cost a round, per unit bet.
    cost: float

    @property
    def missed(self) -> int:
        return sum(map(len, self.misses.values()))

    @property
    def topics(self) -> list[str]:
        return [miss.topic for misses in self.misses.values() for miss in misses]

    @property
    def is_ready(self) -> bool:
        return self.missed <= MOST_MISSES and self.cost < MOST_COST


def start(db: Transaction, saved: SavedGame, table: Table) -> None:
    """Begin an exam, unless one is under way. A pass stays a pass, however this one goes."""
    last = course.row.load(db, saved.player).exam
    if last and not last.is_over:
        return
    db.close()
    is_pass = last is not None and report(last).is_ready
    exam = Exam(table.code, tuple(map(questions.any_hand_of, _topics(table))))
    player = saved.lock()
    state = course.row.load(db, player)
    if state.exam != last:
        return
    if last and is_pass:
        others = (each for each in state.passes if each.rules != last.rules)
        state = replace(state, passes=(*others, last))
    course.row.save(db, player, replace(state, exam=exam))


def open_exam(db: Transaction, saved: SavedGame, step: int | None) -> Exam:
    exam = course.row.load_at(db, saved.player, step).exam
    if exam is None or exam.is_over:
        raise OutOfDate
    return exam


def answer(db: Transaction, saved: SavedGame, step: int | None, exam: Exam, move: Move) -> None:
    """The drills hear of the answers only at the end, so that they give nothing away."""
    at, chart = exam.answered, charts.chart(find_table(exam.rules).rules)
    marking = questions.mark(questions.position_of(exam.questions[at], exam.rules), move)
    marked = questions.answered(exam.questions[at], marking)
    exam = replace(exam, questions=(*exam.questions[:at], marked, *exam.questions[at + 1 :]))
    player = saved.lock()
    course.row.save(db, player, replace(course.row.load_at(db, player, step), exam=exam))
    if exam.is_over:
        progress = repetition.load(db, player, chart)
        for question in exam.questions:
            right = repetition.answer(chart, question.topic)
            repetition.record(db, player, progress, question, right)


def report(exam: Exam) -> Report:
    table, asked = find_table(exam.rules), {question.topic for question in exam.questions}
    misses: dict[str, list[Marking]] = {}
    costs: dict[str, float] = defaultdict(float)
    for question in exam.questions:
        if question.answer and not question.is_right:
            marking = questions.mark(questions.position_of(question, exam.rules), question.answer)
            misses.setdefault(marking.rule, []).append(marking)
            costs[marking.rule] += _cost_a_round(table, marking, asked)
    by_cost = sorted(misses, key=costs.__getitem__, reverse=True)
    return Report(len(asked), {rule: misses[rule] for rule in by_cost}, sum(costs.values()))


def _cost_a_round(table: Table, miss: Marking, asked: set[str]) -> float:
    """The exam is a sample. So a miss also stands for its share of the hands that were not asked,
    on the same side of the same rule.
    """
    if miss.topic == INSURANCE:
        shoe = shoe_less(table, ())
        return miss.cost * shoe[0] / sum(shoe)
    chart, pitfalls = charts.chart(table.rules), pitfalls_of(table.rules)
    missed = pitfalls[miss.topic]
    alike = {topic: each for topic, each in pitfalls.items() if each.side == missed.side}

    def cost_in(other: Pitfall) -> float:
        values = chart[other.cell].values
        return other.frequency * (
            values[other.answer] - values.get(miss.move, values[other.answer])
        )

    unasked = sum(cost_in(other) for topic, other in alike.items() if topic not in asked)
    return cost_in(missed) + unasked / len(asked & alike.keys())


def _topics(table: Table) -> list[str]:
    """One hand of each rule, and then more. The weightier a hand, the likelier, edges above all."""

    def luck(pitfall: Pitfall) -> float:
        weight = math.sqrt(pitfall.weight) * (3 if pitfall.is_edge else 1)
        return weight / random.expovariate(1)

    drawn = sorted(pitfalls_of(table.rules).values(), key=luck, reverse=True)
    one_each = one_for_each_rule(drawn)
    cells = [pitfall.cell.id for pitfall in (*one_each, *drawn)]
    topics = list(dict.fromkeys([INSURANCE] * table.rules.insurance + cells))[:LENGTH]
    return random.sample(topics, len(topics))
