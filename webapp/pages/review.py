"""The review: what was skill, what was luck, and where the mistakes were."""

from flask import Blueprint, render_template, request

from webapp import gate
from webapp.casino.learning import mistakes
from webapp.casino.learning.coaching import table_to_study
from webapp.casino.learning.review import Span, Summary, review
from webapp.site import clock
from webapp.site.context import db
from webapp.site.plots import plot
from webapp.site.visit import visit

blueprint = Blueprint("review", __name__)
SPANS = {Span.TODAY: "Today", Span.RECENT: "Last 100 rounds", Span.ALL: "All"}
COSTLIEST = 4


@blueprint.get("/review")
def show() -> str:
    span = next((span for span in Span if span == request.args.get("span")), Span.RECENT)
    player = visit.player
    found = review(db(), player, span, clock.last_midnight()) if player else None
    if not player or not found or not found.whole.rounds:
        return render_template("review.html", spans=SPANS, span=span, whole=Summary(1, 0))
    whole, so_far = found.whole, found.so_far
    worst = mistakes.costliest(db(), player, whole.first - 1, COSTLIEST)
    by_topic = mistakes.by_topic(db(), player, whole.first - 1)
    db().close()
    results = {
        "expected": [(part.last, part.expected) for part in so_far],
        "played": [(part.last, part.expected - part.cost) for part in so_far],
        "actual": [(part.last, part.net) for part in so_far],
    }
    # The template's reasons may value each hand several times more.
    with gate.short_line:
        return render_template(
            "review.html",
            spans=SPANS,
            span=span,
            whole=whole,
            stages=found.stages,
            results=plot(results),
            worst=[(m, m.decision.advice(m.table)) for m in worst],
            by_topic=by_topic,
            table=table_to_study(visit.game),
        )
