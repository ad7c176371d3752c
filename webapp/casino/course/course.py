"""A player's way through the course."""

from dataclasses import dataclass

from webapp.casino.course.syllabus import LESSONS, Deal, Lesson, lessons_at
from webapp.casino.people.progress import Question
from webapp.casino.people.rows import PlayerRow, Stepped
from webapp.casino.store import schema
from webapp.engine.round import Move
from webapp.engine.tables import Table, find_table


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
class Course(Stepped):
    """These field names, and those of the values in them, are a stored format."""

    finished: tuple[str, ...] = ()
    lesson: OpenLesson | None = None
    # The latest exam, and the earlier ones that were passed: the last at each table, oldest first.
    exam: Exam | None = None
    passes: tuple[Exam, ...] = ()

    def open_at(self, table: Table) -> OpenLesson | None:
        return self.lesson if self.lesson and find_table(self.lesson.rules) == table else None

    def next_lesson(self, table: Table) -> Lesson | None:
        """The open one, or else the one after the last finished. What was skipped stays skipped."""
        if open := self.open_at(table):
            return LESSONS[open.slug]
        offered = lessons_at(table)
        done = [at for at, lesson in enumerate(offered) if lesson.slug in self.finished]
        return next(iter(offered[max(done, default=-1) + 1 :]), None)


row = PlayerRow(schema.courses, Course)
