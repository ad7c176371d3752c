"""The same trip with one thing changed: the table, what it pays, the bets or the mistakes."""

from dataclasses import dataclass, replace
from functools import lru_cache

from webapp.analysis.advice import rule_of_thumb, typical
from webapp.analysis.costs import SIX_TO_FIVE, THREE_TO_TWO
from webapp.analysis.risk.one_round import cut_card_effect
from webapp.analysis.risk.plans import Forecast, Plan, forecast
from webapp.analysis.risk.systems import System
from webapp.analysis.side_prices import usual_price
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import CELLS
from webapp.engine.money import CHIP
from webapp.engine.tables import DEFAULT_TABLE, TABLES, Table, table_with

# A table is worth the walk if its edge is lower by this much.
_WORTHWHILE = 0.001
_USUAL_BETS = (1, 2, 3, 5, 10, 15, 25, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 25_000, 50_000)


@dataclass(frozen=True)
class Change:
    # "table", "usual table", "bet", "side" or "mistakes": what differs in the plan.
    field: str
    forecast: Forecast


def changes(plan: Plan) -> list[Change]:
    """Other plans, those that last best first. A plan without mistakes is given a beginner's."""
    others = {"mistakes": replace(plan, mistakes=0 if plan.mistakes else thumb_cost(plan.table))}
    if table := _better_table(plan):
        neighbours = min(plan.neighbours, table.most_boxes - 1)
        others["table"] = replace(plan, table=table, neighbours=neighbours)
    if smaller := [bet * CHIP for bet in _USUAL_BETS if bet * CHIP <= 0.7 * plan.bet]:
        side = plan.side and replace(plan.side, stake=min(plan.side.stake, smaller[-1]))
        others["bet"] = replace(plan, bet=smaller[-1], side=side)
    if plan.side:
        others["side"] = plan.flat
    if plan.table == DEFAULT_TABLE:
        others["usual table"] = replace(plan, table=TABLES["six-five"])
    found = [Change(field, forecast(other)) for field, other in others.items()]
    return sorted(found, key=lambda each: (-round(each.forecast.lasts, 3), -each.forecast.mean))


def other_payout(table: Table) -> Table:
    """The same table paying 6 to 5 if it pays 3 to 2, and otherwise paying 3 to 2."""
    pays = SIX_TO_FIVE if table.rules.natural_pays == THREE_TO_TWO else THREE_TO_TWO
    return table_with(replace(table.rules, natural_pays=pays))


def ways_to_bet(found: Forecast) -> list[Forecast]:
    """A trip with a system, beside the same one with a flat bet and with each other system."""
    plans = [replace(found.plan, system=system) for system in (None, *System)]
    return [found if plan == found.plan else forecast(plan) for plan in plans]


def _better_table(plan: Plan) -> Table | None:
    """The default table, whose rules are easy to find, or else the best of the named ones."""
    table, side = plan.table, plan.side

    def edge(each: Table) -> float:
        """A side bet's price depends on the shoe too."""
        beside = usual_price(side.bet, each.rules).edge * side.stake / plan.bet if side else 0
        return charts.edge(each) + cut_card_effect(each.rules) + beside

    best = min((each for each in TABLES.values() if each.is_coached and not each.twists), key=edge)
    return next((t for t in (DEFAULT_TABLE, best) if edge(t) < edge(table) - _WORTHWHILE), None)


@lru_cache(maxsize=charts.MOST_CHARTS)
def thumb_cost(table: Table) -> float:
    """What the rule of thumb gives up in a round, per unit bet, on each hand's first move."""
    chart, cost = charts.chart_without_waiting(table.rules), 0.0
    for cell in CELLS.values():
        if values := (entry := chart[cell]).values:
            move = rule_of_thumb(typical(table, cell))
            assert move, "a cell is never a question of insurance"
            cost += entry.frequency * (values[entry.moves[0]] - values[move])
    return cost
