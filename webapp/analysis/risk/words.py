"""A forecast in words, for the page and the terminal alike."""

import math

from webapp.analysis.reasons import percent
from webapp.analysis.risk.plans import Forecast, Plan
from webapp.engine.money import CHIP, show


def chance(share: float) -> str:
    """A chance in words that never claim certainty."""
    return percent(min(max(share, 0.001), 0.999))


def about(amount: float) -> str:
    """An estimate, in whole chips unless it is small."""
    return show(round(amount / CHIP) * CHIP if abs(amount) >= 2 * CHIP else round(amount))


def in_chips(amount: float) -> str:
    """The same, with its unit."""
    return f"{about(amount)} chip{'s' * (about(amount) != '1')}"


def gain(amount: float) -> str:
    return "+" * (round(amount) > 0) + about(amount)


def duration(hours: float) -> str:
    if hours < 1 / 60:
        return "under a minute"
    if hours < 1:
        return f"{round(hours * 60)} minute{'s' * (round(hours * 60) != 1)}"
    return f"{round(hours, 2):,g} hour{'s' * (hours != 1)}"


def likely_range(found: Forecast) -> str:
    """From the 5th percentile to the 95th."""
    plan = found.plan

    def end(net: int) -> str:
        if plan.bankroll + net < plan.bet:
            return "broke"
        return f"{in_chips(abs(net))} {'up' if net > 0 else 'down'}" if net else "even"

    low, high = end(found.quantile(0.05)), end(found.quantile(0.95))
    return low if low == high else f"between {low} and {high}"


def headline(found: Forecast, hours: float) -> tuple[str, str, str]:
    """One sentence, in three parts. The middle one is the chance of lasting."""
    bankroll = found.plan.bankroll
    lasting = "1 chip lasts" if bankroll == CHIP else f"{show(bankroll)} chips last"
    return (
        f"The chance that {lasting} {duration(hours)} is ",
        chance(found.lasts),
        f", and nine trips in ten end {likely_range(found)}.",
    )


def how_often_broke(found: Forecast) -> str:
    """In words, or empty where the chance of lasting says it better."""
    broke = found.trip.broke
    return f"About 1 trip in {round(1 / broke)} ends broke." if 0.01 <= broke <= 0.37 else ""


def stakes(plan: Plan) -> str:
    low, high = (show(round(units * plan.bet)) for units in (min(plan.ramp), max(plan.ramp)))
    return low if low == high else f"{low} to {high}"


def hourly(found: Forecast, rounds_an_hour: int) -> tuple[float, float]:
    """An hour's mean result, and its standard deviation."""
    bet, results = found.plan.bet, found.results
    return results.mean * bet * rounds_an_hour, results.sd * bet * math.sqrt(rounds_an_hour)


def roughly(number: float) -> str:
    """To two significant figures, which is all that the long run's figures deserve."""
    return f"{float(f'{number:.2g}'):,.0f}"


def the_edge(found: Forecast) -> str:
    """Who is ahead in the long run."""
    plan, edge = found.plan, -found.results.mean
    with_mistakes = ", mistakes included" if plan.mistakes else ""
    if plan.is_counted:
        edge /= plan.counts.average_bet(plan.ramp)
        keeps = "You keep" if edge < 0 else "The house still keeps"
        return f"{keeps} {abs(edge):.2%} of what you bet{with_mistakes or ', if you never slip'}."
    if edge <= 0:
        return (
            f"These rules give you an edge of {-edge:.2%}, so check that they are really the "
            "table’s. One evening is still mostly luck."
        )
    return (
        f"The house keeps {edge:.2%} of every bet here{with_mistakes}, so the expected result is "
        "a loss. No betting system changes that."
    )


SET_A_LIMIT = "Before you go, decide what you can afford to lose. Bring only that, and stop there."
