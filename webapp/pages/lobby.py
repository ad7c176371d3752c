"""The lobby, where a player picks a table, and the rules of that table."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.analysis.strategy.charts import NAMED_EDGES
from webapp.casino.play import ledger
from webapp.chance import new_secret
from webapp.engine.errors import Refusal
from webapp.engine.rulebook import rulebook
from webapp.engine.seat import change_table
from webapp.engine.tables import DEFAULT_TABLE, TABLES, find_table
from webapp.engine.view import view_seat
from webapp.site.actions import go_to, refuse
from webapp.site.throttle import prepare_table
from webapp.site.visit import visit
from webapp.site.web import db

blueprint = Blueprint("lobby", __name__)


@blueprint.get("/")
def show(alert: str | None = None) -> str:
    seat = view_seat(visit.seat)
    return render_template(
        "lobby.html",
        alert=alert,
        seat=seat,
        menu_rules=(seat.table if seat.table.shorthand else DEFAULT_TABLE).rules,
        is_player=visit.player is not None,
        tables=TABLES.values(),
        edges=NAMED_EDGES,
        typed=_typed_table(),
    )


@blueprint.post("/")
def sit() -> ResponseReturnValue:
    """This form has no step: sitting twice is harmless, and Back to the lobby should work."""
    try:
        table = find_table(_typed_table()) if _typed_table().strip() else visit.seat.table
        prepare_table(table)
        visit.lock()
        change = change_table(visit.seat, table, new_secret())
        player = visit.enrol()
        if table != visit.seat.table:
            visit.keep(ledger.enter(db(), player, change), change.seat)
    except Refusal as refusal:
        return refuse(show, refusal)
    return go_to("table.show")


@blueprint.get("/rules")
def rules() -> str:
    table = visit.seat.table
    return render_template("rules.html", table=table, sections=rulebook(table.rules))


def _typed_table() -> str:
    """The form for your own rules sends one shorthand token from each of its menus."""
    return " ".join(request.form.getlist("table"))
