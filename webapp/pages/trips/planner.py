"""The trip planner. Its address can be shared."""

from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, render_template, request, url_for

from webapp.analysis.counter.hilo import FLAT
from webapp.analysis.counter.indices import first_plays
from webapp.analysis.risk.changes import changes
from webapp.analysis.risk.plans import forecast
from webapp.casino.review.recent import ENOUGH_DECISIONS, RecentPlay, recent_play
from webapp.casino.table.coaching import table_to_study
from webapp.casino.trips import rehearsals
from webapp.pages.trips.counter import read_wishes
from webapp.pages.trips.menus import menus
from webapp.pages.trips.question import (
    DEFAULTS,
    THUMB,
    Question,
    as_percent,
    is_for_a_counter,
    read_question,
)
from webapp.site.context import db
from webapp.site.forms import Done, form_get, form_post
from webapp.site.limits import planning
from webapp.site.plots import fan
from webapp.site.visit import visit

blueprint = Blueprint("planner", __name__)


def _page(
    recent: RecentPlay | None,
    fields: dict[str, str],
    question: Question | None = None,
    **found: Any,
) -> str:
    is_counter, asked = is_for_a_counter(request.args), question.plan.table if question else None
    return render_template(
        "trips/counter.html" if is_counter else "trips/page.html",
        is_counter=is_counter,
        menus=menus(table_to_study(visit.game), asked, recent, is_counter),
        question=question,
        fields=fields,
        recent=recent,
        own_mistakes=recent and as_percent(recent.cost),
        enough=ENOUGH_DECISIONS,
        unaided=visit.player.totals.unaided if visit.player else 0,
        THUMB=THUMB,
        **found,
    )


def _refused() -> str:
    return _page(recent_play(db(), visit.player), DEFAULTS | request.values.to_dict())


@blueprint.get("/planner")
@form_get(_refused)
def show() -> str:
    recent, rehearsal = recent_play(db(), visit.player), rehearsals.row.load(db(), visit.player)
    if is_for_a_counter(request.args):
        return _for_a_counter(recent)
    question = read_question(request.args, recent.cost if recent else 0.0)
    plan = question.plan
    with planning():
        found = forecast(plan)
        return _page(
            recent,
            question.fields,
            question=question,
            forecast=found,
            fan=fan(found),
            changes=changes(plan),
            rehearsal=rehearsal.latest,
            step=rehearsal.step,
        )


def _for_a_counter(recent: RecentPlay | None) -> str:
    question, asked = read_question(request.args), read_wishes(request.args)
    was_suggested = "suggest" in request.args
    wishes = asked if was_suggested else asked.covering(question.plan)
    with planning():
        suggestion = wishes.ramp_for(question.plan)
        if was_suggested:
            question = question.about(replace(question.plan, ramp=suggestion or FLAT))
        plan = question.plan
        found = forecast(plan)
        fields = question.fields | {"risk": str(asked.risk), "spread": str(asked.spread)}
        return _page(
            recent,
            fields,
            address=f"{url_for('planner.show')}?{urlencode(fields)}",
            question=question,
            wishes=wishes,
            suggestion=suggestion,
            can_be_beaten=bool(suggestion or wishes.ramp_for(replace(plan, mistakes=0))),
            was_suggested=was_suggested,
            plays=len(first_plays(plan.table.rules, plan.plays)),
            bearable_risk=wishes.bearable_risk,
            is_bearable=found.is_within(wishes.bearable_risk),
            is_playing_elsewhere=visit.game.in_round and visit.game.table != plan.table,
            forecast=found,
            counts=plan.counts,
            fan=fan(found),
        )


def _another_is_under_way() -> Done:
    notice = "You have a rehearsal already. To replace it, tick the box under “See how it feels”."
    return Done(read_question(request.form).address, notice)


@blueprint.post("/planner")
@form_post(_refused, if_out_of_date=_another_is_under_way)
def rehearse() -> Done:
    question = read_question(request.form)
    replaces = request.form.get("replaces", type=int)
    rehearsals.start(db(), visit, question.plan, question.crowd, replaces)
    return Done(url_for("rehearsal.show"))
