"""The review: what was skill, what was luck, and where the mistakes were."""

from functools import partial

from flask import Blueprint, render_template, request

from webapp import gate
from webapp.analysis.risk import luck
from webapp.casino.review import mistakes
from webapp.casino.review.spans import Span, Summary, review, round_before
from webapp.site import clock
from webapp.site.context import db
from webapp.site.paging import Pager
from webapp.site.plots import plot
from webapp.site.preparing import prepare
from webapp.site.visit import visit

blueprint = Blueprint("review", __name__)
SPANS = {Span.TODAY: "Today", Span.RECENT: "Last 100", Span.ALL: "All"}
LISTED = 5
PAGER = Pager(25)


def _span() -> Span:
    return next((span for span in Span if span == request.args.get("span")), Span.RECENT)


@blueprint.get("/review")
def show() -> str:
    span, player = _span(), visit.player
    found = review(db(), player, span, clock.last_midnight()) if player else None
    page = partial(render_template, "review/page.html", spans=SPANS, span=span, zone=clock.zone())
    if not player or not found or not found.whole.rounds:
        return page(whole=Summary(1, 0))
    whole, so_far = found.whole, found.so_far
    worst = mistakes.costliest(db(), player, whole.first - 1, mistakes.WEIGHED)
    habit = mistakes.costliest_habit(worst)
    by_topic = mistakes.by_topic(db(), player, whole.first - 1, visit.table_to_study)
    table = prepare(visit.table_to_study).table
    results = {
        "expected": [(part.last, part.expected_on_least_bets + part.side_bets) for part in so_far],
        "played": [
            (part.last, part.expected_on_least_bets + part.side_bets - part.cost_of_mistakes)
            for part in so_far
        ],
        "actual": [(part.last, part.net) for part in so_far],
    }
    # The template's reasons may value the hand several times more.
    with gate.short_line:
        return page(
            whole=whole,
            stages=found.stages,
            results=plot(results),
            habit=habit,
            advice=habit and habit[0].grade.advice(),
            is_partial=whole.mistakes > mistakes.WEIGHED,
            listed=worst[:LISTED],
            by_topic=by_topic,
            table=table,
            swing=luck.swing(table.rules, whole.squared_bets, whole.side_variance),
            share_less_lucky=luck.share_less_lucky,
        )


@blueprint.get("/review/mistakes")
def every_mistake() -> str:
    span, player, found = _span(), visit.player, []
    if player:
        before = round_before(db(), player, span, clock.last_midnight())
        found = mistakes.costliest(db(), player, before, PAGER.limit, PAGER.offset)
    listed, has_more = PAGER.cut(found)
    return render_template(
        "review/mistakes.html",
        spans=SPANS,
        span=span,
        listed=listed,
        has_more=has_more,
        pager=PAGER,
    )
