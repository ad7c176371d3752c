"""The course: its home, its lessons and the pocket card."""

from functools import partial

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.analysis.advice import advise_cell
from webapp.analysis.position import check_table
from webapp.analysis.strategy.cells import CELLS, UPCARDS
from webapp.analysis.strategy.charts import NAMED_EDGES
from webapp.analysis.strategy.maxims import Family, maxims_of
from webapp.casino.course import course, exam, lessons
from webapp.casino.course.syllabus import LESSONS, Lesson, lessons_at
from webapp.casino.table.coaching import table_to_study
from webapp.engine.round import read_move
from webapp.engine.tables import Table, find_table
from webapp.engine.view import view_round
from webapp.site.context import db
from webapp.site.fields import read_table
from webapp.site.forms import Done, form_get, form_post, out_of_date, sent_step
from webapp.site.limits import limited_chart, prepare_table
from webapp.site.practice import exam_for, pass_for, prepare_own_table, report_on, staged
from webapp.site.visit import visit

blueprint = Blueprint("course", __name__, url_prefix="/learn")


@blueprint.get("")
def home() -> str:
    state = course.row.load(db(), visit.player)
    table = prepare_own_table()
    sat = exam_for(table, state)
    return render_template(
        "course/home.html",
        table=table,
        lessons=lessons_at(table),
        finished=state.finished,
        open=state.open_at(table),
        sat=sat,
        next_lesson=state.next_lesson(table),
        report=pass_for(table, state) or report_on(sat),
        exam_length=exam.LENGTH,
    )


def _lesson(slug: str) -> Lesson:
    return LESSONS.get(slug) or abort(404)


def _after(lesson: Lesson, table: Table) -> str:
    """The address of what comes next."""
    order = list(LESSONS.values())
    later = [each for each in order[order.index(lesson) + 1 :] if each in lessons_at(table)]
    return url_for("course.lesson", slug=later[0].slug) if later else url_for("exam.show")


@blueprint.get("/<slug>")
def lesson(slug: str) -> ResponseReturnValue:
    lesson, table = _lesson(slug), prepare_own_table()
    offered = lessons_at(table)
    if lesson not in offered:
        return redirect(_after(lesson, table), 303)
    return render_template(
        f"course/lessons/{slug}.html",
        lesson=lesson,
        number=offered.index(lesson) + 1,
        of=len(offered),
        onward=_after(lesson, table),
        table=table,
        chart=limited_chart(table),
        edges=NAMED_EDGES,
        bet=visit.purse.last_bet,
        example=lambda cell: advise_cell(table, CELLS[cell]),
        upcards=UPCARDS,
    )


@blueprint.post("")
@form_post(home)
def start_lesson() -> Done:
    chosen, table = _lesson(request.form.get("lesson", "")), prepare_own_table()
    if chosen not in lessons_at(table):
        return Done(_after(chosen, table))
    lessons.start(db(), visit, chosen, table)
    return Done(url_for("course.hand"))


@blueprint.get("/hand")
def hand() -> ResponseReturnValue:
    state = course.row.load(db(), visit.player)
    if state.lesson is None:
        return redirect(url_for("course.home"), 303)
    prepare_table(find_table(state.lesson.deals[state.lesson.at].rules))
    scene = lessons.scene_of(state.lesson)
    round = view_round(scene.round)
    return render_template(
        "course/hand.html",
        scene=scene,
        open=state.lesson,
        step=state.step,
        round=round,
        staging=staged(round, is_news=not state.lesson.wrong),
        buttons=[move for move in round.buttons if move in scene.lesson.moves],
    )


@blueprint.post("/hand")
@form_post(hand, if_out_of_date=partial(out_of_date, "course.hand", "lesson"))
def play() -> Done:
    open = lessons.open_lesson(db(), visit, sent_step())
    table = prepare_own_table()
    prepare_table(find_table(open.deals[open.at].rules))
    if "move" in request.form:
        lessons.move(db(), visit, sent_step(), open, read_move(request.form["move"]))
    elif lessons.go_on(db(), visit, sent_step(), open):
        lesson = LESSONS[open.slug]
        return Done(_after(lesson, table), f"You have finished “{lesson.title}”.")
    return Done(url_for("course.hand"))


def _card(table: Table | None = None) -> str:
    table = table or table_to_study(visit.game)
    prepare_table(table)
    return render_template(
        "course/card.html", table=table, maxims=maxims_of(table.rules), Family=Family
    )


@blueprint.get("/card")
@form_get(_card)
def card() -> str:
    asked = read_table(request.args)
    return _card(asked and check_table(asked))
