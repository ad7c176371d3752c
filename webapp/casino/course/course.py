"""A player's way through the lessons."""

from dataclasses import dataclass

from webapp.casino import activities
from webapp.casino.course.lessons import LessonProgress
from webapp.casino.course.syllabus import Lesson, lessons_at
from webapp.casino.people.players import Player
from webapp.casino.store.database import Transaction
from webapp.moves.prepared import Prepared


@dataclass(frozen=True)
class Course:
    # Each lesson that has been begun, the latest first.
    begun: list[LessonProgress]

    @property
    def finished(self) -> set[str]:
        return {progress.key for progress in self.begun if progress.is_finished}

    @property
    def open(self) -> LessonProgress | None:
        """The latest lesson, if it has hands left to play."""
        return self.begun[0] if self.begun and self.begun[0].is_open else None

    def next_lesson(self, prepared: Prepared) -> Lesson | None:
        """The open one, or else the one after the last finished. What was skipped stays skipped."""
        if self.open:
            return self.open.lesson
        offered = lessons_at(prepared)
        done = [at for at, lesson in enumerate(offered) if lesson.slug in self.finished]
        return next(iter(offered[max(done, default=-1) + 1 :]), None)


def load(db: Transaction, player: Player | None) -> Course:
    return Course(activities.every(db, player, LessonProgress))
