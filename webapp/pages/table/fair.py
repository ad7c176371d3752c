"""Checking that the shuffle was not rigged."""

import shlex

from flask import Blueprint, render_template, request, url_for

from webapp import gate
from webapp.casino.people.players import Player
from webapp.casino.saved import settings_of
from webapp.casino.store import limits
from webapp.casino.table import actions, fairness
from webapp.engine.view import view_game
from webapp.site.context import db
from webapp.site.forms import Done, form_post, sent_step
from webapp.site.limits import spend
from webapp.site.paging import Pager
from webapp.site.visit import visit

blueprint = Blueprint("fair", __name__)
PAGER = Pager(10)


@blueprint.get("/fair")
def show() -> str:
    """With `?round=`, it shows only the shoe that dealt that round of the history."""
    player, asked = visit.player, request.args.get("round", 0, type=int)
    round = asked if player and 1 <= asked <= player.tally.rounds else None
    retired, has_more = PAGER.cut(_check_shoes(player, round) if player else [])
    return render_template(
        "table/fair.html",
        game=view_game(visit.game),
        is_in_casino=settings_of(visit).at(visit.game.table).counting.is_in_casino,
        step=visit.step,
        round=round,
        retired=retired,
        has_more=has_more,
        pager=PAGER,
        shell_quote=shlex.quote,
    )


def _check_shoes(player: Player, round: int | None) -> list[fairness.RetiredShoe]:
    with gate.long_line:
        if round:
            return fairness.shoe_of_round(db(), player, round)
        return fairness.retired_shoes(db(), player, PAGER.limit, PAGER.offset)


@blueprint.post("/fair")
@form_post(show, with_receipt=True)
def retire() -> Done:
    is_unused, commitment = not visit.game.shoe.is_shuffled, visit.game.shoe.commitment
    actions.retire_shoe(visit, sent_step())
    if is_unused:
        # That is not play, yet it stores a row.
        spend(limits.UNUSED_SHOES, visit.lock().id.hex)
    return Done(url_for("fair.show", _anchor=commitment), "The shoe is retired.")
