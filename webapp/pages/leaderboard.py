"""The ranking, with the player's own place."""

from flask import Blueprint, render_template, request

from webapp.casino.learning.study import RANKED_FROM
from webapp.casino.people import rankings
from webapp.casino.people.players import Kind
from webapp.site.paging import Pager
from webapp.site.visit import visit
from webapp.site.web import db

blueprint = Blueprint("leaderboard", __name__)
PAGER = Pager(25)
TABS = {"site": "Score", "accuracy": "Accuracy", "api": "Programs"}


@blueprint.get("/leaderboard")
def show() -> tuple[str, int]:
    asked = request.args.get("kind") or "site"
    tab = asked if asked in TABS else "site"
    me = visit.player
    if tab == "accuracy":
        ranked = rankings.most_accurate(db(), PAGER.size + 1, PAGER.offset)
        is_ranked = me and me.study.totals.ranked_accuracy is not None
        position = rankings.accuracy_position(db(), me) if me and is_ranked else None
    else:
        ranked = rankings.leaderboard(db(), Kind(tab), PAGER.size + 1, PAGER.offset)
        position = rankings.position(db(), me) if me and me.tally.rounds else None
    page = render_template(
        "leaderboard.html",
        alert=None if tab == asked else f"The kind of ranking is one of: {', '.join(TABS)}.",
        tabs=TABS,
        tab=tab,
        ranked=ranked[: PAGER.size],
        has_more=len(ranked) > PAGER.size,
        pager=PAGER,
        me=me,
        my_position=position,
        ranked_from=RANKED_FROM,
    )
    return page, 200 if tab == asked else 400
