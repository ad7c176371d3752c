"""The trip planner. Its address can be shared."""

from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, render_template, request, url_for

from webapp.analysis.counter.indices import first_plays
from webapp.analysis.counter.plays import USUAL_PLAYS
from webapp.analysis.counter.ramp import FLAT
from webapp.analysis.risk.changes import changes, other_payout, ways_to_bet
from webapp.analysis.risk.long_run import TOP_OF_THE_RAMP
from webapp.analysis.risk.plans import forecast
from webapp.casino import activities
from webapp.casino.review.recent import ENOUGH_DECISIONS, RecentPlay, recent_play
from webapp.casino.trips import rehearsals
from webapp.casino.trips.rehearsals import Rehearsal
from webapp.engine.money import CHIP
from webapp.pages.trips.counter import (
    BEARABLE_RISK,
    covering,
    ramp_for,
    read_wishes,
    with_room_for,
    write_wishes,
)
from webapp.pages.trips.menus import menus
from webapp.pages.trips.plan_request import (
    DEFAULTS,
    THUMB,
    PlanRequest,
    as_percent,
    is_for_a_counter,
    read_plan_request,
)
from webapp.site.context import db
from webapp.site.fields import ramp_entries
from webapp.site.forms import Done, form_get, form_post
from webapp.site.plots import fan
from webapp.site.preparing import planning
from webapp.site.visit import visit

blueprint = Blueprint("planner", __name__)


def _page(
    recent: RecentPlay | None,
    fields: dict[str, str],
    plan_request: PlanRequest | None = None,
    **found: Any,
) -> str:
    is_counter, plan = is_for_a_counter(request.values), plan_request and plan_request.plan
    asked = plan.table if plan else None
    return render_template(
        "trips/counter.html" if is_counter else "trips/page.html",
        is_counter=is_counter,
        menus=menus(visit.table_to_study, asked, recent, is_counter),
        plan_request=plan_request,
        fields=fields,
        recent=recent,
        own_mistakes=recent and as_percent(recent.cost),
        enough=ENOUGH_DECISIONS,
        unaided=visit.player.totals.unaided if visit.player else 0,
        THUMB=THUMB,
        usual_plays=USUAL_PLAYS,
        ramp_entries=ramp_entries(plan.ramp, plan.bet) if plan else ramp_entries(FLAT, CHIP),
        other_table=asked and other_payout(asked),
        **found,
    )


def _refused() -> str:
    return _page(recent_play(db(), visit.player), DEFAULTS | request.values.to_dict())


@blueprint.get("/planner")
@form_get(_refused)
def show() -> str:
    recent = recent_play(db(), visit.player)
    rehearsal = activities.find(db(), visit.player, Rehearsal)
    if not request.args:
        return _page(recent, DEFAULTS, rehearsal=rehearsal)
    if is_for_a_counter(request.args):
        return _for_a_counter(recent, rehearsal)
    plan_request = read_plan_request(request.args, recent.cost if recent else 0.0)
    plan = plan_request.plan
    with planning(plan.table):
        found = forecast(plan)
        return _page(
            recent,
            plan_request.fields,
            plan_request=plan_request,
            forecast=found,
            fan=fan(found),
            other=forecast(replace(plan, table=other_payout(plan.table))),
            changes=() if plan.system else changes(plan),
            ways_to_bet=ways_to_bet(found) if plan.system else (),
            rehearsal=rehearsal,
        )


def _for_a_counter(recent: RecentPlay | None, rehearsal: Rehearsal | None) -> str:
    plan_request, asked = read_plan_request(request.args), read_wishes(request.args)
    was_suggested = "suggest" in request.args
    wishes = asked if was_suggested else covering(asked, plan_request.plan.ramp)
    plan = with_room_for(wishes, plan_request.plan)
    with planning(plan.table):
        suggestion = ramp_for(plan, wishes)
        plan = replace(plan, ramp=suggestion or FLAT) if was_suggested else plan
        plan_request, found = plan_request.about(plan), forecast(plan)
        fields, bearable = plan_request.fields | write_wishes(asked), min(asked.risk, BEARABLE_RISK)
        return _page(
            recent,
            fields,
            address=f"{url_for('planner.show')}?{urlencode(fields)}",
            plan_request=plan_request,
            wishes=wishes,
            suggestion=suggestion,
            can_be_beaten=bool(suggestion or ramp_for(replace(plan, mistakes=0), wishes)),
            was_suggested=was_suggested,
            plays=len(first_plays(plan.table.rules, plan.plays)),
            bearable=bearable,
            is_bearable=found.is_within(bearable),
            is_playing_elsewhere=visit.game.in_round and visit.game.table != plan.table,
            forecast=found,
            top_of_the_ramp=TOP_OF_THE_RAMP,
            rehearsal=rehearsal,
            fan=fan(found),
        )


def _another_is_under_way() -> Done:
    notice = "You have a rehearsal already. To start again, tick “Replace my rehearsal”."
    return Done(read_plan_request(request.form).address, notice)


@blueprint.post("/planner")
@form_post(_refused, if_out_of_date=_another_is_under_way)
def rehearse() -> Done:
    plan_request = read_plan_request(request.form)
    if plan_request.plan.ramp.sits_out:
        with planning(plan_request.plan.table):
            plan_request.plan.check_that_it_bets()
    replaces = request.form.get("replaces", type=int)
    rehearsals.start(visit, plan_request.plan, plan_request.crowd, replaces)
    return Done(url_for("rehearsal.show"))
