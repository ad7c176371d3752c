"""Line charts of chips against rounds, laid out for the macro `line_chart`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from webapp.analysis.risk.plans import Forecast
from webapp.casino.counting.shoes import ShoeReport
from webapp.engine.money import CHIP

Series = Sequence[tuple[int, int]]
_MOST_GAPS = 4


@dataclass(frozen=True)
class Plot:
    """Coordinates are percentages of the plot's width and height, from its top left."""

    lines: dict[str, str]
    # Each gridline's amount and height.
    grid: list[tuple[int, float]]
    first: int
    last: int


def plot(series: Mapping[str, Series], reaching: Sequence[int] = ()) -> Plot:
    """The gridlines enclose the series, and any amounts in `reaching`."""
    numbers = [number for points in series.values() for number, _ in points]
    amounts = [amount for points in series.values() for _, amount in points] + [*reaching]
    first, last = min(numbers), max(numbers)
    ticks = _ticks(min(amounts), max(amounts))

    def x(number: int) -> float:
        return round(100 * (number - first) / max(last - first, 1), 1)

    def y(amount: int) -> float:
        return round(100 * (ticks[-1] - amount) / (ticks[-1] - ticks[0]), 1)

    lines = {name: " ".join(f"{x(n)},{y(a)}" for n, a in points) for name, points in series.items()}
    return Plot(lines, [(tick, y(tick)) for tick in ticks], first, last)


def fan(found: Forecast, actual: Series = ()) -> Plot:
    """The bankroll's spread over a trip, with any actual net results on top."""
    bankroll = found.plan.bankroll

    def chips(nets: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
        return [(0, bankroll), *((number, max(bankroll + net, 0)) for number, net in nets)]

    def line(share: float) -> list[tuple[int, int]]:
        return chips(
            (each.rounds, found.quantile(share, at)) for at, each in enumerate(found.stages)
        )

    series = {
        "most": line(0.95) + line(0.05)[::-1],
        "half": line(0.75) + line(0.25)[::-1],
        "expected": line(0.5),
    }
    return plot(series | ({"actual": chips(actual)} if actual else {}))


def shoe_plots(report: ShoeReport) -> tuple[Plot, Plot]:
    """The true count at each bet, and the bets against the ramp's."""
    bets = list(enumerate((each.bet for each in report.rounds), start=1))
    return (
        plot({"actual": [(number, bet.true_count * CHIP) for number, bet in bets]}, (-CHIP, CHIP)),
        plot(
            {
                "actual": [(number, bet.placed.total) for number, bet in bets],
                "expected": [(number, bet.due.total) for number, bet in bets],
            },
            reaching=(0,),
        ),
    )


def _ticks(low: int, high: int) -> range:
    """Round amounts that enclose the data."""
    gaps = (digit * 10**power * CHIP for power in count() for digit in (1, 2, 5))
    gap = next(gap for gap in gaps if high - low <= gap * _MOST_GAPS)
    bottom = low // gap * gap
    return range(bottom, max(high, bottom + gap) + gap, gap)
