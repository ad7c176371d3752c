"""The ranking, with the player's own place."""

from flask import Blueprint, render_template, request, url_for

from webapp.casino.people import rankings
from webapp.casino.people.players import Kind
from webapp.casino.people.progress import RANKED_FROM
from webapp.engine.errors import BadInput
from webapp.site.context import db
from webapp.site.forms import form_get
from webapp.site.paging import Pager
from webapp.site.visit import visit

blueprint = Blueprint("leaderboard", __name__)
PAGER = Pager(25)
TITLES = {
    "accuracy": "Ranking by accuracy",
    "site": "Ranking by score",
    "api": "Ranking of programs",
}


def _page(kind: str = "site") -> str:
    me = visit.player
    if kind == "accuracy":
        found = rankings.most_accurate(db(), PAGER.limit, PAGER.offset)
        is_ranked = me and me.totals.assured_accuracy is not None
        position = rankings.accuracy_position(db(), me) if me and is_ranked else None
    else:
        found = rankings.leaderboard(db(), Kind(kind), PAGER.limit, PAGER.offset)
        position = rankings.position(db(), me) if me and me.tally.rounds else None
    ranked, has_more = PAGER.cut(found)
    return render_template(
        "people/leaderboard.html",
        titles=TITLES,
        kind=kind,
        ranked=ranked,
        has_more=has_more,
        pager=PAGER,
        me=me,
        my_position=position,
        my_page=_page_of(position, "accuracy" if kind == "accuracy" else "site"),
        ranked_from=RANKED_FROM,
    )


def _page_of(position: int | None, kind: str) -> str | None:
    if position is None:
        return None
    page = (position - 1) // PAGER.size + 1
    return url_for("leaderboard.show", kind=kind, page=page, _anchor="me")


@blueprint.get("/leaderboard")
@form_get(_page)
def show() -> str:
    kind = request.args.get("kind") or "site"
    if kind not in TITLES:
        raise BadInput(f"The kind of ranking is one of: {', '.join(TITLES)}.")
    return _page(kind)
