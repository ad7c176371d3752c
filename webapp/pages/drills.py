"""The drills' home, and the strategy drill."""

from collections import Counter
from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.analysis.strategy.cells import HandKind
from webapp.casino.learning import drills, repetition
from webapp.casino.learning.coaching import table_to_study
from webapp.casino.store.database import now
from webapp.engine.errors import BadInput
from webapp.engine.legal import table_moves
from webapp.engine.money import USUAL_BET
from webapp.engine.round import Move, read_move
from webapp.engine.tables import find_table
from webapp.pages.counting import LENGTHS, PACES
from webapp.site.context import db
from webapp.site.forms import Done, form_post, out_of_date, sent_step
from webapp.site.limits import limited_chart, prepare_table
from webapp.site.visit import visit

blueprint = Blueprint("drills", __name__)
KINDS = {"all": None} | {kind.value: kind for kind in HandKind}


@blueprint.get("/drills")
def home() -> str:
    table, player = table_to_study(visit.game), visit.player
    progress = repetition.load(db(), player, limited_chart(table)) if player else {}
    askable = repetition.topics_of(None, table.rules.insurance)
    return render_template(
        "drills/home.html",
        table=table,
        drill=player and player.drill,
        lengths=LENGTHS,
        paces=PACES,
        progress=progress,
        states=Counter(entry.state for entry in progress.values()),
        due=sum(topic in progress and progress[topic].due_at <= now() for topic in askable),
    )


@blueprint.post("/drills")
@form_post(home)
def start() -> Done:
    kind = request.form.get("kind", "all")
    if kind not in KINDS:
        raise BadInput(f"Choose one of: {', '.join(KINDS)}.")
    table = table_to_study(visit.game)
    prepare_table(table)
    drills.start(db(), visit, table, KINDS[kind])
    return Done(url_for("drills.strategy"))


@blueprint.get("/drills/strategy")
def strategy() -> ResponseReturnValue:
    drill = visit.player.drill if visit.player else None
    if drill is None:
        return redirect(url_for("drills.home"), 303)
    advice = drills.advice_on(drill, drill.questions[-1])
    legal = advice.position.legal
    return render_template(
        "drills/strategy.html",
        drill=drill,
        advice=advice,
        bet=USUAL_BET,
        buttons=legal if Move.INSURE in legal else table_moves(advice.position.table.rules),
        barred=advice.position.barred if Move.INSURE not in legal else (),
        missed={
            question.topic: drills.advice_on(drill, question).chart
            for question in drill.questions
            if drill.is_over and not question.is_right
        },
    )


@blueprint.post("/drills/strategy")
@form_post(strategy, if_out_of_date=partial(out_of_date, "drills.strategy", "drill"))
def answer() -> Done:
    drill = drills.open_drill(visit, sent_step())
    prepare_table(find_table(drill.rules))
    if drill.questions[-1].answer:
        drills.go_on(db(), visit, sent_step())
    else:
        drills.answer(db(), visit, sent_step(), read_move(request.form.get("move", "")))
    return Done(url_for("drills.strategy"))
