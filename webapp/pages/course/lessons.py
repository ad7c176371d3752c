"""The course: its home, its lessons and the pocket card."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.analysis.advice import advise_cell
from webapp.analysis.position import check_table
from webapp.analysis.strategy.cells import CELLS
from webapp.analysis.strategy.charts import NAMED_EDGES
from webapp.analysis.strategy.maxim import Family
from webapp.casino import activities
from webapp.casino.course import course, exam, games, lessons
from webapp.casino.course.lessons import EVERY_LESSON, LessonProgress
from webapp.casino.course.syllabus import LESSONS, Lesson, lessons_at
from webapp.engine.at_a_glance import doubling_words, odds
from webapp.engine.round import read_move
from webapp.engine.rulebook import twist_sections
from webapp.engine.tables import Table, find_table
from webapp.engine.view import view_round
from webapp.moves.prepared import Prepared
from webapp.pages.course.standing import exam_standing
from webapp.site import felt
from webapp.site.context import db
from webapp.site.fields import read_table
from webapp.site.forms import Done, back_to, form_get, form_post, sent_activity
from webapp.site.preparing import ordinary_edge, prepare
from webapp.site.visit import visit

blueprint = Blueprint("course", __name__, url_prefix="/learn")


@blueprint.get("")
def home() -> str:
    prepared = prepare(visit.ordinary_table)
    standing, so_far = exam_standing(), course.load(db(), visit.player)
    return render_template(
        "course/home.html",
        table=prepared.table,
        lessons=lessons_at(prepared),
        game_lessons=games.GAME_LESSONS.values(),
        course=so_far,
        next_lesson=so_far.next_lesson(prepared),
        exams=standing,
        exam_length=exam.LENGTH,
    )


def _lesson(slug: str) -> Lesson:
    return EVERY_LESSON.get(slug) or abort(404)


def _after(lesson: Lesson) -> str:
    """The address of what comes next at the player's table. Another game's lesson stands alone."""
    if lesson.game:
        return url_for("course.lesson", slug=lesson.slug)
    order, offered = list(LESSONS.values()), lessons_at(prepare(visit.ordinary_table))
    later = [each for each in order[order.index(lesson) + 1 :] if each in offered]
    return url_for("course.lesson", slug=later[0].slug) if later else url_for("exam.show")


def _begun(lesson: Lesson) -> tuple[LessonProgress | None, Prepared]:
    """Its progress, if it is open, and its table: its own, one asked for, or the player's."""
    progress = activities.find(db(), visit.player, LessonProgress, lesson.slug)
    if progress and progress.is_open:
        return progress, prepare(find_table(progress.rules))
    if lesson.game:
        return None, prepare(
            games.table_for(lesson, read_table(request.values) or visit.game.table)
        )
    return None, prepare(visit.ordinary_table)


@blueprint.get("/<slug>")
def lesson(slug: str) -> ResponseReturnValue:
    lesson = _lesson(slug)
    progress, prepared = _begun(lesson)
    if lesson.game:
        return _on_a_game(lesson, progress, prepared)
    offered, table = lessons_at(prepared), prepared.table
    if lesson not in offered:
        return redirect(_after(lesson), 303)
    return render_template(
        f"course/lessons/{slug}.html",
        lesson=lesson,
        open=progress,
        number=offered.index(lesson) + 1,
        of=len(offered),
        onward=_after(lesson),
        prepared=prepared,
        table=table,
        edges=NAMED_EDGES,
        bet=visit.purse.last_bet,
        example=lambda cell: advise_cell(table, prepared.chart, CELLS[cell]),
        doubling_words=doubling_words,
        odds=odds,
    )


def _on_a_game(lesson: Lesson, progress: LessonProgress | None, prepared: Prepared) -> str:
    return render_template(
        f"course/games/{lesson.slug}.html",
        lesson=lesson,
        open=progress,
        table=prepared.table,
        edge=prepared.chart.edge,
        ordinary_edge=ordinary_edge(prepared.table),
        changes=games.changes_in(lesson, prepared),
        sections=twist_sections(prepared.table.rules),
        bet=visit.purse.last_bet,
    )


@blueprint.post("")
@form_post(home)
def start_lesson() -> Done:
    chosen = _lesson(request.form.get("lesson", ""))
    _, prepared = _begun(chosen)
    if not chosen.game and chosen not in lessons_at(prepared):
        return Done(_after(chosen))
    lessons.start(visit, chosen, prepared)
    return Done(url_for("course.hand"))


@blueprint.get("/hand")
def hand() -> ResponseReturnValue:
    open = course.load(db(), visit.player).open
    if open is None:
        return redirect(url_for("course.home"), 303)
    prepared = prepare(open.table)
    round, grade = open.scene(prepared)
    on_felt = felt.of_lesson(view_round(round), open.lesson.moves, is_news=not open.wrong)
    return render_template(
        "course/hand.html", open=open, grade=grade, chart=prepared.chart, felt=on_felt, odds=odds
    )


@blueprint.post("/hand")
@form_post(hand, if_out_of_date=back_to("course.hand", "lesson"))
def play() -> Done:
    open = sent_activity(LessonProgress)
    prepared = prepare(open.table)
    if "move" in request.form:
        lessons.move(visit, open, prepared, read_move(request.form["move"]))
        return Done(url_for("course.hand"))
    done = Done(url_for("course.hand"))
    if open.is_last_hand:
        done = Done(_after(open.lesson), f"You have finished “{open.lesson.title}”.")
    lessons.go_on(visit, open, prepared)
    return done


def _card(table: Table | None = None) -> str:
    table = table or visit.table_to_study
    maxims = prepare(table).maxims
    return render_template("course/card.html", table=table, maxims=maxims, Family=Family)


@blueprint.get("/card")
@form_get(_card)
def card() -> str:
    asked = read_table(request.args)
    return _card(asked and check_table(asked))
