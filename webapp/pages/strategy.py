"""The chart for any rules, and the calculator. Their addresses can be shared."""

from typing import Any

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.analysis.advice import advise, advise_cell
from webapp.analysis.notation import read_ranks, read_upcard
from webapp.analysis.position import Position, check_table, set_up, shoe_less
from webapp.analysis.strategy.cells import CELLS
from webapp.analysis.strategy.charts import code
from webapp.engine.errors import Refusal
from webapp.engine.money import USUAL_BET, check_bet, read_amount
from webapp.engine.tables import Table, find_table
from webapp.site.actions import refuse
from webapp.site.throttle import limited_chart, prepare_table
from webapp.site.visit import visit

blueprint = Blueprint("strategy", __name__)
ROUNDS_AN_HOUR = 80


@blueprint.get("/strategy")
def chart() -> ResponseReturnValue:
    def page(alert: str | None = None, **found: Any) -> str:
        return render_template("strategy.html", alert=alert, own=visit.study_table, **found)

    try:
        table, bet = _table(), _bet()
        chart = limited_chart(table)
    except Refusal as refusal:
        return refuse(page, refusal)
    cell = CELLS.get(request.args.get("cell", ""))
    return page(
        table=table,
        bet=bet,
        chart=chart,
        codes={cell: code(chart[cell].moves) for cell in CELLS.values()},
        rounds_an_hour=ROUNDS_AN_HOUR,
        cell=cell,
        advice=advise_cell(table, cell) if cell else None,
    )


@blueprint.get("/calculator")
def calculator() -> ResponseReturnValue:
    def page(alert: str | None = None, **found: Any) -> str:
        return render_template("calculator.html", alert=alert, own=visit.study_table, **found)

    if "hand" not in request.args:
        return page()
    try:
        position, bet = _position(), _bet()
        prepare_table(position.table)
    except Refusal as refusal:
        return refuse(page, refusal)
    return page(advice=advise(position), bet=bet)


def _table() -> Table:
    typed = " ".join(request.args.getlist("table")).strip()
    return check_table(find_table(typed)) if typed else visit.study_table


def _bet() -> int:
    bet = read_amount(request.args["bet"]) if request.args.get("bet") else USUAL_BET
    check_bet(bet, None)
    return bet


def _position() -> Position:
    table = _table()
    cards, seen = read_ranks(request.args["hand"]), read_ranks(request.args.get("seen", ""))
    upcard = read_upcard(request.args.get("upcard", ""))
    hands = request.args.get("hands", 1, type=int)
    return set_up(table, cards, upcard, shoe_less(table, (*cards, upcard, *seen)), hands)
