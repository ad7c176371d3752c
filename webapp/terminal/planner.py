"""A trip's forecast as text."""

from dataclasses import replace

from webapp.analysis.risk import words
from webapp.analysis.risk.changes import other_payout, ways_to_bet
from webapp.analysis.risk.plans import Forecast, forecast
from webapp.engine.at_a_glance import odds
from webapp.engine.money import show
from webapp.terminal.screen import Screen


def show_forecast(screen: Screen, found: Forecast, rounds_an_hour: int) -> None:
    plan = found.plan
    hours = plan.rounds / rounds_an_hour
    screen.say("".join(words.headline(found, hours)), "bold")
    stakes, table = words.stakes(plan), plan.table.label
    screen.say(f"Betting {stakes} at {table} for {plan.rounds:,} rounds, with no mistakes.")
    screen.say("" if plan.covers_the_ramp else "No raised bet is more than half of what is left.\n")
    figures = {
        "Chance of ending ahead": words.chance(found.trip.ahead),
        "Average result": f"{words.gain(found.mean)} chips",
    }
    if not plan.system:
        figures["To last nine trips in ten, bring"] = f"{show(found.to_bring)} chips"
    if not plan.is_counted:
        other = forecast(replace(plan, table=other_payout(plan.table)))
        name = f"Average, if blackjack pays {odds(other.plan.table.rules)}"
        figures[name] = f"{words.gain(other.mean)} chips"
    else:
        win, sd = words.hourly(found, rounds_an_hour)
        hour = "An hour, on average" if plan.covers_the_ramp else "An hour, with enough chips"
        figures[hour] = f"{words.gain(win)} chips, give or take {words.about(sd)}"
        figures["Risk of ruin, in endless play"] = (
            words.risk(found.risk_of_ruin) if win > 0 else "100%"
        )
        if win > 0:
            run = found.long_run
            figures |= {"SCORE": f"{run.score:.1f}", "N0": f"{words.roughly(run.n0)} rounds"}
    for name, figure in figures.items():
        screen.say(f"  {name:<35}{figure}")
    if plan.system:
        _show_ways_to_bet(screen, ways_to_bet(found))
    screen.say(f"\n{words.the_edge(found)} {words.SET_A_LIMIT}")


def _show_ways_to_bet(screen: Screen, ways: list[Forecast]) -> None:
    rows = [("", "Ahead", "Broke", "Bad, 1 in 20", "Average")]
    for each in ways:
        chances = words.chance(each.trip.ahead), words.chance(each.trip.broke)
        results = words.gain(each.quantile(0.05)), words.gain(each.mean)
        rows.append(((each.plan.system or "flat").capitalize(), *chances, *results))
    screen.say()
    for name, *figures in rows:
        screen.say(f"  {name:<11}" + "".join(f"{figure:>14}" for figure in figures))
    screen.say(words.of_systems(*ways))
