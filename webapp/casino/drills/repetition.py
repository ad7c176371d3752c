"""Spaced repetition: how well each topic is known, and when it is due.

A topic is a cell of the chart, insurance, or one side of a count play's index. It moves up one
level with each right answer that was due, and falls to level 0 with a wrong one, wherever made.
Each other game has topics of its own, so it never disturbs the ordinary chart's.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec
import sqlalchemy as sa

from webapp.analysis.strategy.cells import CELLS, INSURANCE, HandKind, cell_named, example_hands
from webapp.analysis.strategy.charts import Chart
from webapp.casino.people.players import Player
from webapp.casino.store.database import DAY, MINUTE, Transaction, now
from webapp.casino.store.schema import topics
from webapp.engine.round import Move
from webapp.engine.tables import Table
from webapp.moves.grades import Grade
from webapp.moves.prepared import Prepared
from webapp.moves.questions import Missed, Question

# How long a topic rests at each level.
RESTS = (0, 10 * MINUTE, DAY, 3 * DAY, 10 * DAY, 30 * DAY)
KNOWN_FROM = 2

_THEIRS = topics.select().where(topics.c.player_id == sa.bindparam("player"))
_ONE = _THEIRS.where(topics.c.topic == sa.bindparam("about"))


@dataclass(frozen=True)
class Progress:
    level: int
    due_at: int
    # The hand on which it was last missed, if it ever was.
    missed: Question | None
    # Its answer when it was learnt.
    move: str | None

    @property
    def is_missed(self) -> bool:
        """Whether its last answer was wrong."""
        return self.level == 0

    @property
    def is_due(self) -> bool:
        return self.due_at <= now()

    @property
    def state(self) -> str:
        if self.is_missed:
            return "missed"
        return "known" if self.level >= KNOWN_FROM else "learning"


def stored_as(table: Table, topic: str) -> str:
    return f"{table.twists}:{topic}" if table.twists else topic


def load(db: Transaction, player: Player | None, prepared: Prepared) -> dict[str, Progress]:
    """The player's progress on this table's chart."""
    askable = {stored_as(prepared.table, each): each for each in topics_of(prepared)}
    answers = {stored: answer(prepared.chart, topic) for stored, topic in askable.items()}
    return {askable[stored]: each for stored, each in load_among(db, player, answers).items()}


def load_among(
    db: Transaction, player: Player | None, answers: Mapping[str, str]
) -> dict[str, Progress]:
    """The progress on these topics. One that was learnt with another answer counts as new."""
    rows = db.read(_THEIRS, {"player": player.id}) if player else ()
    return {
        row.topic: _read(row)
        for row in rows
        if row.topic in answers and _holds(row, answers[row.topic])
    }


def record(db: Transaction, player: Player, grade: Grade) -> None:
    """Store how a hand went, away from the table. Where the count overrules the chart, a right
    answer teaches the play, and leaves the chart's cell still to learn.
    """
    _record(db, player, grade, stored_as(grade.question.table, grade.topic), grade.better)
    record_play(db, player, grade)


def record_play(db: Transaction, player: Player, grade: Grade) -> None:
    """Store how its count play went, if it has one. What is learnt is the play's index."""
    if grade.call and grade.call.play:
        _record(db, player, grade, grade.call.side, grade.call.play.when)


def _record(db: Transaction, player: Player, grade: Grade, topic: str, answer: str) -> None:
    if grade.is_wrong:
        save(db, player, topic, missed(grade.question))
    else:
        row = db.read(_ONE, {"player": player.id, "about": topic}).first()
        save(db, player, topic, passed(_read(row) if row and _holds(row, answer) else None, answer))


def save(db: Transaction, player: Player, topic: str, progress: Progress, cost: float = 0) -> None:
    """Store a topic's progress. `cost` is that of a mistake at the table, which the review sums."""
    mistakes = {"mistakes": int(cost > 0), "cost": cost}
    db.upsert(topics, add=mistakes, overwrite=vars(progress), player_id=player.id, topic=topic)


def answer(chart: Chart, topic: str) -> Move:
    return chart[cell].moves[0] if (cell := cell_named(topic)) else Move.DECLINE


def missed(question: Question, where: Missed = Missed.IN_PRACTICE) -> Progress:
    return Progress(0, now(), question.to_ask_again(where), None)


def passed(before: Progress | None, answer: str) -> Progress:
    """The progress after a right answer. One that comes before it is due proves nothing new."""
    if before and not before.is_due:
        return before
    level = min(before.level + 1, len(RESTS) - 1) if before else 1
    return Progress(level, now() + RESTS[level], before.missed if before else None, answer)


def due(progress: Mapping[str, Progress]) -> list[Progress]:
    """What a drill would now ask again."""
    return [entry for entry in progress.values() if entry.is_due]


def topics_of(prepared: Prepared, kind: HandKind | None = None) -> list[str]:
    """The chart's topics, or those of one kind of hand. A hand of 21 calls for no practice."""
    cases = [cell for cell in prepared.chart.cases if example_hands(cell.row)]
    cells = [cell for cell in (*CELLS.values(), *cases) if kind in (None, cell.row.kind)]
    insurance = [INSURANCE] if prepared.table.rules.insurance and kind is None else []
    return [cell.id for cell in cells if cell.row.number != 21] + insurance


def _holds(row: sa.Row[Any], answer: str) -> bool:
    """Whether stored progress still counts: it is a miss, or was learnt with this answer."""
    return not row.level or row.move == answer


def _read(row: sa.Row[Any]) -> Progress:
    missed = msgspec.convert(row.missed, Question) if row.missed else None
    return Progress(row.level, row.due_at, missed, row.move)
