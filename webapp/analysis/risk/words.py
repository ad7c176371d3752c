"""A forecast in words, for the page and the terminal alike."""

import math

from webapp.analysis.costs import who_keeps
from webapp.analysis.counter.calls import Placed
from webapp.analysis.counter.ramp import Entry, in_hundredths
from webapp.analysis.risk.plans import Forecast, Plan, as_shown
from webapp.analysis.side_prices import usual_price
from webapp.analysis.why import percent
from webapp.engine.money import CHIP, show
from webapp.engine.tables import Table


def chance(share: float) -> str:
    """A chance in words that never claim certainty."""
    return percent(min(max(share, 0.001), 0.999))


def about(amount: float) -> str:
    """An estimate, in whole chips unless it is small."""
    return show(round(amount / CHIP) * CHIP if abs(amount) >= 2 * CHIP else round(amount))


def in_chips(amount: float) -> str:
    """An estimate with its unit, such as `16 chips`."""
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
            return "losing everything"
        way = "winning" if net > 0 else "losing"
        return f"{way} {in_chips(abs(net))}" if net else "no change"

    low, high = end(found.quantile(0.05)), end(found.quantile(0.95))
    return f"with {low}" if low == high else f"between {low} and {high}"


def headline(found: Forecast, hours: float) -> tuple[str, str, str]:
    """The forecast in brief, in three parts. The middle one is the chance of lasting."""
    bankroll = found.plan.bankroll
    lasting = "1 chip lasts" if bankroll == CHIP else f"{show(bankroll)} chips last"
    return (
        f"The chance that {lasting} {duration(hours)} is ",
        chance(found.lasts),
        f". Nine trips in ten end {likely_range(found)}.",
    )


def how_often_broke(found: Forecast) -> str:
    """A sentence on going broke, or nothing where the chance of lasting says it better."""
    broke = found.trip.broke
    return f"About 1 trip in {round(1 / broke)} ends broke." if 0.01 <= broke <= 0.37 else ""


def stakes(plan: Plan) -> str:
    """What is bet, to follow the word "betting"."""
    if plan.system:
        return f"{show(plan.bet)} and up, by the {plan.system.title()},"
    if plan.side:
        return f"{show(plan.bet)}, with {show(plan.side.stake)} on {plan.side.bet.title},"
    low, high = placed(plan, plan.ramp.least), placed(plan, plan.ramp.top)
    return low if low == high else f"{low} to {high}"


def placed(plan: Plan, entry: Entry) -> str:
    return str(Placed(in_hundredths(entry.units, plan.bet), entry.boxes))


def risk(share: float) -> str:
    """A risk of ruin, which a counter wants to a finer point than other chances."""
    if 0.0001 <= as_shown(share) < 0.01:
        return f"{100 * as_shown(share):g}%"
    return chance(share) if as_shown(share) else "under 0.01%"


def cost(found: Forecast) -> str:
    """A trip's average result, as in "this trip costs 16 chips"."""
    return f"{'costs' if found.mean <= 0 else 'gains'} {in_chips(abs(found.mean))}"


def of_systems(flat: Forecast, *others: Forecast) -> str:
    """What the systems do to the average, which is all that a bet's size can change."""
    if flat.plan.top_bet < 2 * flat.plan.bet:
        return "The table’s limit leaves no room to double your bet, so every way is a flat bet."
    if flat.results.mean >= 0:
        return "A system only stakes more. It adds risk, and no edge of its own."
    if all(gain(other.mean) == gain(flat.mean) for other in others):
        return "Every bet has the same house edge, and here the averages are about the same."
    if all(other.mean < flat.mean * 1.001 for other in others):
        return "Both systems lose more on average, because they stake more at the same house edge."
    return (
        "Every bet has the same house edge. A system loses less on average here only because it "
        "goes broke sooner, or cannot raise its bet."
    )


def hourly(found: Forecast, rounds_an_hour: int) -> tuple[float, float]:
    """An hour's mean result, and its standard deviation."""
    bet, results = found.plan.bet, found.results
    return results.mean * bet * rounds_an_hour, results.sd * bet * math.sqrt(rounds_an_hour)


def hourly_if_paid(found: Forecast, as_at: Table, rounds_an_hour: int) -> float:
    """A counter's mean result in an hour, if a natural paid what it does at another table."""
    plan = found.plan
    more = float(as_at.rules.natural_pays - plan.table.rules.natural_pays)
    mean = found.results.mean + more * plan.counts_met.naturals(plan.ramp)
    return mean * plan.bet * rounds_an_hour


def roughly(number: float) -> str:
    """To two significant figures, which is all that the long run's figures deserve."""
    return f"{float(f'{number:.2g}'):,.0f}"


def the_edge(found: Forecast) -> str:
    """Who is ahead in the long run."""
    plan, edge = found.plan, -found.results.mean
    with_mistakes = ", mistakes included" if plan.mistakes else ""
    edge /= found.betting.average
    if plan.side:
        price = usual_price(plan.side.bet, plan.table.rules)
        main = edge - price.edge * plan.side.stake / plan.bet
        doubt = " A casino may well pay less." * (price.edge < 0)
        return (
            f"{who_keeps(price.edge)} {abs(price.edge):.1%} of the side bet, at our pay table."
            f"{doubt} {who_keeps(main)} {abs(main):.2%} of your main bet{with_mistakes}."
        )
    if plan.is_counted:
        proviso = with_mistakes or ", if you make no mistakes"
        return f"{who_keeps(edge)} {abs(edge):.2%} of what you bet{proviso}."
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
