"""One round's results: under the chart off the top of a shoe, or for a counter at some count.

They are summed over the upcards, and the mean is then set to the exact edge.
"""

import math
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

import numpy as np

from webapp import gate
from webapp.analysis.counter.curves import shoe_at
from webapp.analysis.counter.plays import Play, chart_at, insures
from webapp.analysis.risk.one_upcard import NATURAL, AgainstAnUpcard
from webapp.analysis.risk.results import Results
from webapp.analysis.solver.draws import ACE
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import Cell
from webapp.engine.rules import Rules
from webapp.engine.wagers import insurance_value

# What dealing to a cut card adds to the house edge at one deck. It is fitted to simulation.
_CUT_CARD_EFFECT = 0.0012


@lru_cache(maxsize=charts.MOST_CHARTS)
def round_results(rules: Rules) -> Results:
    """A round's results under the chart, from a full shoe."""
    return results_at(rules, (), 0).with_mean(-charts.chart_without_waiting(rules).edge)


def results_at(rules: Rules, plays: tuple[Play, ...], true_count: float) -> Results:
    """A round's results with these plays, from a typical shoe. The mean is only approximate."""
    chart, chances = charts.chart_without_waiting(rules), defaultdict[float, float](float)
    shoe, floored = shoe_at(rules, true_count), math.floor(true_count)
    lost, won = insurance_value(0), insurance_value(1)
    with gate.piece():
        moves = chart_at(plays, chart, floored)
        for upcard, column in chart.columns.items():
            entries = {
                row: replace(entry, moves=moves[Cell(row, upcard)])
                for row, entry in column.entries.items()
            }
            is_insured = upcard == ACE and insures(plays, floored)
            nets, joint = AgainstAnUpcard(rules, upcard, entries, shoe).results()
            columns = nets.tolist(), joint[:NATURAL].sum(axis=0), joint[NATURAL]
            for net, usually, against_natural in zip(*columns, strict=True):
                chances[round(net + is_insured * lost, 9)] += usually
                chances[round(net + is_insured * won, 9)] += against_natural
    # The transforms leave rounding where a result cannot happen.
    nets, shares = np.array(sorted(item for item in chances.items() if item[1] > 1e-12)).T
    return Results(nets, shares / shares.sum())


def cut_card_effect(rules: Rules) -> float:
    """What a cut card adds to the house edge: a shoe that turns poor deals more rounds."""
    return 0.0 if rules.shuffles_every_round else _CUT_CARD_EFFECT / rules.decks


def shoe_edge(rules: Rules) -> float:
    """The player's mean result under the chart, per unit bet, through whole shoes."""
    return round_results(rules).mean - cut_card_effect(rules)
