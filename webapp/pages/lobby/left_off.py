"""Where a returning player left off."""

from collections.abc import Iterator

from flask import url_for

from webapp.analysis.matches.rivals import LADDER
from webapp.casino.challenges.dealing import HANDS
from webapp.casino.counting.path import STEPS, TITLES
from webapp.casino.course.course import Course
from webapp.casino.live.records import Record
from webapp.casino.overview import Overview
from webapp.casino.people.players import Player
from webapp.engine.money import show
from webapp.moves.prepared import Prepared
from webapp.pages.course.standing import ExamStanding, exam_standing
from webapp.site import clock
from webapp.site.navigation import NextStep
from webapp.site.visit import visit


def next_steps(
    player: Player, overview: Overview, prepared: Prepared, tables: list[NextStep]
) -> list[NextStep]:
    """The latest comes first, though a hand with chips at stake comes before everything."""
    exams = exam_standing()
    found = [
        *tables,
        *_on_the_ladder(overview.matches, player),
        _at_the_table(player),
        *_in_the_course(overview.course, exams, prepared),
        *_elsewhere(overview, knows_the_chart=bool(exams.passed)),
    ]
    return sorted(found, key=lambda step: -step.touched_at)


def _on_the_ladder(record: Record, player: Player) -> Iterator[NextStep]:
    """For one whose game is the match, and not the ordinary table."""
    if record.in_all.played and not player.tally.rounds:
        step = f"You are on step {record.open_steps[-1].number} of {len(LADDER)}"
        yield NextStep(0, "Play a match", step, url_for("match.show"), True)


def _at_the_table(player: Player) -> NextStep:
    game, address = visit.game, url_for("table.show")
    chips = f" · {show(visit.purse.chips)} chips" * game.table.rules.has_bets
    if game.in_round:
        return NextStep(float("inf"), "Finish your hand", game.table.title + chips, address, True)
    label = "Back to the table" if player.tally.rounds else "Play at the table"
    return NextStep(player.sitting.last_round_at, label, game.table.title + chips, address, True)


def _in_the_course(course: Course, exams: ExamStanding, prepared: Prepared) -> Iterator[NextStep]:
    to_exam, times = url_for("exam.show"), [each.saved_at for each in course.begun]
    if exam := exams.open:
        hand = f"Hand {exam.run.number} of {exam.run.length}"
        yield NextStep(exam.saved_at, "Finish the exam", hand, to_exam)
    if open := course.open:
        yield NextStep(
            open.saved_at, "Finish the lesson", open.lesson.title, url_for("course.hand")
        )
    times += [exams.latest.saved_at] if exams.latest else []
    if exam or open or exams.passed or not times:
        return
    if report := exams.here:
        score = f"You got {report.asked - report.missed} of {report.asked} right in the exam"
        yield NextStep(max(times), "See what to practise", score, to_exam)
    elif lesson := course.next_lesson(prepared):
        address = url_for("course.lesson", slug=lesson.slug)
        yield NextStep(max(times), "Next lesson", lesson.title, address)
    else:
        yield NextStep(max(times), "Take the exam", "You have finished the lessons", to_exam)


def _elsewhere(overview: Overview, knows_the_chart: bool) -> Iterator[NextStep]:
    for drill in overview.drills[:1]:
        hand = f"Hand {drill.run.number} of {drill.run.length}"
        address = url_for("drills.show", subject=drill.key)
        yield NextStep(drill.saved_at, "Finish your drill", hand, address)
    if (rehearsal := overview.rehearsal) and not rehearsal.has_left:
        played = f"{rehearsal.played:,} of {rehearsal.rounds:,} rounds played"
        address = url_for("rehearsal.show")
        yield NextStep(rehearsal.saved_at, "Back to your rehearsal", played, address)
    if overview.quizzes:
        quiz = overview.quizzes[0]
        address = url_for("quiz.show", kind=quiz.key)
        yield NextStep(quiz.saved_at, "Finish your drill", TITLES[quiz.key], address)
    elif (path := overview.path).step and (passed := path.steps_passed(knows_the_chart)) < STEPS:
        address, steps = url_for("count.home", _anchor="path"), f"{passed} of {STEPS} steps passed"
        yield NextStep(path.saved_at, "Practise counting", steps, address)
    for listed in overview.challenges:
        if (attempt := listed.attempt).is_open:
            hand, id = f"Hand {len(attempt.moves)} of {HANDS}", listed.challenge.id
            address = url_for("friend.show", id=id)
            yield NextStep(attempt.saved_at, "Finish the challenge", hand, address, True)
    if (attempt := overview.attempt).is_open:
        hand = f"Hand {len(attempt.moves)} of {HANDS}"
        which = "yesterday’s" if overview.day < clock.today() else "today’s"
        yield NextStep(attempt.saved_at, f"Finish {which} ten", hand, url_for("daily.home"), True)
