"""The counter's quizzes."""

from flask import Blueprint, render_template, request, url_for

from webapp.analysis.risk.typed import read_decimal
from webapp.casino import activities
from webapp.casino.counting import exercises, path, quizzes
from webapp.casino.counting.exercises import Kind
from webapp.casino.counting.quizzes import Quiz
from webapp.engine.cards import DECK
from webapp.engine.errors import in_field
from webapp.site.context import db
from webapp.site.fields import read_count
from webapp.site.forms import Done, back_to, form_post, sent_activity
from webapp.site.visit import visit

blueprint = Blueprint("quiz", __name__)


def show(kind: Kind) -> str:
    quiz = activities.find(db(), visit.player, Quiz, kind)
    decks = quiz.decks if quiz else visit.ordinary_table.rules.decks
    return render_template(
        "counting/quiz.html",
        kind=kind,
        title=path.TITLES[kind],
        quiz=quiz,
        elapsed=quiz and quiz.seconds_so_far,
        best=path.load(db(), visit.player).bests.get(kind),
        goal=path.GOALS[kind],
        decks=decks,
        shoe_size=decks * DECK.size,
        choices=exercises.choices(kind, decks),
    )


@form_post(show, if_out_of_date=back_to("quiz.show", "drill"))
def play(kind: Kind) -> Done:
    form = request.form
    if "count" in form:
        with in_field("count"):
            given = read_decimal(form["count"]) if kind is Kind.TRAY else read_count(form) or 0
        seconds = read_decimal(form["seconds"]) if form.get("seconds") else 0
        quizzes.answer(visit, sent_activity(Quiz, kind), given, seconds if kind is Kind.DECK else 0)
    elif "step" in form:
        quizzes.go_on(visit, sent_activity(Quiz, kind))
    else:
        quizzes.start(visit, kind, visit.ordinary_table.rules.decks, "resume" in form)
    return Done(url_for("quiz.show", kind=kind))


for _each in Kind:
    _path, _values = f"/count/{_each}", {"kind": _each}
    blueprint.add_url_rule(_path, "show", show, defaults=_values)
    blueprint.add_url_rule(_path, "play", play, methods=["POST"], defaults=_values)
