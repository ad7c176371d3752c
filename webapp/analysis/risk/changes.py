"""The same trip with one thing changed: the table, the bet, or the mistakes."""

from dataclasses import dataclass, replace
from functools import lru_cache

from webapp.analysis.advice import rule_of_thumb
from webapp.analysis.position import set_up
from webapp.analysis.risk.one_round import cut_card_effect
from webapp.analysis.risk.plans import Forecast, Plan, forecast
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import CELLS, example_hands
from webapp.engine.cards import Card
from webapp.engine.money import CHIP
from webapp.engine.tables import DEFAULT_TABLE, TABLES, Table

# A table is worth the walk if its edge is lower by this much.
_WORTHWHILE = 0.001
_USUAL_BETS = (1, 2, 3, 5, 10, 15, 25, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 25_000, 50_000)


@dataclass(frozen=True)
class Change:
    # "table", "bet" or "mistakes": the field of the plan that differs.
    field: str
    forecast: Forecast


def changes(plan: Plan) -> list[Change]:
    """Other plans, those that last best first. A plan without mistakes is given a beginner's."""
    others = {"mistakes": replace(plan, mistakes=0 if plan.mistakes else thumb_cost(plan.table))}
    if table := _better_table(plan.table):
        neighbours = min(plan.neighbours, table.most_boxes - 1)
        others["table"] = replace(plan, table=table, neighbours=neighbours)
    if smaller := [bet * CHIP for bet in _USUAL_BETS if bet * CHIP <= 0.7 * plan.bet]:
        others["bet"] = replace(plan, bet=smaller[-1])
    found = [Change(field, forecast(other)) for field, other in others.items()]
    return sorted(found, key=lambda each: (-round(each.forecast.lasts, 3), -each.forecast.mean))


def _better_table(table: Table) -> Table | None:
    """The default table, whose rules are easy to find, or else the best of the named ones."""

    def edge(each: Table) -> float:
        return charts.edge(each) + cut_card_effect(each.rules)

    best = min((TABLES[name] for name in charts.NAMED_EDGES), key=edge)
    return next((t for t in (DEFAULT_TABLE, best) if edge(t) < edge(table) - _WORTHWHILE), None)


@lru_cache(maxsize=charts.MOST_CHARTS)
def thumb_cost(table: Table) -> float:
    """What the rule of thumb gives up in a round, per unit bet, on each hand's first move."""
    chart, cost = charts.chart_without_waiting(table.rules), 0.0
    for cell in CELLS.values():
        if values := (entry := chart[cell]).values:
            cards, upcard = example_hands(cell.row)[0].cards, Card(cell.upcard_label, "")
            move = rule_of_thumb(set_up(table, tuple(Card(c.rank, "") for c in cards), upcard))
            assert move, "a cell is never a question of insurance"
            cost += entry.frequency * (values[entry.moves[0]] - values[move])
    return cost
