"""The chance of finishing first in a match's last round."""

from typing import Annotated

from msgspec import UNSET, Meta

from webapp import gate
from webapp.analysis.matches.odds import Stack
from webapp.api.fields import read_table
from webapp.api.routing import route
from webapp.api.schemas import Bet, Ignored, Schema, TableName
from webapp.engine.errors import BadInput
from webapp.engine.money import CHIP, MAX_BET
from webapp.site.preparing import prepare_odds

MOST_CHIPS = 1_000_000_000


class SeatsStake(Schema):
    """A seat's chips before its bet, and that bet."""

    chips: Annotated[float, Meta(description="a number of chips, from 1", ge=1, le=MOST_CHIPS)]
    bet: Bet


class LastRound(Schema):
    seats: Annotated[
        tuple[SeatsStake, ...],
        Meta(
            description=f"a list of 2 to 7 seats, each with its `chips`, from 1 to {MOST_CHIPS:,}, "
            f"and a `bet` of whole chips, from 1 to {MAX_BET // CHIP:,}",
            min_length=2,
            max_length=7,
            examples=[[{"chips": 1000, "bet": 200}, {"chips": 1005, "bet": 100}]],
        ),
    ]
    table: TableName = "strip"


class OddsAnswer(Schema):
    """Each seat's chance of finishing first. A tie is shared equally."""

    table: str
    first: list[float]
    ignored: Ignored = UNSET


@route("POST", "/match/odds", errors=(429,))
def match_odds(body: LastRound) -> OddsAnswer:
    """Each seat's chance of finishing first, given the chips and the bets of a last round."""
    table = read_table(body.table)
    if not table.is_coached:
        raise BadInput("A classroom table has no bets, and so no matches.", "table")
    stacks = [_stack(number, seat) for number, seat in enumerate(body.seats)]
    odds = prepare_odds(table)
    with gate.short_line, gate.piece():
        return OddsAnswer(table.name, [min(chance, 1.0) for chance in odds.of_each(stacks)])


def _stack(number: int, seat: SeatsStake) -> Stack:
    stack = Stack(round(seat.chips * CHIP), int(seat.bet) * CHIP)
    # The margin is for a sum of floats, such as 1000.1 + 0.2.
    if abs(stack.chips - seat.chips * CHIP) > 1e-4:
        raise BadInput(f"Seat {number} has chips with more than two decimal places.", "seats")
    if stack.bet > stack.chips:
        raise BadInput(f"Seat {number} bets more than its chips.", "seats")
    return stack
