"""A planned evening, played on the felt, and then placed in its forecast."""

import math
from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.analysis.counter.calls import Placed
from webapp.analysis.risk import luck
from webapp.analysis.risk.plans import forecast
from webapp.analysis.side_prices import usual_price
from webapp.casino import activities
from webapp.casino.review.spans import Summary
from webapp.casino.trips import rehearsals
from webapp.casino.trips.rehearsals import Rehearsal
from webapp.engine.round import read_move
from webapp.engine.seating import Seating
from webapp.engine.view import view_game
from webapp.pages.trips.plan_request import PlanRequest
from webapp.site import felt
from webapp.site.context import db, stacked_cards
from webapp.site.forms import Done, back_to, form_post, sent_activity
from webapp.site.plots import fan
from webapp.site.preparing import planning, prepare
from webapp.site.visit import visit

blueprint = Blueprint("rehearsal", __name__)


@blueprint.get("/planner/rehearsal")
def show() -> ResponseReturnValue:
    rehearsal = activities.find(db(), visit.player, Rehearsal)
    if rehearsal is None:
        return redirect(url_for("planner.show"), 303)
    # The planner's address depends on the chart.
    prepare(rehearsal.plan.table)
    plan = replace(rehearsal.plan, mistakes=rehearsal.planned_mistakes)
    plan_request = PlanRequest(plan, rehearsal.crowd, plan.is_counted)
    if rehearsal.has_left and rehearsal.played:
        return _report(rehearsal, plan_request)
    if rehearsal.has_left:
        return redirect(plan_request.address, 303)
    game = view_game(rehearsal.game)
    is_betting = rehearsal.has_rounds_left and not game.in_round
    bet, boxes = placed = rehearsal.next_bet if is_betting else Placed(0, 1)
    seating, side = Seating(boxes or 1, rehearsal.neighbours), plan.side if is_betting else None
    return render_template(
        "trips/rehearsal.html",
        rehearsal=rehearsal,
        plan_request=plan_request,
        placed=placed,
        felt=felt.of_game(game, seating, bet, next_side=side),
    )


def _report(rehearsal: Rehearsal, plan_request: PlanRequest) -> str:
    """Place the evening in its forecast. If it was left early, that is for trips as short."""
    plan = rehearsal.plan
    plan = plan if rehearsal.is_broke else replace(plan, rounds=rehearsal.played)
    with planning(plan.table):
        found = forecast(plan)
        on_bets = sum(plan.mean_of(bet, count) for count, bet in rehearsal.bets.items())
    side_bets = 0
    if side := plan.side:
        cost_a_round = side.stake * usual_price(side.bet, plan.table.rules).edge
        side_bets = -round(cost_a_round * rehearsal.played)
    expected, cost = round(on_bets) + side_bets, round(rehearsal.cost)
    return render_template(
        "trips/report.html",
        rehearsal=rehearsal,
        plan_request=plan_request,
        forecast=found,
        fan=fan(found, (*rehearsal.path, (rehearsal.played, rehearsal.net))),
        others=found.trip.shares_beside(rehearsal.net / plan.bet),
        whole=Summary(1, rehearsal.played, rehearsal.net, expected, cost, side_bets=side_bets),
        swing=found.results.sd * plan.bet * math.sqrt(rehearsal.played),
        share_less_lucky=luck.share_less_lucky,
        habits=rehearsal.costliest_habits,
    )


@blueprint.post("/planner/rehearsal")
@form_post(show, if_out_of_date=back_to("rehearsal.show", "rehearsal"))
def play() -> Done:
    rehearsal = sent_activity(Rehearsal)
    prepared = prepare(rehearsal.plan.table, rehearsal.plays or None)
    if "move" in request.form:
        rehearsals.move(visit, rehearsal, prepared, read_move(request.form["move"]))
    elif "leave" in request.form:
        rehearsals.leave(visit, rehearsal)
    else:
        rehearsals.deal(visit, rehearsal, prepared, stacked_cards())
    return Done(url_for("rehearsal.show"))
