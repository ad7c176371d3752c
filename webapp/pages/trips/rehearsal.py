"""A planned evening, played on the felt, and then placed in its forecast."""

from dataclasses import replace
from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.analysis.risk import luck
from webapp.analysis.risk.plans import forecast
from webapp.casino.review.spans import Summary
from webapp.casino.saved import settings_of
from webapp.casino.trips import rehearsals
from webapp.casino.trips.rehearsals import Rehearsal
from webapp.engine.round import read_move
from webapp.engine.seating import Seating
from webapp.engine.view import view_game
from webapp.pages.trips.question import Question
from webapp.site.context import db, stacked_cards
from webapp.site.forms import Done, form_post, out_of_date, sent_step
from webapp.site.limits import planning, prepare_table
from webapp.site.plots import fan
from webapp.site.practice import staged
from webapp.site.visit import visit

blueprint = Blueprint("rehearsal", __name__)


@blueprint.get("/planner/rehearsal")
def show() -> ResponseReturnValue:
    state = rehearsals.row.load(db(), visit.player)
    rehearsal = state.latest
    if rehearsal is None:
        return redirect(url_for("planner.show"), 303)
    prepare_table(rehearsal.plan.table)
    question = Question(
        replace(rehearsal.plan, mistakes=rehearsal.planned_mistakes), rehearsal.crowd
    )
    if rehearsal.has_left and rehearsal.played:
        return _report(rehearsal, question, state.step)
    if rehearsal.has_left:
        return redirect(question.address, 303)
    game = view_game(rehearsal.game)
    round = game.round
    return render_template(
        "trips/rehearsal.html",
        rehearsal=rehearsal,
        question=question,
        step=state.step,
        game=game,
        round=round,
        seating=Seating(1, rehearsal.neighbours),
        settings=settings_of(visit),
        staging=staged(round),
    )


def _report(rehearsal: Rehearsal, question: Question, step: int) -> str:
    """One who left early is compared with trips of that length."""
    plan = rehearsal.plan
    plan = plan if rehearsal.is_broke else replace(plan, rounds=rehearsal.played)
    with planning():
        found = forecast(plan)
    expected, cost = round(found.results.mean * plan.bet * rehearsal.played), round(rehearsal.cost)
    return render_template(
        "trips/report.html",
        rehearsal=rehearsal,
        question=question,
        step=step,
        forecast=found,
        fan=fan(found, (*rehearsal.path, (rehearsal.played, rehearsal.net))),
        others=found.trip.shares_beside(rehearsal.net / plan.bet),
        whole=Summary(1, rehearsal.played, rehearsal.net, expected, cost),
        swing=luck.swing(plan.table.rules, luck.exposure(plan.bet, 1) * rehearsal.played),
        habits=sorted(rehearsal.habits.items(), key=lambda item: -item[1].cost),
    )


@blueprint.post("/planner/rehearsal")
@form_post(show, if_out_of_date=partial(out_of_date, "rehearsal.show", "rehearsal"))
def play() -> Done:
    step = sent_step()
    rehearsal = rehearsals.open_rehearsal(db(), visit, step)
    prepare_table(rehearsal.plan.table)
    if "move" in request.form:
        rehearsals.move(db(), visit, step, rehearsal, read_move(request.form["move"]))
    elif "leave" in request.form:
        rehearsals.leave(db(), visit, step, rehearsal)
    else:
        rehearsals.deal(db(), visit, step, rehearsal, stacked_cards())
    return Done(url_for("rehearsal.show"))
