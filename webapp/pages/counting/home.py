"""The counter's home: the path to follow, the strategy to be held to, and each shoe's report."""

from dataclasses import replace

from flask import Blueprint, render_template, request, url_for

from webapp.analysis.costs import ROUNDS_AN_HOUR, USUAL_NEIGHBOURS
from webapp.analysis.risk.plans import Plan, forecast
from webapp.casino.counting import quizzes, shoes
from webapp.casino.course import course
from webapp.casino.people.settings import Counting
from webapp.casino.saved import settings_of
from webapp.casino.table import actions as seats
from webapp.engine.errors import in_field
from webapp.engine.money import CHIP, MAX_BET, check_bet, read_amount, show
from webapp.engine.tables import Table
from webapp.pages.table.settings import news_of_the_shoe
from webapp.pages.trips.question import Question
from webapp.site.context import db
from webapp.site.fields import (
    Strategy,
    edits,
    ramp_boxes,
    read_choice,
    read_number,
    read_plays,
    read_ramp_fields,
    read_switch,
    read_table,
)
from webapp.site.forms import Done, form_post
from webapp.site.limits import planning, prepare_plays
from webapp.site.plots import shoe_plots
from webapp.site.practice import pass_for, prepare_own_table
from webapp.site.visit import visit

blueprint = Blueprint("count", __name__)
# The planner opens with a bankroll of so many least bets.
_UNITS = 1000


def _own_plan(table: Table, own: Counting) -> Question:
    """The player's own bets, with the least of them as one unit."""
    neighbours, unit = min(USUAL_NEIGHBOURS, table.most_boxes - 1), min(own.least_bet, MAX_BET)
    ramp = tuple(round(units / min(own.ramp), 3) for units in own.ramp)
    plan = Plan(table, _UNITS * unit, unit, 4 * ROUNDS_AN_HOUR, neighbours)
    return Question(replace(plan, ramp=ramp, plays=own.plays), USUAL_NEIGHBOURS, is_counter=True)


@blueprint.get("/count")
def home() -> str:
    table, own = prepare_own_table(), settings_of(visit).counting
    passed = pass_for(table, course.row.load(db(), visit.player))
    question = _own_plan(table, own)
    with planning():
        found = forecast(question.plan)
    return render_template(
        "counting/home.html",
        table=table,
        own=own,
        shown_ramp=[("ramp", units) for units in ramp_boxes(own.ramp)],
        question=question,
        forecast=found,
        knows_the_chart=bool(passed),
        practice=quizzes.row.load(db(), visit.player),
        goals=quizzes.GOALS,
        report=shoes.latest_report(db(), visit.player, visit.game.shoe.commitment),
    )


@blueprint.post("/count")
@form_post(home)
def choose() -> Done:
    """A field that is left out, or left alone, keeps its setting. A table is sat down at."""
    form, old = edits(request.form), settings_of(visit).counting
    with in_field("bet"):
        unit = read_amount(form.get("bet", str(old.unit // CHIP)))
    check_bet(unit, None)
    new = Counting(
        is_on=read_choice(form, "strategy", Strategy.HI_LO) is Strategy.HI_LO,
        plays=read_plays(form, old.plays),
        unit=unit,
        ramp=read_ramp_fields(form, unit) or old.ramp,
        has_casino_conditions=read_switch(form, "casino", old.has_casino_conditions),
    )
    table = read_table(form) or (prepare_own_table() if new.is_on else visit.game.table)
    if new.is_on:
        prepare_plays(table)
    seats.sit(db(), visit, table, read_number(form, "neighbours"))
    news = news_of_the_shoe(new)
    seats.choose_counting(db(), visit, new)
    if "planned" in form:
        quizzes.add_pass(db(), visit.lock(), quizzes.BETS)
    return Done(url_for("table.show"), " ".join(filter(None, (news, _short_of_chips(new)))))


def _short_of_chips(own: Counting) -> str | None:
    if not own.is_on or max(own.bets) <= visit.purse.chips:
        return None
    return (
        f"Your {show(visit.purse.chips)} chips do not cover this ramp’s top bet of "
        f"{show(max(own.bets))}. A smaller unit practises the same ramp."
    )


@blueprint.get("/count/shoe")
def shoe() -> str:
    open_shoe, up_to = visit.game.shoe.commitment, request.args.get("round", type=int)
    report = shoes.latest_report(db(), visit.player, open_shoe, up_to)
    before = report and report.rounds[0].number - 1
    return render_template(
        "counting/shoe.html",
        report=report,
        is_counting=settings_of(visit).counting.is_on,
        plots=report and shoe_plots(report),
        earlier=before and shoes.latest_report(db(), visit.player, open_shoe, before) and before,
    )
