"""How a player stands in the exam, for every page that speaks of it."""

from dataclasses import dataclass

from webapp.casino import activities
from webapp.casino.course.exam import Exam, Pass, Report, report
from webapp.site.context import db
from webapp.site.preparing import prepare
from webapp.site.visit import visit


@dataclass(frozen=True)
class ExamStanding:
    # The latest exam, wherever it was sat, and the report on it once it is over.
    latest: Exam | None
    report: Report | None
    # The latest pass that speaks for the player's own table.
    passed: Report | None
    # That pass or, without one, the latest exam's report if it speaks for that table.
    here: Report | None

    @property
    def open(self) -> Exam | None:
        return None if self.report else self.latest


def exam_standing() -> ExamStanding:
    own = prepare(visit.ordinary_table)
    latest = activities.find(db(), visit.player, Exam)
    on_latest = _report(latest) if latest and latest.run.is_over else None
    passes = map(_report, activities.every(db(), visit.player, Pass))
    passed = next((each for each in passes if each.is_ready and each.speaks_for(own)), None)
    here = passed or (on_latest if on_latest and on_latest.speaks_for(own) else None)
    return ExamStanding(latest, on_latest, passed, here)


def _report(exam: Exam) -> Report:
    return report(exam, prepare(exam.table))
