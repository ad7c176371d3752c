"""A player's way through the course. It has a row of its own, so it never disturbs the table."""

from dataclasses import dataclass, replace

import msgspec
import sqlalchemy as sa

from webapp.casino.errors import OutOfDate
from webapp.casino.learning.syllabus import Deal
from webapp.casino.people.players import Player
from webapp.casino.people.progress import Question
from webapp.casino.store.database import Transaction
from webapp.casino.store.schema import courses
from webapp.engine.round import Move


@dataclass(frozen=True, slots=True)
class OpenLesson:
    slug: str
    # The table that it was begun at.
    rules: str
    deals: tuple[Deal, ...]
    # Which of them is on the felt, and the right moves made in it so far.
    at: int = 0
    moves: tuple[Move, ...] = ()
    # A move that has just been turned down. The player tries again.
    wrong: Move | None = None


@dataclass(frozen=True, slots=True)
class Exam:
    rules: str
    questions: tuple[Question, ...]

    @property
    def answered(self) -> int:
        return sum(question.answer is not None for question in self.questions)

    @property
    def is_over(self) -> bool:
        return self.answered == len(self.questions)


@dataclass(frozen=True, slots=True)
class Course:
    """These field names, and those of the values in them, are a stored format."""

    # Changes with every action, so that a form that was sent before is recognised.
    step: int = 0
    finished: tuple[str, ...] = ()
    lesson: OpenLesson | None = None
    exam: Exam | None = None


def load(db: Transaction, player: Player | None) -> Course:
    if player is None:
        return Course()
    state = db.read(sa.select(courses.c.state).where(courses.c.player_id == player.id)).scalar()
    return msgspec.convert(state or {}, Course)


def load_at(db: Transaction, player: Player | None, step: int | None) -> Course:
    course = load(db, player)
    if course.step != step:
        raise OutOfDate
    return course


def save(db: Transaction, player: Player, course: Course) -> None:
    """The player's lock must be held."""
    state = replace(course, step=course.step + 1)
    db.upsert(courses, add={}, overwrite={"state": state}, player_id=player.id)
