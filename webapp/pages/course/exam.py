"""The exam that ends the course."""

from flask import Blueprint, render_template, request, url_for

from webapp.casino import activities
from webapp.casino.course import exam
from webapp.casino.course.exam import Exam
from webapp.engine.round import read_move
from webapp.pages.course.standing import exam_standing
from webapp.site import felt
from webapp.site.context import db
from webapp.site.forms import Done, back_to, form_post, sent_activity
from webapp.site.preparing import prepare
from webapp.site.visit import visit

blueprint = Blueprint("exam", __name__)


@blueprint.get("/learn/exam")
def show() -> str:
    latest = activities.find(db(), visit.player, Exam)
    if latest and latest.is_open:
        asked = felt.of_question(latest.run.question)
        return render_template("course/question.html", exam=latest, felt=asked)
    own = prepare(visit.ordinary_table)
    standing = exam_standing()
    return render_template(
        "course/exam.html",
        own=own,
        report=standing.report,
        passed=standing.passed,
        bet=visit.purse.last_bet,
        length=exam.LENGTH,
        most_mistakes=exam.MOST_MISSES,
        most_cost=exam.MOST_COST,
    )


@blueprint.post("/learn/exam")
@form_post(show, if_out_of_date=back_to("exam.show", "exam"))
def sit() -> Done:
    if "move" in request.form:
        open = sent_activity(Exam)
        exam.answer(visit, open, prepare(open.table), read_move(request.form["move"]))
    else:
        exam.start(visit, prepare(visit.ordinary_table))
    return Done(url_for("exam.show"))
