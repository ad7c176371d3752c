"""Where a returning player left off."""

from collections.abc import Iterator
from typing import NamedTuple

from flask import url_for

from webapp.casino.challenges.dealing import HANDS
from webapp.casino.learning.course import Course
from webapp.casino.overview import Overview
from webapp.casino.people.players import Player
from webapp.engine.money import show
from webapp.engine.tables import Table
from webapp.site.practice import exam_for, report_on
from webapp.site.visit import visit


class Thread(NamedTuple):
    """Something to go on with."""

    touched_at: float
    label: str
    detail: str
    address: str


def threads(player: Player, overview: Overview, table: Table) -> list[Thread]:
    """The latest comes first, though a hand with chips at stake comes before everything."""
    found = [_at_the_table(player), *_in_the_course(overview.course, table)]
    found += _elsewhere(player, overview)
    return sorted(found, key=lambda thread: -thread.touched_at)


def _at_the_table(player: Player) -> Thread:
    game, address = visit.game, url_for("table.show")
    chips = f" · {show(visit.purse.chips)} chips" * game.table.rules.has_bets
    if game.in_round:
        return Thread(float("inf"), "Finish your hand", game.table.title + chips, address)
    label = "Back to the table" if player.tally.rounds else "Play at the table"
    return Thread(player.sitting.last_round_at, label, game.table.title + chips, address)


def _in_the_course(course: Course, table: Table) -> Iterator[Thread]:
    if not course.step:
        return
    at, exam, lesson = course.saved_at, exam_for(table, course), course.next_lesson(table)
    report = report_on(exam)
    if exam and not report:
        hand = f"Hand {exam.answered + 1} of {len(exam.questions)}"
        yield Thread(at, "Finish the exam", hand, url_for("exam.show"))
    elif lesson and course.open_at(table):
        yield Thread(at, "Finish the lesson", lesson.title, url_for("course.hand"))
    elif report and not report.is_ready:
        missed = f"You missed {report.missed} of {report.asked} in the exam"
        yield Thread(at, "See what to practise", missed, url_for("exam.show"))
    elif lesson and not report:
        yield Thread(at, "Next lesson", lesson.title, url_for("course.lesson", slug=lesson.slug))
    elif not report:
        yield Thread(at, "Take the exam", "You have come to the course’s end", url_for("exam.show"))


def _elsewhere(player: Player, overview: Overview) -> Iterator[Thread]:
    if (drill := player.drill) and not drill.is_over:
        hand = f"Hand {len(drill.questions)} of {drill.length}"
        yield Thread(drill.saved_at, "Finish your drill", hand, url_for("drills.strategy"))
    if (rehearsal := overview.rehearsing.latest) and not rehearsal.has_left:
        played = f"{rehearsal.played:,} of {rehearsal.rounds:,} rounds played"
        at = overview.rehearsing.saved_at
        yield Thread(at, "Back to your rehearsal", played, url_for("rehearsal.show"))
    if (practice := overview.practice).step:
        address = url_for("count.home", _anchor="path")
        yield Thread(practice.saved_at, "Practise counting", "The counter’s drills", address)
    for listed in overview.challenges:
        if (attempt := listed.attempt).is_on_the_felt:
            hand, id = f"Hand {len(attempt.moves)} of {HANDS}", listed.challenge.id
            address = url_for("friend.show", id=id)
            yield Thread(attempt.saved_at, "Finish the challenge", hand, address)
    if (attempt := overview.attempt).is_on_the_felt:
        hand = f"Hand {len(attempt.moves)} of {HANDS}"
        yield Thread(attempt.saved_at, "Finish the daily ten", hand, url_for("daily.home"))
