"""Checking that the shuffle was not rigged."""

import shlex

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from webapp.casino.play import fairness
from webapp.chance import new_secret
from webapp.engine.errors import Refusal
from webapp.engine.seat import retire_shoe
from webapp.engine.view import view_seat
from webapp.site.actions import act, go_to, refuse
from webapp.site.paging import Pager
from webapp.site.visit import visit
from webapp.site.web import db

blueprint = Blueprint("fair", __name__)
PAGER = Pager(10)


@blueprint.get("/fair")
def show(alert: str | None = None) -> str:
    player = visit.player
    retired = fairness.retired_shoes(db(), player, PAGER.size + 1, PAGER.offset) if player else []
    return render_template(
        "fair.html",
        alert=alert,
        seat=view_seat(visit.seat),
        step=visit.step,
        retired=retired[: PAGER.size],
        has_more=len(retired) > PAGER.size,
        pager=PAGER,
        shell_quote=shlex.quote,
    )


@blueprint.post("/fair")
def retire() -> ResponseReturnValue:
    try:
        act(lambda seat: retire_shoe(seat, new_secret()))
    except Refusal as refusal:
        return refuse(show, refusal)
    return go_to("fair.show", "The shoe is retired, and its secret is below.")
