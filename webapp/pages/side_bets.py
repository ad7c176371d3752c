"""What side bets cost, at a table and for the pay table of a real felt."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from flask import Blueprint, render_template, request

from webapp import gate
from webapp.analysis import costs
from webapp.analysis.notation import read_ranks
from webapp.analysis.position import check_table
from webapp.analysis.risk.typed import read_odds
from webapp.analysis.side_prices import Pays, Price, price
from webapp.engine.cards import Cards
from webapp.engine.errors import BadInput, in_field
from webapp.engine.money import USUAL_BET, check_bets, read_amount
from webapp.engine.side_bets import SIDE_BETS, SideBet, read_side_bet
from webapp.engine.tables import Table
from webapp.engine.wagers import USUAL_SIDE_STAKE
from webapp.pages.trips.menus import table_menu
from webapp.site.fields import read_table
from webapp.site.forms import form_get
from webapp.site.preparing import prepare
from webapp.site.visit import visit

blueprint = Blueprint("side_bets", __name__)


class Cost(NamedTuple):
    """One bet, with its stake and what it loses in an hour."""

    title: str
    stake: int
    edge: float

    @property
    def an_hour(self) -> float:
        return costs.an_hour(self.edge, self.stake)


def _page(**found: Any) -> str:
    """Draw the page. After a refusal it has no prices, and keeps what it can of the question."""
    table, asked = visit.table_to_study, None
    with suppress(BadInput):
        table = _table()
    with suppress(BadInput):
        asked = _side_bet()
    return render_template(
        "side_bets/page.html",
        table=table,
        tables=table_menu(visit.table_to_study, table),
        typed=_typed(asked),
        **found,
    )


@blueprint.get("/side-bets")
@form_get(_page)
def show() -> str:
    table, asked, bet = _table(), _side_bet(), _amount("bet", USUAL_BET)
    stake = _amount("side_stake", min(USUAL_SIDE_STAKE, bet))
    with in_field("seen"):
        seen = read_ranks(request.args.get("seen", ""))
    main = Cost("Your main bet", bet, prepare(table).chart.edge)
    with gate.short_line:
        typed = _typed(asked)
        prices = [_price(each, typed[each.name], table, seen) for each in SIDE_BETS.values()]
    rows = {each: Cost(each.bet.title, stake, each.edge) for each in prices}
    leading = next((each for each in prices if each.bet is asked), None)
    return _page(main=main, rows=rows, leading=leading, seen=seen)


def _table() -> Table:
    return check_table(read_table(request.args) or visit.table_to_study)


def _side_bet() -> SideBet | None:
    return read_side_bet(request.args["side"]) if request.args.get("side") else None


def _amount(field: str, usual: int) -> int:
    with in_field(field, overrides=True):
        amount = read_amount(request.args[field]) if request.args.get(field, "").strip() else usual
        check_bets(amount)
    return amount


def _typed(asked: SideBet | None) -> dict[str, list[str]]:
    """Each bet's pay table as it was typed, unless that is our own. The form sends them all."""
    typed = {name: request.args.getlist(f"pays_{name}") for name in SIDE_BETS}
    if asked and "pays" in request.args:
        typed[asked.name] = request.args.getlist("pays")
    ours = {name: list(map(str, bet.pays)) for name, bet in SIDE_BETS.items()}
    return {name: [] if values == ours[name] else values for name, values in typed.items()}


def _price(bet: SideBet, typed: list[str], table: Table, seen: Cards) -> Price:
    return price(bet, table.rules, _read_pays(bet, typed) if typed else bet.pays, seen)


def _split_into_lines(typed: str, lines: int) -> list[str]:
    """The odds in a list such as `25/12/6` or `25 to 1, 12 to 1`. Lone odds hold for every line."""
    # Close up `25 to 1`, so that its spaces do not split it.
    listed = re.sub(r"(?i)(?<=\d) ?(to|for|:) ?(?=\d)", r"\1", typed.strip())
    # On its own, `9-1` or `9/1` is odds and no list.
    listed = re.sub(r"^(\d+) ?[-/] ?1$", r"\1:1", listed)
    # A comma before three digits marks thousands, unless the commas give just one number a line.
    if re.fullmatch(rf"\d+(,[1-9]\d*){{{lines - 1}}}", listed):
        return listed.split(",")
    values = re.split(r"\s*[;/]\s*|,?\s+|,(?!\d{3}\b)|-", listed)
    return values * lines if len(values) == 1 else values


def _read_pays(bet: SideBet, values: list[str]) -> Pays:
    """Read a pay table from one field, or from one for each line. A blank line does not pay."""
    if len(values) == 1:
        values = _split_into_lines(values[0], len(bet.lines))
    pays = []
    for at, value in enumerate(values):
        with in_field(f"{bet.name} {at}"):
            pays.append(read_odds(value) if value.strip() else None)
    paid, best_line = list(filter(None, pays)), f"{bet.name} 0"
    if not paid:
        raise BadInput("Type what at least one line pays.", best_line)
    if paid[0] < paid[-1]:
        raise BadInput("That pay table looks upside down. The best line comes first.", best_line)
    return pays
