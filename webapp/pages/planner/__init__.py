"""The trip planner. Its address can be shared."""

from typing import Any

from flask import Blueprint, render_template, request, url_for

from webapp.analysis.risk.changes import changes
from webapp.analysis.risk.plans import forecast
from webapp.casino.learning.recent import ENOUGH_DECISIONS, RecentPlay, recent_play
from webapp.casino.play import rehearsals
from webapp.pages.planner.question import DEFAULTS, THUMB, as_percent, read_question
from webapp.site.context import db
from webapp.site.forms import Done, form_get, form_post
from webapp.site.limits import planning
from webapp.site.plots import fan
from webapp.site.visit import visit

blueprint = Blueprint("planner", __name__)


def _page(recent: RecentPlay | None, fields: dict[str, str], **found: Any) -> str:
    return render_template(
        "planner/page.html",
        fields=fields,
        recent=recent,
        own_mistakes=recent and as_percent(recent.cost),
        enough=ENOUGH_DECISIONS,
        THUMB=THUMB,
        **found,
    )


def _refused() -> str:
    return _page(recent_play(db(), visit.player), DEFAULTS | request.values.to_dict())


@blueprint.get("/planner")
@form_get(_refused)
def show() -> str:
    recent, rehearsal = recent_play(db(), visit.player), rehearsals.row.load(db(), visit.player)
    question = read_question(request.args, recent.cost if recent else 0.0)
    plan = question.plan
    with planning(plan):
        found = forecast(plan)
        return _page(
            recent,
            question.fields,
            question=question,
            forecast=found,
            fan=fan(found),
            changes=changes(plan),
            rehearsal=rehearsal.latest,
        )


@blueprint.post("/planner")
@form_post(_refused)
def rehearse() -> Done:
    question = read_question(request.form)
    rehearsals.start(db(), visit, question.plan, question.crowd)
    return Done(url_for("rehearsal.show"))
