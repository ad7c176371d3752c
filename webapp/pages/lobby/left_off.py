"""Where a returning player left off."""

from collections.abc import Iterator
from typing import NamedTuple

from flask import url_for

from webapp.casino.challenges.dealing import HANDS
from webapp.casino.counting.quizzes import STEPS, TITLES
from webapp.casino.course.course import Course, Exam
from webapp.casino.course.exam import Report
from webapp.casino.overview import Overview
from webapp.casino.people.players import Player
from webapp.engine.money import show
from webapp.engine.tables import Table
from webapp.site import clock
from webapp.site.practice import exam_for, pass_for, report_on
from webapp.site.visit import visit


class NextStep(NamedTuple):
    """Something to go on with."""

    touched_at: float
    label: str
    detail: str
    address: str


def next_steps(player: Player, overview: Overview, table: Table) -> list[NextStep]:
    """The latest comes first, though a hand with chips at stake comes before everything."""
    exam = exam_for(table, overview.course)
    passed = pass_for(table, overview.course)
    found = [
        _at_the_table(player),
        *_in_the_course(overview.course, table, exam, passed or report_on(exam)),
        *_elsewhere(player, overview, knows_the_chart=bool(passed)),
    ]
    return sorted(found, key=lambda step: -step.touched_at)


def _at_the_table(player: Player) -> NextStep:
    game, address = visit.game, url_for("table.show")
    chips = f" · {show(visit.purse.chips)} chips" * game.table.rules.has_bets
    if game.in_round:
        return NextStep(float("inf"), "Finish your hand", game.table.title + chips, address)
    label = "Back to the table" if player.tally.rounds else "Play at the table"
    return NextStep(player.sitting.last_round_at, label, game.table.title + chips, address)


def _in_the_course(
    course: Course, table: Table, exam: Exam | None, report: Report | None
) -> Iterator[NextStep]:
    if not course.step:
        return
    at, lesson = course.saved_at, course.next_lesson(table)
    if exam and not exam.is_over:
        hand = f"Hand {exam.answered + 1} of {len(exam.questions)}"
        yield NextStep(at, "Finish the exam", hand, url_for("exam.show"))
    elif lesson and course.open_at(table):
        yield NextStep(at, "Finish the lesson", lesson.title, url_for("course.hand"))
    elif report and not report.is_ready:
        missed = f"You missed {report.missed} of {report.asked} in the exam"
        yield NextStep(at, "See what to practise", missed, url_for("exam.show"))
    elif lesson and not report:
        yield NextStep(at, "Next lesson", lesson.title, url_for("course.lesson", slug=lesson.slug))
    elif not report:
        yield NextStep(
            at, "Take the exam", "You have come to the course’s end", url_for("exam.show")
        )


def _elsewhere(player: Player, overview: Overview, knows_the_chart: bool) -> Iterator[NextStep]:
    if (drill := player.drill) and not drill.is_over:
        hand = f"Hand {len(drill.questions)} of {drill.length}"
        yield NextStep(drill.saved_at, "Finish your drill", hand, url_for("drills.strategy"))
    if (rehearsal := overview.rehearsing.latest) and not rehearsal.has_left:
        played = f"{rehearsal.played:,} of {rehearsal.rounds:,} rounds played"
        at = overview.rehearsing.saved_at
        yield NextStep(at, "Back to your rehearsal", played, url_for("rehearsal.show"))
    if (quiz := (practice := overview.practice).quiz) and not quiz.score:
        address = url_for("quiz.show", kind=quiz.kind)
        yield NextStep(practice.saved_at, "Finish your drill", TITLES[quiz.kind], address)
    elif practice.step and (passed := practice.steps_passed(knows_the_chart)) < STEPS:
        address, steps = url_for("count.home", _anchor="path"), f"{passed} of {STEPS} steps passed"
        yield NextStep(practice.saved_at, "Practise counting", steps, address)
    for listed in overview.challenges:
        if (attempt := listed.attempt).is_on_the_felt:
            hand, id = f"Hand {len(attempt.moves)} of {HANDS}", listed.challenge.id
            address = url_for("friend.show", id=id)
            yield NextStep(attempt.saved_at, "Finish the challenge", hand, address)
    if (attempt := overview.attempt).is_on_the_felt:
        hand = f"Hand {len(attempt.moves)} of {HANDS}"
        which = "yesterday’s" if overview.day < clock.today() else "today’s"
        yield NextStep(attempt.saved_at, f"Finish {which} ten", hand, url_for("daily.home"))
