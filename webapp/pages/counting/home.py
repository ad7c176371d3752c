"""The counter's home: the path to follow, the strategy to be held to, and each shoe's report."""

from dataclasses import replace
from functools import partial

from flask import Blueprint, render_template, request, url_for
from werkzeug.datastructures import MultiDict

from webapp.analysis.costs import ROUNDS_AN_HOUR, USUAL_NEIGHBOURS
from webapp.analysis.counter.plays import USUAL_PLAYS
from webapp.analysis.counter.ramp import Entry, Ramp
from webapp.analysis.position import check_ordinary
from webapp.analysis.risk.plans import Plan, forecast
from webapp.analysis.risk.typed_ramps import Bets
from webapp.casino.counting import path, shoes
from webapp.casino.people.settings import Counting
from webapp.casino.saved import settings_of
from webapp.casino.table import actions
from webapp.engine.errors import in_field
from webapp.engine.money import CHIP, MAX_BET, check_bets, read_amount, show
from webapp.engine.tables import Table
from webapp.pages.course.standing import exam_standing
from webapp.pages.table.settings import news_for_a_counter
from webapp.pages.trips.menus import table_menu
from webapp.pages.trips.plan_request import PlanRequest, neighbours_seated
from webapp.site.context import db
from webapp.site.fields import (
    Strategy,
    edits,
    ramp_entries,
    read_choice,
    read_number,
    read_plays,
    read_ramp_fields,
    read_switch,
    read_table,
)
from webapp.site.forms import Done, form_post
from webapp.site.plots import shoe_plots
from webapp.site.preparing import planning, prepare
from webapp.site.visit import visit

blueprint = Blueprint("count", __name__)
# The planner opens with a bankroll of so many least bets.
_UNITS = 1000


def _own_plan(table: Table, own: Counting) -> PlanRequest:
    """The player's own bets, with the least of them as one unit."""
    least = min(filter(None, own.ramp))
    unit = min(Entry(least).bet(own.unit), MAX_BET)
    ramp = _fitted(own.ramp_with_boxes, least, table)
    neighbours = neighbours_seated(USUAL_NEIGHBOURS, table, ramp)
    plan = Plan(table, _UNITS * unit, unit, 4 * ROUNDS_AN_HOUR, neighbours)
    return PlanRequest(replace(plan, ramp=ramp, plays=own.plays), USUAL_NEIGHBOURS, is_counter=True)


def _fitted(ramp: Ramp, least: float, table: Table) -> Ramp:
    """The ramp in multiples of its `least` units, on no more boxes than the table has room for."""
    units = [round(each / least, 3) for each in ramp.units]
    if table.most_boxes == 1:
        # Sitting out takes a neighbour to play meanwhile, so here those rounds get the least bet.
        return Ramp.of([each or 1 for each in units])
    room = table.most_boxes - 1 if ramp.sits_out else table.most_boxes
    return Ramp.of(units, [min(boxes, room) for boxes in ramp.boxes])


@blueprint.get("/count")
def home() -> str:
    table, own = visit.ordinary_table, settings_of(visit).counting
    passed = exam_standing().passed
    plan_request, entries = _own_plan(table, own), ramp_entries(own.ramp_with_boxes, own.unit)
    with planning(table):
        found = forecast(plan_request.plan) if plan_request.plan.ever_bets else None
    return render_template(
        "counting/home.html",
        own=own,
        ramp_entries=entries,
        shown_ramp=[("ramp", entry) for entry in entries],
        tables=table_menu(table, is_ordinary=True),
        plan_request=plan_request,
        forecast=found,
        knows_the_chart=bool(passed),
        path=path.load(db(), visit.player),
        goals=path.GOALS,
        titles=path.TITLES,
        usual_plays=USUAL_PLAYS,
        has_report=bool(shoes.last_shoe(db(), visit.player, visit.game.shoe.commitment)),
    )


@blueprint.post("/count")
@form_post(home)
def choose() -> Done:
    form = edits(request.form)
    new = _chosen(form, settings_of(visit).counting)
    table = read_table(form) or (visit.ordinary_table if new.is_on else visit.game.table)
    if new.is_on and table.is_coached:
        # A move is never refused, so the work is counted against the limits here.
        prepare(table, new.plays)
    # Another tab may have saved a setting since the request began.
    new = _chosen(form, visit.lock().settings.counting)
    neighbours = read_number(form, "neighbours")
    needs_company = new.is_on and new.ramp_with_boxes.sits_out and table.most_boxes > 1
    if needs_company and not (neighbours or settings_of(visit).seating.neighbours):
        neighbours = 1
    actions.sit(visit, table, neighbours)
    news = news_for_a_counter(replace(settings_of(visit), counting=new))
    actions.choose_counting(visit, new)
    if "planned" in form:
        path.add_pass(db(), visit.lock(), path.BETS)
    return Done(url_for("table.show"), " ".join(filter(None, (news, _short_of_chips(new)))))


@blueprint.post("/count/table")
@form_post(home)
def change_table() -> Done:
    """The drills, the plays and the figures all follow the player's own table."""
    table = check_ordinary(read_table(request.form) or visit.ordinary_table)
    prepare(table)
    actions.sit(visit, table, None)
    return Done(url_for("count.home"))


def _chosen(form: MultiDict[str, str], old: Counting) -> Counting:
    """Hi-Lo, unless the form says otherwise. Any other field that is left out keeps its setting."""
    with in_field("bet"):
        unit = read_amount(form.get("bet", str(old.unit // CHIP)))
    ramp, unit = read_ramp_fields(form, Bets(old.ramp_with_boxes, unit))
    check_bets(unit)
    return Counting(
        is_on=read_choice(form, "strategy", Strategy.HI_LO) is Strategy.HI_LO,
        plays=read_plays(form, old.plays),
        unit=unit,
        ramp=ramp.units,
        boxes=ramp.boxes,
        has_casino_conditions=read_switch(form, "casino", old.has_casino_conditions),
    )


def _short_of_chips(own: Counting) -> str | None:
    if not own.is_on or own.top_bet.total <= visit.purse.chips:
        return None
    return (
        f"Your {show(visit.purse.chips)} chips do not cover this ramp’s top bet of "
        f"{own.top_bet}. A smaller unit practises the same ramp."
    )


@blueprint.get("/count/shoe")
def shoe() -> str:
    shoe_by = partial(shoes.last_shoe, db(), visit.player, visit.game.shoe.commitment)
    found = shoe_by(request.args.get("round", type=int), request.args.get("watched", type=int))
    report = shoes.report_on(db(), visit.player, found) if found and visit.player else None
    earlier = None
    if report and shoe_by(report.round_before, report.watched_before):
        earlier = url_for("count.shoe", round=report.round_before, watched=report.watched_before)
    return render_template(
        "counting/shoe.html",
        report=report,
        is_counting=settings_of(visit).counting.is_on,
        plots=report and shoe_plots(report),
        earlier=earlier,
    )
