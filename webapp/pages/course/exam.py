"""The exam that ends the course."""

from functools import partial

from flask import Blueprint, render_template, request, url_for

from webapp.casino.course import course, exam
from webapp.casino.drills import questions
from webapp.engine.round import read_move
from webapp.engine.tables import find_table
from webapp.site.context import db
from webapp.site.forms import Done, form_post, out_of_date, sent_step
from webapp.site.limits import limited_chart, prepare_table
from webapp.site.practice import exam_for, lay_out, pass_for, prepare_own_table
from webapp.site.visit import visit

blueprint = Blueprint("exam", __name__)


@blueprint.get("/learn/exam")
def show() -> str:
    state = course.row.load(db(), visit.player)
    sat = state.exam
    if sat and not sat.is_over:
        position = questions.position_of(sat.questions[sat.answered], sat.rules)
        return render_template(
            "course/question.html",
            exam=sat,
            step=state.step,
            position=position,
            layout=lay_out(position),
        )
    own = prepare_own_table()
    sat, passed = exam_for(own, state), pass_for(own, state)
    table = find_table(sat.rules) if sat else own
    return render_template(
        "course/exam.html",
        table=table,
        chart=limited_chart(table),
        report=exam.report(sat) if sat else passed,
        passed=passed,
        bet=visit.purse.last_bet,
        length=exam.LENGTH,
        most_misses=exam.MOST_MISSES,
    )


@blueprint.post("/learn/exam")
@form_post(show, if_out_of_date=partial(out_of_date, "exam.show", "exam"))
def sit() -> Done:
    if "move" in request.form:
        open = exam.open_exam(db(), visit, sent_step())
        prepare_table(find_table(open.rules))
        exam.answer(db(), visit, sent_step(), open, read_move(request.form["move"]))
    else:
        exam.start(db(), visit, prepare_own_table())
    return Done(url_for("exam.show"))
