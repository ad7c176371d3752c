"""The chart for any rules, and the calculator. Their addresses can be shared."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from flask import Blueprint, render_template, request

from webapp import gate
from webapp.analysis.advice import advise, advise_cell
from webapp.analysis.counter.indices import indices
from webapp.analysis.counter.plays import Play
from webapp.analysis.notation import read_hand, read_ranks, read_upcard, write_ranks
from webapp.analysis.position import Position, check_table, set_up_after
from webapp.analysis.strategy import printing
from webapp.analysis.strategy.cells import Cell, cell_named, example_hands
from webapp.analysis.strategy.charts import Chart
from webapp.casino.saved import settings_of
from webapp.engine.cards import Cards
from webapp.engine.errors import Refusal, in_field
from webapp.engine.hands import Unit
from webapp.engine.money import USUAL_BET, check_bets, read_amount
from webapp.engine.shorthand import CHOICES
from webapp.engine.tables import Table
from webapp.site.fields import read_number, read_plays, read_table
from webapp.site.forms import form_get
from webapp.site.preparing import ordinary_edge, prepare
from webapp.site.visit import visit

blueprint = Blueprint("strategy", __name__)


def _refused_chart() -> str:
    """The menus stay on the table that was asked for, if the fault lies elsewhere."""
    return render_template("strategy/chart.html", own=_table_or_own(), rule_choices=CHOICES)


@blueprint.get("/strategy")
@form_get(_refused_chart)
def chart() -> str:
    table, bet = _table(), _bet()
    counting = settings_of(visit).at(table).counting
    # A shared address always names the bet, and shows the same to anyone.
    own_plays = counting.plays if counting.is_on and "bet" not in request.args else 0
    prepared = prepare(table, read_plays(request.args, own_plays) or None)
    chart, plays = prepared.chart, prepared.plays or ()
    cell = cell_named(request.args.get("cell", ""))
    explained = _explained(chart, cell) if cell else None
    advice = advise_cell(table, chart, explained) if explained else None
    return render_template(
        "strategy/chart.html",
        rule_choices=CHOICES,
        table=table,
        bet=bet,
        chart=chart,
        printing=printing,
        printed_cell=_printed_cell,
        sheets=printing.sheets(chart, [play.topic for play in plays]),
        ordinary_edge=ordinary_edge(table),
        cell=explained,
        plays=plays,
        indices=indices(table.rules) if plays else None,
        advice=advice,
        rule_for=lambda cell: prepared.maxims.deciding(cell, chart[cell].moves).text,
    )


class PrintedCell(NamedTuple):
    code: str
    # In small print: the count plays, and the cases that are played otherwise.
    marks: list[str]
    # All of it, for a screen reader.
    in_words: str


def _printed_cell(chart: Chart, cell: Cell, plays: Sequence[Play]) -> PrintedCell:
    code, cases = printing.code_of(chart, cell), printing.marked_on(chart, cell)
    # A pair that is split shows no play for its total.
    is_split = "P" in code.upper()
    shown = [p for p in plays if cell.id in p.topics and (p.topic == cell.id or not is_split)]
    words = [
        f"{cell.name.capitalize()}: {printing.LEGEND[code].lower()}",
        *[f"By the count: {play.move} {play.when}" for play in shown],
        *[f"{case.row.lead_in}: {chart[case].moves[0]}" for case in cases],
    ]
    marks = [play.code for play in shown] + [printing.mark(chart, case) for case in cases]
    return PrintedCell(code, marks, ". ".join(words))


def _explained(chart: Chart, cell: Cell) -> Cell:
    """A case that this chart lacks is played as the usual cell is."""
    return cell if cell in chart and example_hands(cell.row) else cell.usual


def _calculator_page(**found: Any) -> str:
    """It offers the stakes that a hand can have at the table asked for, and any that was sent."""
    table, sent = _table_or_own(), request.args.get("stake")
    stakes = {"": "One bet"}
    if table.rules.free_bets or sent == "free":
        stakes["free"] = "Free, from a split"
    if table.rules.rescue or sent == "doubled":
        stakes["doubled"] = "Doubled"
    return render_template("strategy/calculator.html", table=table, stakes=stakes, **found)


@blueprint.get("/calculator")
@form_get(_calculator_page)
def calculator() -> str:
    if "hand" not in request.args:
        return _calculator_page()
    with in_field("seen"):
        seen = read_ranks(request.args.get("seen", ""))
    position, bet = _position(seen), _bet()
    chart = prepare(position.table).chart
    with gate.short_line:
        advice = advise(position, chart)
        return _calculator_page(advice=advice, bet=bet, seen=write_ranks(seen))


def _table() -> Table:
    return check_table(read_table(request.args) or visit.table_to_study)


def _table_or_own() -> Table:
    with suppress(Refusal):
        return _table()
    return visit.table_to_study


@in_field("bet")
def _bet() -> int:
    bet = read_amount(request.args["bet"]) if request.args.get("bet") else USUAL_BET
    check_bets(bet)
    return bet


def _position(seen: Cards) -> Position:
    table, fields = _table(), request.args
    with in_field("hand"):
        cards = read_hand(fields["hand"])
    with in_field("upcard"):
        upcard = read_upcard(fields.get("upcard", ""))
    hands, chosen = read_number(fields, "hands"), fields.get("stake")
    stake = Unit(is_free=chosen == "free", is_doubled=chosen == "doubled")
    return set_up_after(table, cards, upcard, seen, 1 if hands is None else hands, stake)
