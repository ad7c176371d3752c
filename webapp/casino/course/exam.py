"""The exam that ends the course: hands from every rule, with no word until the last.

Every `prepared` here is for the table at which the exam is sat.
"""

import math
import random
from collections import defaultdict
from dataclasses import dataclass, replace

from webapp.analysis.position import shoe_less
from webapp.analysis.strategy.cells import INSURANCE
from webapp.analysis.strategy.pitfalls import Pitfall, one_for_each_rule
from webapp.casino import activities
from webapp.casino.activities import RunOfHands
from webapp.casino.drills import repetition
from webapp.casino.saved import SavedGame
from webapp.engine.round import Move
from webapp.moves.grades import Grade
from webapp.moves.prepared import Prepared
from webapp.moves.questions import any_hand_of
from webapp.moves.runs import Run, answer_hand

LENGTH = 40
# A ready player misses no more hands than this, and they cost less than this of each round's bet.
MOST_MISSES = 2
MOST_COST = 0.0005


@dataclass(frozen=True)
class Exam(RunOfHands):
    """A player has one, which the next replaces."""

    KIND = "exam"


@dataclass(frozen=True)
class Pass(Exam):
    """A copy of the last exam that was passed at a table, keyed by that table's rules."""

    KIND = "pass"


@dataclass(frozen=True)
class Report:
    prepared: Prepared
    asked: int
    # The misses under each rule, the costliest rule first.
    misses: list[list[Grade]]
    # What going on like this would cost a round, per unit bet.
    cost: float

    @property
    def topics(self) -> list[str]:
        return [miss.topic for misses in self.misses for miss in misses]

    @property
    def missed(self) -> int:
        return len(self.topics)

    @property
    def is_ready(self) -> bool:
        return self.missed <= MOST_MISSES and self.cost < MOST_COST

    def speaks_for(self, other: Prepared) -> bool:
        """Whether it vouches for the other table, which needs the same rules to remember."""
        return self.prepared.maxims.taught == other.maxims.taught


def start(saved: SavedGame, prepared: Prepared) -> None:
    """Begin an exam, unless one is under way."""
    table = prepared.table
    questions = tuple(any_hand_of(table, topic) for topic in _topics(prepared))
    player = saved.lock()
    last = activities.find(saved.db, player, Exam)
    if not (last and last.is_open):
        activities.put(saved.db, player, Exam(table.code, Run(len(questions), questions)))


def answer(saved: SavedGame, exam: Exam, prepared: Prepared, move: Move) -> None:
    """Grade an answer. The drills hear of it only at the end, so that they give nothing away."""
    exam = replace(exam, run=answer_hand(exam.run, move, prepared, pauses=False))
    player = activities.save(saved, exam)
    if exam.is_open:
        return
    for grade in exam.run.answers:
        repetition.record(saved.db, player, grade)
    if report(exam, prepared).is_ready:
        activities.put(saved.db, player, Pass(exam.rules, exam.run, key=exam.rules))


def report(exam: Exam, prepared: Prepared) -> Report:
    asked = {grade.topic for grade in exam.run.answers}
    misses: dict[str, list[Grade]] = defaultdict(list)
    costs: dict[str, float] = defaultdict(float)
    for miss in exam.run.wrong:
        misses[miss.maxim].append(miss)
        costs[miss.maxim] += _cost_a_round(prepared, miss, asked)
    by_cost = sorted(misses, key=costs.__getitem__, reverse=True)
    return Report(prepared, len(asked), [misses[rule] for rule in by_cost], sum(costs.values()))


def _cost_a_round(prepared: Prepared, miss: Grade, asked: set[str]) -> float:
    """What this miss would cost in play, per unit bet.

    The exam is a sample. So a miss also stands for its share of the hands that were not asked, on
    the same side of the same rule.
    """
    if miss.topic == INSURANCE:
        shoe = shoe_less(prepared.table, ())
        return miss.cost / miss.bet * shoe[0] / sum(shoe)
    missed = prepared.pitfalls[miss.topic]
    alike = {topic: each for topic, each in prepared.pitfalls.items() if each.side == missed.side}

    def cost_in(other: Pitfall) -> float:
        values = prepared.chart[other.cell].values
        right = values[other.answer]
        return other.frequency * (right - values.get(miss.move, right))

    unasked = sum(cost_in(other) for topic, other in alike.items() if topic not in asked)
    return cost_in(missed) + unasked / len(asked & alike.keys())


def _topics(prepared: Prepared) -> list[str]:
    """One hand of each rule, and then more. The weightier a hand, the likelier, edges above all."""

    def luck(pitfall: Pitfall) -> float:
        weight = math.sqrt(pitfall.weight) * (3 if pitfall.is_edge else 1)
        return weight / random.expovariate(1)

    drawn = sorted(prepared.pitfalls.values(), key=luck, reverse=True)
    cells = [pitfall.cell.id for pitfall in (*one_for_each_rule(drawn), *drawn)]
    topics = list(dict.fromkeys([INSURANCE] * prepared.table.rules.insurance + cells))[:LENGTH]
    return random.sample(topics, len(topics))
