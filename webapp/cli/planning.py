"""The trip planner's command."""

import click

from webapp.analysis.costs import ROUNDS_AN_HOUR
from webapp.cli.parameters import (
    echo_json,
    json_option,
    refusing,
    side_option,
    side_stake_option,
    table_option,
)
from webapp.engine.money import read_amount
from webapp.engine.seating import MOST_NEIGHBOURS
from webapp.engine.tables import Table
from webapp.engine.wagers import side_asked_for


@click.command()
@click.option("--bankroll", required=True, metavar="CHIPS", help="The money that you bring.")
@click.option("--bet", default="", metavar="CHIPS", help="Your bet, unless the ramp is in chips.")
@click.option("--hours", required=True, metavar="HOURS", help="How long you mean to play.")
@click.option(
    "--rounds-an-hour",
    default=ROUNDS_AN_HOUR,
    show_default=True,
    type=click.IntRange(1, 1000),
    metavar="N",
    help="The table's pace.",
)
@click.option(
    "--ramp", default="1", metavar="BETS", help="Bets by true count, as in 0,1,4,2x6 or 1-12."
)
@click.option("--boxes", default="", metavar="LIST", help="The ramp's boxes, as in 1,1,2,2.")
@click.option(
    "--neighbours", default=0, type=click.IntRange(0, MOST_NEIGHBOURS), help="Other players."
)
@click.option("--plays", default=0, type=click.IntRange(0), metavar="N", help="Count plays made.")
@click.option("--system", default="", metavar="NAME", help="martingale or paroli.")
@click.option("--limit", default="", metavar="CHIPS", help="The table's greatest bet.")
@side_option
@side_stake_option
@table_option
@json_option
def plan(
    rounds_an_hour: int, neighbours: int, plays: int, table: Table, as_json: bool, **typed: str
) -> None:
    """Whether your money will last a trip."""
    from webapp.analysis.risk.plans import Plan, forecast
    from webapp.analysis.risk.systems import read_system
    from webapp.analysis.risk.typed import read_bankroll, read_limit, read_rounds
    from webapp.analysis.risk.typed_ramps import read_ramp, with_boxes
    from webapp.terminal.planner import show_forecast
    from webapp.terminal.screen import Screen

    with refusing():
        ramp, unit = read_ramp(typed["ramp"], read_amount(typed["bet"]) if typed["bet"] else 0)
        if not unit:
            raise click.UsageError("Missing option '--bet'.")
        trip = Plan(
            table,
            read_bankroll(typed["bankroll"], unit),
            unit,
            read_rounds(typed["hours"], rounds_an_hour),
            neighbours,
            ramp=with_boxes(ramp, typed["boxes"]) if typed["boxes"] else ramp,
            plays=plays,
            system=read_system(typed["system"]),
            limit=read_limit(typed["limit"]),
            side=side_asked_for(typed["side"], typed["side_stake"], unit),
        )
        trip.check_that_it_bets()
    if as_json:
        from webapp.api.planner import plan_answer

        echo_json(plan_answer(forecast(trip)))
    else:
        show_forecast(Screen(), forecast(trip), rounds_an_hour)
