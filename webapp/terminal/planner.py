"""A trip's forecast as text."""

from webapp.analysis.reasons import percent
from webapp.analysis.risk import words
from webapp.analysis.risk.plans import Forecast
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
        "To last nine trips in ten, bring": f"{show(found.to_bring)} chips",
    }
    if plan.is_counted:
        win, sd = words.hourly(found, rounds_an_hour)
        hour = "An hour, on average" if plan.covers_the_ramp else "An hour, with enough chips"
        figures[hour] = f"{words.gain(win)} chips, give or take {words.about(sd)}"
        figures["Risk of ruin, in endless play"] = percent(found.risk_of_ruin)
    for name, figure in figures.items():
        screen.say(f"  {name:<34}{figure}")
    screen.say(f"\n{words.the_edge(found)} {words.SET_A_LIMIT}")
