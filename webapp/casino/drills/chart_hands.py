"""The drill of the strategy chart."""

from collections import Counter
from dataclasses import dataclass

from webapp.analysis.strategy.cells import INSURANCE, Cell, HandKind, cell_named
from webapp.analysis.strategy.maxim import Maxim, read_maxim
from webapp.casino.drills import choosing, repetition
from webapp.casino.drills.choosing import Standing
from webapp.casino.drills.drill import Drill, Subject
from webapp.casino.drills.repetition import Progress
from webapp.casino.people.players import Player
from webapp.casino.store.database import Transaction
from webapp.engine.round import Move
from webapp.moves.grades import Grade
from webapp.moves.prepared import Prepared
from webapp.moves.questions import Question, any_hand_of


@dataclass(frozen=True)
class ChartSummary:
    # One wrong answer for each rule that was broken, the most often first.
    broken: list[Grade]
    standing: Standing


@dataclass(frozen=True)
class ChartHands(Subject):
    NAME = "chart"

    # None means hands of every kind.
    kind: HandKind | None = None

    def next_question(
        self, db: Transaction, player: Player, drill: Drill, prepared: Prepared
    ) -> Question:
        """A missed hand comes back as it was: with its cards, its rules and any count.

        A drill with a focus keeps to its own table.
        """
        progress = repetition.load(db, player, prepared)
        asked = [grade.topic for grade in drill.run.answers]
        topics = repetition.topics_of(prepared, self.kind)
        # A mistake on 21 is no topic for other drills, but it leads its own.
        own = drill.mistake and drill.mistake.topic
        if focus := [topic for topic in drill.focus if topic in topics or topic == own]:
            around = _around(focus, drill.maxims, topics, prepared)
            topics = _row_by_row(around, asked, progress, prepared)
        if focus and not asked:
            topic = focus[0]
        else:
            topic = choosing.next_topic(
                prepared.pitfalls, progress, topics, asked, drill.run.length
            )
        if drill.mistake and topic == own:
            return drill.mistake
        known = progress.get(topic)
        missed = known.missed if known and known.is_missed else None
        is_elsewhere = focus and missed and missed.table != prepared.table
        return missed if missed and not is_elsewhere else any_hand_of(prepared.table, topic)

    def record(self, db: Transaction, player: Player, grade: Grade) -> None:
        repetition.record(db, player, grade)

    def summary(
        self, db: Transaction, player: Player | None, drill: Drill, prepared: Prepared
    ) -> ChartSummary:
        wrong = drill.run.wrong
        times = Counter(grade.rule_id for grade in wrong)
        example = {grade.rule_id: grade for grade in wrong}
        standing = choosing.standing(prepared, repetition.load(db, player, prepared))
        return ChartSummary([example[rule] for rule, _ in times.most_common()], standing)


def _around(
    focus: list[str], maxims: tuple[str, ...], topics: list[str], prepared: Prepared
) -> list[str]:
    """The whole rows of these topics and maxims, which show both sides of each rule.

    Insurance has no row. On its own, it comes among the other hands against an ace.
    """
    own = _cells(focus)
    rules = list(map(read_maxim, maxims)) or [_usual_maxim(cell, prepared) for cell in own]
    rows = {cell.row for cell in own} | {row for maxim in rules for row in maxim.rows}
    rows |= {row.usual for row in rows if not row.case.is_doubled}
    within = [
        cell.id for cell in _cells(topics) if (cell.row in rows if rows else cell.upcard == 1)
    ]
    return within + [INSURANCE] * (INSURANCE in focus)


def _row_by_row(
    topics: list[str], asked: list[str], progress: dict[str, Progress], prepared: Prepared
) -> list[str]:
    """Leave out the rows that have come more often than others, but for their missed hands."""
    times = Counter(cell.row for cell in _cells(asked))
    rows = {cell.id: cell.row for cell in _cells(topics) if cell.id in prepared.pitfalls}
    fewest = min((times[row] for row in rows.values()), default=0)
    ahead = {topic for topic, row in rows.items() if times[row] > fewest}
    missed = {topic for topic, entry in progress.items() if entry.is_missed}
    return [topic for topic in topics if topic in missed or topic not in ahead]


def _cells(topics: list[str]) -> list[Cell]:
    return list(filter(None, map(cell_named, topics)))


def _usual_maxim(cell: Cell, prepared: Prepared) -> Maxim:
    """The cell's rule. One that takes three cards, such as hard 20, has no pitfall to name it."""
    pitfall = prepared.pitfalls.get(cell.id)
    return pitfall.maxim if pitfall else prepared.maxims.deciding(cell, (Move.HIT, Move.STAND))
