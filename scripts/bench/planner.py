"""The planner's CPU time, in charts."""

from collections.abc import Callable
from dataclasses import replace
from statistics import median

from scripts.bench.solver import fresh_chart, milliseconds
from webapp.analysis import side_prices
from webapp.analysis.counter import indices
from webapp.analysis.counter.ramp import Ramp
from webapp.analysis.risk.changes import changes
from webapp.analysis.risk.one_round import round_results
from webapp.analysis.risk.plans import MOST_ROUNDS, Plan, forecast
from webapp.analysis.risk.ramps import by_count, solved_counts
from webapp.analysis.risk.systems import System
from webapp.analysis.strategy import charts
from webapp.engine.money import CHIP
from webapp.engine.side_bets import SIDE_BETS
from webapp.engine.tables import DEFAULT_TABLE, TABLES

TURNS = 9
FLAT = Plan(DEFAULT_TABLE, 500 * CHIP, 15 * CHIP, 500)
COUNTED = Plan(
    DEFAULT_TABLE, 10_000 * CHIP, 10 * CHIP, 320, ramp=Ramp.of([1, 1, 4, 8, 12]), plays=20
)
MARTINGALE = replace(FLAT, bankroll=7500 * CHIP, system=System.MARTINGALE, limit=2000 * CHIP)


def first_trip() -> None:
    """Only the chart is at hand."""
    round_results.cache_clear()
    assert forecast(FLAT).to_bring


def first_prices() -> None:
    side_prices.forget_all()
    for bet in SIDE_BETS.values():
        side_prices.usual_price(bet, DEFAULT_TABLE.rules)


def first_ramp() -> None:
    """Nothing is at hand."""
    charts.forget_all()
    indices.forget_all()
    round_results.cache_clear()
    by_count.cache_clear()
    solved_counts.cache_clear()
    forecast(COUNTED)


def main() -> None:
    cold = milliseconds(first_ramp)
    longest = replace(COUNTED, table=TABLES["six-five"], bankroll=10**30, rounds=MOST_ROUNDS)
    work: dict[str, Callable[[], object]] = {
        "a chart": fresh_chart,
        "500 rounds, the table's first": first_trip,
        "500 rounds, again": lambda: forecast(FLAT).to_bring,
        "the page's comparisons": lambda: changes(FLAT),
        "500 rounds of the Martingale": lambda: forecast(MARTINGALE),
        "the three side bets' first prices": first_prices,
        "a table's first ramp": first_ramp,
        "another ramp": lambda: forecast(replace(COUNTED, ramp=Ramp.of([1, 2, 3, 6, 9, 16]))),
        "10,000 rounds, with a ramp": lambda: forecast(longest),
    }
    turns = [[milliseconds(each) for each in work.values()] for _ in range(TURNS)]
    times = [median(each) for each in zip(*turns, strict=True)]
    for name, time in [*zip(work, times, strict=True), ("the first ramp of a process", cold)]:
        print(f"  {name:<36}{time:7.0f} ms, {time / times[0]:5.2f} charts")


if __name__ == "__main__":
    main()
