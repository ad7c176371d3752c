"""A trip's forecast. `upcard plan --json` prints the same answer."""

from decimal import Decimal
from typing import Annotated

from msgspec import UNSET, Meta

from webapp.analysis.counter.hilo import FLAT, HIGHEST_COUNT, MOST_UNITS
from webapp.analysis.risk.plans import MOST_ROUNDS, Forecast, Plan, forecast
from webapp.analysis.risk.typed import as_ramp
from webapp.api.routing import read_field, route
from webapp.api.schemas import Bet, Ignored, Plays, Schema, TableName
from webapp.engine.money import CHIP
from webapp.engine.seating import MOST_NEIGHBOURS
from webapp.engine.tables import choose_table
from webapp.site.preparing import planning

Chips = Annotated[float, Meta(description="in chips")]


class Trip(Schema):
    bankroll: Annotated[float, Meta(description="a number of chips, from 1", ge=1, examples=[500])]
    bet: Annotated[Bet, Meta(examples=[15])]
    rounds: Annotated[
        int,
        Meta(
            description=f"an integer from 1 to {MOST_ROUNDS:,}",
            ge=1,
            le=MOST_ROUNDS,
            examples=[320],
        ),
    ]
    table: TableName = "strip"
    neighbours: Annotated[
        int, Meta(description=f"an integer from 0 to {MOST_NEIGHBOURS}", ge=0, le=MOST_NEIGHBOURS)
    ] = 0
    ramp: Annotated[
        tuple[Annotated[float, Meta(ge=1, le=MOST_UNITS)], ...],
        Meta(
            description=f"a list of 1 to {HIGHEST_COUNT + 1} bets of 1 to {MOST_UNITS} units: "
            "at a true count of 0 or less, +1, +2 and so on",
            min_length=1,
            max_length=HIGHEST_COUNT + 1,
        ),
    ] = FLAT
    plays: Plays = 0


class RoundFigures(Schema):
    """One round's net result."""

    mean: Chips
    sd: Chips
    average_bet: Chips


class TripFigures(Schema):
    """The trip's net result, broke trips included."""

    broke: Annotated[float, Meta(description="the chance that a round leaves less than one bet")]
    ahead: Annotated[float, Meta(description="the chance of ending with more than the bankroll")]
    mean: Chips
    p5: Chips
    p50: Chips
    p95: Chips


class CountFigures(Schema):
    """The rounds that start at one true count. The outermost also hold all beyond."""

    true_count: int
    frequency: float
    edge: Annotated[float, Meta(description="the player's mean result per unit bet")]


class PlanAnswer(Schema):
    """A trip's forecast."""

    table: str
    round: RoundFigures
    trip: TripFigures
    counts: list[CountFigures]
    risk_of_ruin: Annotated[float, Meta(description="the chance of going broke in endless play")]
    ignored: Ignored = UNSET


@route("POST", "/plan", errors=(429,))
def plan_trip(body: Trip) -> PlanAnswer:
    """The chance that a bankroll lasts so many rounds, and the spread of results."""
    table = read_field("table", choose_table, body.table)
    bankroll = int(Decimal(str(body.bankroll)) * CHIP)
    bet = int(body.bet) * CHIP
    ramp = as_ramp(body.ramp, bet)
    plan = Plan(table, bankroll, bet, body.rounds, body.neighbours, ramp=ramp, plays=body.plays)
    with planning(table):
        return plan_answer(forecast(plan))


def plan_answer(found: Forecast) -> PlanAnswer:
    unit, trip, counts = found.plan.bet / CHIP, found.trip, found.plan.counts
    rows = counts.true_counts.tolist(), counts.frequencies.tolist(), counts.edges.tolist()
    average_bet = round(counts.average_bet(found.plan.ramp) * unit, 9)
    quantiles = [found.quantile(share) / CHIP for share in (0.05, 0.5, 0.95)]
    return PlanAnswer(
        found.plan.table.name,
        RoundFigures(found.results.mean * unit, found.results.sd * unit, average_bet),
        TripFigures(trip.broke, trip.ahead, found.mean / CHIP, *quantiles),
        list(map(CountFigures, *rows)),
        found.risk_of_ruin,
    )
