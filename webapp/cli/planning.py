"""The trip planner's command."""

import click

from webapp.analysis.costs import ROUNDS_AN_HOUR
from webapp.cli.parameters import echo_json, json_option, refusing, table_option
from webapp.engine.money import read_amount
from webapp.engine.tables import Table


@click.command()
@click.option("--bankroll", required=True, metavar="CHIPS", help="The money that you bring.")
@click.option("--bet", required=True, metavar="CHIPS", help="Your bet.")
@click.option("--hours", required=True, metavar="HOURS", help="How long you mean to play.")
@click.option(
    "--rounds-an-hour",
    default=ROUNDS_AN_HOUR,
    show_default=True,
    type=click.IntRange(1, 1000),
    metavar="N",
    help="The table's pace.",
)
@click.option("--ramp", default="1", metavar="UNITS", help="Bets by true count, as in 1,1,4,8,12.")
@click.option("--plays", default=0, type=click.IntRange(0), metavar="N", help="Count plays made.")
@table_option
@json_option
def plan(
    bankroll: str,
    bet: str,
    hours: str,
    rounds_an_hour: int,
    ramp: str,
    plays: int,
    table: Table,
    as_json: bool,
) -> None:
    """Whether your money will last a trip."""
    from webapp.analysis.risk.plans import Plan, forecast
    from webapp.analysis.risk.typed import read_hours, read_ramp, rounds_in
    from webapp.terminal.planner import show_forecast
    from webapp.terminal.screen import Screen

    with refusing():
        rounds = rounds_in(read_hours(hours), rounds_an_hour)
        chips, unit = read_amount(bankroll, "bankroll"), read_amount(bet)
        trip = Plan(table, chips, unit, rounds, ramp=read_ramp(ramp, unit), plays=plays)
    if as_json:
        from webapp.api.planner import plan_answer

        echo_json(plan_answer(forecast(trip)))
    else:
        show_forecast(Screen(), forecast(trip), rounds_an_hour)
