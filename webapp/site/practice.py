"""What the pages for practice share: the course, the drills, the exam and challenges."""

from dataclasses import dataclass, replace

from flask import request

from webapp.analysis.position import Position
from webapp.analysis.strategy.maxims import maxims_of
from webapp.casino.course.course import Course, Exam
from webapp.casino.course.exam import Report, report
from webapp.casino.table.coaching import table_to_study
from webapp.engine.round import DEALER, FIRST_HAND, Move, Phase, round_with
from webapp.engine.tables import Table, find_table
from webapp.engine.view import RoundView, view_round
from webapp.site.limits import prepare_table
from webapp.site.staging import STILL, Staging, stage
from webapp.site.templating import refusal
from webapp.site.visit import visit


@dataclass(frozen=True)
class Layout:
    """A position, laid out on the felt."""

    round: RoundView
    staging: Staging
    barred: tuple[tuple[Move, str], ...]
    # What sets it apart from a hand as dealt, in words.
    circumstances: list[str]


def staged(round: RoundView | None, is_news: bool = True) -> Staging:
    """The cards move only when they are news: not on a page that is back with a message."""
    is_repeat = refusal() or request.args or "notice" in visit
    return stage(round) if round and is_news and not is_repeat else STILL


def lay_out(position: Position, is_news: bool = True) -> Layout:
    phase = Phase.INSURANCE if Move.INSURE in position.legal else Phase.PLAY
    dealt = (FIRST_HAND, DEALER) + (FIRST_HAND,) * (len(position.hand.cards) - 1)
    round = round_with(position.table, (position.hand,), position.upcard)
    view = view_round(replace(round, phase=phase, latest=dealt))
    if view.has_hole_card:
        view = replace(view, latest=(*dealt, DEALER))
    buttons, by_rule = view.buttons, dict(position.barred)
    short_of = [move for move in buttons if move not in position.legal and move not in by_rule]
    reasons = by_rule | {move: f"You lack the chips to {move}." for move in short_of}
    circumstances = ["You have split this hand."] if position.hands > 1 else []
    circumstances += [f"You lack the chips to {' or '.join(short_of)}."] if short_of else []
    barred = tuple((move, reasons[move]) for move in buttons if move not in position.legal)
    return Layout(view, staged(view, is_news), barred, circumstances)


def prepare_own_table() -> Table:
    """The table whose chart the player learns, with that chart at hand."""
    table = table_to_study(visit.game)
    prepare_table(table)
    return table


def exam_for(table: Table, course: Course) -> Exam | None:
    """The player's latest exam, if it speaks for this table."""
    return course.exam if course.exam and _speaks_for(table, course.exam) else None


def pass_for(table: Table, course: Course) -> Report | None:
    """The report on the latest exam that the player passed, of those that speak for this table."""
    newest_first = (course.exam, *reversed(course.passes))
    finished = (each for each in newest_first if each and each.is_over and _speaks_for(table, each))
    return next((found for found in map(report, finished) if found.is_ready), None)


def _speaks_for(table: Table, exam: Exam) -> bool:
    """An exam vouches only for tables with the same sentences to remember."""
    prepare_table(sat_at := find_table(exam.rules))
    return maxims_of(sat_at.rules).taught == maxims_of(table.rules).taught


def report_on(exam: Exam | None) -> Report | None:
    return report(exam) if exam and exam.is_over else None
