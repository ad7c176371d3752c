"""The drills' home, and the strategy drill."""

from collections import Counter
from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.analysis.position import check_table
from webapp.analysis.strategy.cells import HandKind
from webapp.casino.counting.quizzes import PLAYS
from webapp.casino.drills import choosing, drills, questions, repetition
from webapp.casino.drills.questions import Marking
from webapp.casino.people.progress import Drill, Question
from webapp.casino.table.coaching import table_to_study
from webapp.engine.errors import BadInput
from webapp.engine.money import USUAL_BET
from webapp.engine.round import read_move
from webapp.engine.tables import Table, find_table
from webapp.pages.counting import play_drill
from webapp.site.context import db
from webapp.site.fields import read_table
from webapp.site.forms import Done, form_post, out_of_date, sent_step
from webapp.site.limits import limited_chart, prepare_table
from webapp.site.practice import lay_out
from webapp.site.visit import visit

blueprint = Blueprint("drills", __name__)
KINDS = {"all": None} | {kind.value: kind for kind in HandKind}
MOST_TOPICS = 40


def _progress(table: Table) -> dict[str, repetition.Progress]:
    chart = limited_chart(table)
    return repetition.load(db(), visit.player, chart) if visit.player else {}


@blueprint.get("/drills")
def home() -> str:
    table = table_to_study(visit.game)
    progress = _progress(table)
    return render_template(
        "drills/home.html",
        table=table,
        drill=visit.player and visit.player.drill,
        progress=progress,
        standing=choosing.standing(table.rules, progress),
        states=Counter(entry.state for entry in progress.values()),
        due=repetition.due(progress, table.rules),
    )


@blueprint.post("/drills")
@form_post(home)
def start() -> Done:
    kind = request.form.get("kind", "all")
    table = check_table(read_table(request.form) or table_to_study(visit.game))
    if kind == PLAYS:
        return play_drill.start(table)
    if kind not in KINDS:
        raise BadInput(f"Choose one of: {', '.join([*KINDS, PLAYS])}.")
    askable = repetition.topics_of(KINDS[kind], table.rules.insurance)
    focus = [topic for topic in request.form.get("topics", "").split() if topic in askable]
    prepare_table(table)
    drills.start(db(), visit, table, KINDS[kind], focus[:MOST_TOPICS])
    return Done(url_for("drills.strategy"))


def _marking(drill: Drill, question: Question | None) -> Marking | None:
    if question is None or question.answer is None:
        return None
    position = questions.position_of(question, drill.rules)
    prepare_table(position.table)
    return questions.mark(position, question.answer)


@blueprint.get("/drills/strategy")
def strategy() -> ResponseReturnValue:
    drill = visit.player.drill if visit.player else None
    if drill is None:
        return redirect(url_for("drills.home"), 303)
    if drill.plays:
        return play_drill.show(drill)
    if drill.is_over:
        return _summary(drill)
    *earlier, question = drill.questions
    position = questions.position_of(question, drill.rules)
    return render_template(
        "drills/strategy.html",
        drill=drill,
        position=position,
        layout=lay_out(position, is_news=not question.answer),
        correction=_marking(drill, question),
        before=_marking(drill, earlier[-1] if earlier and earlier[-1].is_right else None),
        bet=USUAL_BET,
    )


def _summary(drill: Drill) -> str:
    table = find_table(drill.rules)
    wrong = [_marking(drill, question) for question in drill.questions if not question.is_right]
    return render_template(
        "drills/summary.html",
        drill=drill,
        table=table,
        broken=Counter(marking.rule for marking in wrong if marking),
        standing=choosing.standing(table.rules, _progress(table)),
    )


@blueprint.post("/drills/strategy")
@form_post(strategy, if_out_of_date=partial(out_of_date, "drills.strategy", "drill"))
def answer() -> Done:
    drill = drills.open_drill(visit, sent_step())
    if drill.plays:
        return play_drill.answer(drill)
    question = drill.questions[-1]
    for rules in {drill.rules, question.rules or drill.rules}:
        prepare_table(find_table(rules))
    if question.answer:
        drills.go_on(db(), visit, sent_step())
    else:
        drills.answer(db(), visit, sent_step(), read_move(request.form.get("move", "")))
    return Done(url_for("drills.strategy"))
