"""A last bet, weighed and put in words, for the macro in templates/matches/last_bet.html."""

from typing import NamedTuple

from webapp import gate
from webapp.analysis.matches import words
from webapp.analysis.matches.last_bet import Bettor, Weighing, weigh
from webapp.analysis.matches.odds import Odds, Stack
from webapp.engine.money import CHIP, show
from webapp.engine.tables import Table
from webapp.site.plots import Plot, plot
from webapp.site.preparing import prepare_odds


class Explanation(NamedTuple):
    weighing: Weighing
    was_best: bool
    headline: str
    reason: str
    assumption: str
    plot: Plot


def explain(table: Table, bettors: tuple[Bettor, ...], seat: int) -> Explanation | None:
    """Weigh this seat's last bet. It is None for a seat that had no part in the round."""
    at = next((at for at, each in enumerate(bettors) if each.seat == seat), None)
    if at is None:
        return None
    odds = prepare_odds(table)
    with gate.short_line:
        weighing = weigh(table.rules, bettors, at)
    was_best = weighing.made is not None and words.was_best(weighing)
    assumption = _assumption(bettors[at + 1 :]) + _as_the_bets_fell(odds, bettors, at, weighing)
    headline, reason = words.headline(weighing), words.reason(weighing)
    return Explanation(weighing, was_best, headline, reason, assumption, _plot(weighing, was_best))


def _assumption(later: tuple[Bettor, ...]) -> str:
    start = "This assumes a new shoe, and that everyone makes the coach’s moves"
    if not later:
        return f"{start}. Nobody bets after you."
    if not any(each.answers for each in later):
        return f"{start}. The computer players after you bet in their usual way."
    but = "" if all(each.answers for each in later) else ", unless they have a fixed habit"
    return f"{start}. Those after you answer with their best bet{but}."


def _as_the_bets_fell(odds: Odds, bettors: tuple[Bettor, ...], at: int, weighing: Weighing) -> str:
    """A sentence on the chance that the real bets left, if it differs from the assumed one."""
    if weighing.made is None or not all(each.bet for each in bettors):
        return ""
    with gate.piece():
        chance = odds.of_each([Stack(each.chips, each.bet) for each in bettors])[at]
    if words.percent(chance) == words.percent(weighing.made.chance):
        return ""
    bet = show(weighing.made.own.bet)
    return f" With the bets that they really made, {bet} gave you {words.a_chance(chance)}."


def _plot(weighing: Weighing, was_best: bool) -> Plot:
    """The chance in percent against the bet, with an upright line at the made and the best bet.

    The series' names choose their looks in plot.css.
    """

    def point(bet: int, chance: float) -> tuple[int, int]:
        return bet // CHIP, round(100 * CHIP * chance)

    marks = {"played": weighing.made, "expected": None if was_best else weighing.best}
    series = {
        name: [point(each.own.bet, 0), point(each.own.bet, weighing.best.chance)]
        for name, each in marks.items()
        if each
    }
    return plot({"actual": [point(*each) for each in weighing.chances.items()]} | series, (0,))
