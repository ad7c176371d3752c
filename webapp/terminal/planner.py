"""A trip's forecast as text."""

from webapp.analysis.risk import words
from webapp.analysis.risk.plans import Forecast
from webapp.engine.money import show
from webapp.terminal.screen import Screen


def show_forecast(screen: Screen, found: Forecast, hours: float) -> None:
    plan = found.plan
    screen.say("".join(words.headline(found, hours)), "bold")
    screen.say(f"Betting {show(plan.bet)} at {plan.table.code}, for {plan.rounds:,} rounds.\n")
    figures = {
        "Chance of ending ahead": words.chance(found.trip.ahead),
        "Average result": f"{words.gain(found.mean)} chips",
        "To last nine trips in ten, bring": f"{show(found.to_bring)} chips",
    }
    for name, figure in figures.items():
        screen.say(f"  {name:<34}{figure}")
    screen.say(f"\n{words.the_edge(found)} {words.SET_A_LIMIT}")
