"""A side bet's exact price."""

from typing import Annotated

from msgspec import UNSET, Meta

from webapp import gate
from webapp.analysis.position import check_table
from webapp.analysis.side_prices import MOST_PAID, price
from webapp.api.fields import read_cards_in, read_table
from webapp.api.routing import route
from webapp.api.schemas import SIDE_NAMES, Ignored, Schema, TableName
from webapp.engine.shoe import LARGEST_SHOE
from webapp.engine.side_bets import read_side_bet


class SideBetRequest(Schema):
    side: Annotated[str, Meta(description=SIDE_NAMES, examples=["21+3"])]
    table: TableName = "strip"
    pays: Annotated[
        Annotated[list[Annotated[float, Meta(gt=0, le=MOST_PAID)]], Meta(max_length=10)] | None,
        Meta(description=f"a list of what each line pays to one, best first, up to {MOST_PAID:,}"),
    ] = None
    seen: Annotated[
        Annotated[list[str], Meta(max_length=len(LARGEST_SHOE))] | None,
        Meta(description="a list of the cards that have left the shoe, with suits, such as QH"),
    ] = None


class PayLine(Schema):
    """One line of a pay table."""

    name: str
    pays: Annotated[float, Meta(description="to one")]
    chance: Annotated[float, Meta(description="that this is the best line that the cards make")]


class SideBetAnswer(Schema):
    """A side bet's price. A line that the shoe cannot deal is not listed."""

    side: str
    table: str
    house_edge_percent: float
    lines: list[PayLine]
    ignored: Ignored = UNSET


@route("POST", "/side-bet")
def price_side_bet(body: SideBetRequest) -> SideBetAnswer:
    """The exact house edge of a side bet, for any pay table and any cards seen."""
    table = check_table(read_table(body.table))
    bet = read_side_bet(body.side)
    seen = read_cards_in("seen", body.seen or ())
    with gate.short_line:
        found = price(bet, table.rules, bet.pays if body.pays is None else body.pays, seen)
    lines = [PayLine(line.name, line.pays, line.chance) for line in found.lines]
    return SideBetAnswer(bet.name, table.name, 100 * found.edge, lines)
