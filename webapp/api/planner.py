"""A trip's forecast. `upcard plan --json` prints the same answer."""

from decimal import Decimal
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from webapp.analysis.counter.hilo import HIGHEST_COUNT
from webapp.analysis.counter.ramp import FLAT, MOST_BOXES, MOST_UNITS
from webapp.analysis.risk.plans import MOST_ROUNDS, Forecast, Plan, forecast
from webapp.analysis.risk.ramps import ByCount
from webapp.analysis.risk.systems import USUAL_LIMIT, read_system
from webapp.analysis.risk.typed_ramps import as_ramp
from webapp.api.fields import read_table
from webapp.api.routing import route
from webapp.api.schemas import SIDE_NAMES, Bet, Ignored, Plays, Schema, TableName
from webapp.engine.money import CHIP, MAX_BET
from webapp.engine.seating import MOST_NEIGHBOURS
from webapp.engine.wagers import side_asked_for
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
        tuple[Annotated[float, Meta(ge=0, le=MOST_UNITS)], ...],
        Meta(
            description=f"a list of 1 to {HIGHEST_COUNT + 1} bets of 1 to {MOST_UNITS} units, "
            "or 0 to sit out: at a true count of 0 or less, +1, +2 and so on. "
            "For two boxes, use the field boxes",
            min_length=1,
            max_length=HIGHEST_COUNT + 1,
        ),
    ] = FLAT.units
    boxes: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=MOST_BOXES)], ...],
        Meta(description="a list of 1 or 2 for each of the ramp's bets, which is then on each box"),
    ] = ()
    plays: Plays = 0
    system: Annotated[str | None, Meta(description="martingale or paroli")] = None
    limit: Annotated[
        Annotated[int, Meta(ge=1)] | None,
        Meta(description=f"the table's greatest bet, in whole chips; else {USUAL_LIMIT} bets"),
    ] = None
    side: Annotated[str | None, Meta(description=SIDE_NAMES)] = None
    side_stake: Annotated[
        Annotated[int, Meta(ge=1, le=MAX_BET // CHIP)] | None,
        Meta(description="the side bet's stake, in whole chips"),
    ] = None


class RoundFigures(Schema):
    """The net result of one round that is dealt, whether it is played or sat out."""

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
    score: Annotated[
        float | UnsetType, Meta(description="for a ramp that wins: 1,000,000 divided by n0")
    ] = UNSET
    n0: Annotated[
        float | UnsetType, Meta(description="for a ramp that wins: (sd / mean)², in rounds")
    ] = UNSET
    ignored: Ignored = UNSET


@route("POST", "/plan", errors=(429,))
def plan_trip(body: Trip) -> PlanAnswer:
    """The chance that a bankroll lasts so many rounds, and the spread of results."""
    table = read_table(body.table)
    bankroll = int(Decimal(str(body.bankroll)) * CHIP)
    bet = int(body.bet) * CHIP
    plan = Plan(
        table,
        bankroll,
        bet,
        body.rounds,
        body.neighbours,
        ramp=as_ramp(body.ramp, body.boxes, bet),
        plays=body.plays,
        system=read_system(body.system or ""),
        limit=body.limit and body.limit * CHIP,
        side=side_asked_for(body.side or "", str(body.side_stake or ""), bet),
    )
    with planning(table):
        return plan_answer(forecast(plan))


def plan_answer(found: Forecast) -> PlanAnswer:
    unit, trip = found.plan.bet / CHIP, found.trip
    average_bet = round(found.betting.average * unit, 9)
    run = found.long_run if found.plan.is_counted and found.results.mean > 0 else None
    quantiles = [found.quantile(share) / CHIP for share in (0.05, 0.5, 0.95)]
    return PlanAnswer(
        found.plan.table.name,
        RoundFigures(found.results.mean * unit, found.results.sd * unit, average_bet),
        TripFigures(trip.broke, trip.ahead, found.mean / CHIP, *quantiles),
        [] if found.plan.table.twists else _count_figures(found.plan.counts_met),
        found.risk_of_ruin,
        score=run.score if run else UNSET,
        n0=run.n0 if run else UNSET,
    )


def _count_figures(counts: ByCount) -> list[CountFigures]:
    rows = counts.true_counts.tolist(), counts.frequencies.tolist(), counts.edges.tolist()
    return list(map(CountFigures, *rows))
