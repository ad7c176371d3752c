"""One round's results: under the chart off the top of a shoe, or for a counter at some count.

They are summed over the upcards, and the mean is then set to the exact edge.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from webapp import gate
from webapp.analysis.counter.curves import shoe_at
from webapp.analysis.counter.plays import Play, chart_at, insures
from webapp.analysis.risk.one_upcard import NATURAL, AgainstAnUpcard
from webapp.analysis.risk.results import Results, gathered
from webapp.analysis.side_prices import Price
from webapp.analysis.solver.draws import ACE, Floats
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import Cell
from webapp.engine.rules import Rules
from webapp.engine.wagers import insurance_value

# What dealing to a cut card adds to the house edge at one deck. It is fitted to simulation.
_CUT_CARD_EFFECT = 0.0012


@lru_cache(maxsize=charts.MOST_CHARTS)
def round_results(rules: Rules) -> Results:
    """A round's results under the chart, from a full shoe."""
    return results_at(rules, (), 0)[0].with_mean(-charts.chart_without_waiting(rules).edge)


def results_at(rules: Rules, plays: tuple[Play, ...], true_count: float) -> list[Results]:
    """A round's results with these plays, from a typical shoe: for one box, and for two.

    They are for each unit that is bet in all, and their mean is only approximate. Two boxes are
    independent once it is known how the dealer's hand begins and ends.
    """
    chart = charts.chart_without_waiting(rules)
    with gate.piece():
        by_upcard = _by_dealer(rules, chart, plays, true_count)
        nets, joint = map(np.concatenate, zip(*by_upcard, strict=True))
        given = joint / np.maximum(joint.sum(axis=1, keepdims=True), 1e-12)
        together = (nets[:, :, None] + nets[:, None]) / 2, joint[:, :, None] * given[:, None]
        return [gathered(nets, joint), gathered(*together)]


def _by_dealer(
    rules: Rules, chart: charts.Chart, plays: tuple[Play, ...], true_count: float
) -> Iterator[tuple[Floats, Floats]]:
    """For each upcard: the nets and their chances, both (ends of the dealer's hand, nets)."""
    floored = math.floor(true_count)
    shoe, moves = shoe_at(rules, true_count), chart_at(plays, chart, floored)
    for upcard, column in chart.columns.items():
        entries = {
            row: replace(entry, moves=moves.get(Cell(row, upcard), entry.moves))
            for row, entry in column.entries.items()
        }
        nets, joint = AgainstAnUpcard(rules, upcard, entries, shoe).results()
        insurance = np.full((len(joint), 1), insurance_value(0))
        insurance[NATURAL] = insurance_value(1)
        yield nets + insurance * (upcard == ACE and insures(plays, floored)), joint


def side_results(price: Price) -> Results:
    """A side bet's results, for each unit staked on it."""
    nets, chances = zip(*[(line.pays, line.chance) for line in price.lines], strict=True)
    return Results(np.array([*nets, -1.0]), np.array([*chances, 1 - price.wins]))


def cut_card_effect(rules: Rules) -> float:
    """What a cut card adds to the house edge: a shoe that turns poor deals more rounds."""
    return 0.0 if rules.shuffles_every_round else _CUT_CARD_EFFECT / rules.decks


def shoe_edge(rules: Rules) -> float:
    """The player's mean result under the chart, per unit bet, through whole shoes."""
    return round_results(rules).mean - cut_card_effect(rules)
