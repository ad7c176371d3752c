"""The drills' home, and the strategy drill."""

from collections import Counter

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import HandKind
from webapp.casino.learning import drills, schedule
from webapp.casino.learning.study import Drill
from webapp.casino.store.database import now
from webapp.engine.errors import BadInput, Refusal
from webapp.engine.legal import table_moves
from webapp.engine.money import USUAL_BET
from webapp.engine.round import Move, read_move
from webapp.engine.tables import find_table
from webapp.pages.counting import LENGTHS, PACES
from webapp.site.actions import go_to, refuse
from webapp.site.visit import visit
from webapp.site.web import db

blueprint = Blueprint("drills", __name__)
KINDS = {"all": None} | {kind.value: kind for kind in HandKind}


@blueprint.get("/drills")
def home(alert: str | None = None) -> str:
    table = visit.study_table
    chart = charts.chart(table.rules)
    progress = schedule.load(db(), visit.player, chart) if visit.player else {}
    askable = schedule.topics_of(None, table.rules.insurance)
    return render_template(
        "drills/home.html",
        alert=alert,
        table=table,
        drill=_drill(),
        lengths=LENGTHS,
        paces=PACES,
        progress=progress,
        states=Counter(entry.state for entry in progress.values()),
        due=sum(topic in progress and progress[topic].due_at <= now() for topic in askable),
    )


@blueprint.post("/drills")
def start() -> ResponseReturnValue:
    try:
        kind = request.form.get("kind", "all")
        if kind not in KINDS:
            raise BadInput(f"Choose one of: {', '.join(KINDS)}.")
        table = visit.study_table
        chart = charts.chart(table.rules)
        visit.lock()
        visit.keep(drills.start(db(), visit.enrol(), table, chart, KINDS[kind]))
    except Refusal as refusal:
        return refuse(home, refusal)
    return go_to("drills.strategy")


@blueprint.get("/drills/strategy")
def strategy() -> ResponseReturnValue:
    return _question_page() if _drill() else go_to("drills.home")


@blueprint.post("/drills/strategy")
def answer() -> ResponseReturnValue:
    drill = _drill()
    if not drill or drill.is_over or request.form.get("step") != str(drill.step):
        return _out_of_date()
    question, chart = drill.questions[-1], charts.chart(find_table(drill.rules).rules)
    advice = drills.advice_on(drill, question)
    try:
        visit.lock()
        if _drill() != drill:
            return _out_of_date()
        if question.answer:
            visit.keep(drills.go_on(db(), visit.enrol(), chart))
        else:
            move = read_move(request.form.get("move", ""))
            visit.keep(drills.answer(db(), visit.enrol(), chart, advice, move))
    except Refusal as refusal:
        return refuse(_question_page, refusal)
    return go_to("drills.strategy")


def _drill() -> Drill | None:
    return visit.player.study.drill if visit.player else None


def _out_of_date() -> ResponseReturnValue:
    return go_to("drills.strategy", "That page was out of date. Here is the drill as it stands.")


def _question_page(alert: str | None = None) -> str:
    drill = _drill()
    assert drill
    advice = drills.advice_on(drill, drill.questions[-1])
    legal = advice.position.legal
    return render_template(
        "drills/strategy.html",
        alert=alert,
        drill=drill,
        advice=advice,
        bet=USUAL_BET,
        buttons=legal if Move.INSURE in legal else table_moves(advice.position.table.rules),
        missed={
            question.topic: drills.advice_on(drill, question).chart
            for question in drill.questions
            if drill.is_over and not question.is_right
        },
    )
