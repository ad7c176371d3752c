"""The solver against independent calculators."""

import numpy as np
import pytest

from scripts.compute_edges import edges
from tests.support import rows
from webapp.analysis.notation import read_card, read_ranks
from webapp.analysis.position import set_up, shoe_less
from webapp.analysis.risk.one_round import results_at
from webapp.analysis.solver import dealer, exact
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import CELLS, HandKind
from webapp.engine.cards import read_cards
from webapp.engine.tables import find_table

MOVES = ("stand", "hit", "double", "split")
VALUES, CHARTS = rows("reference/values.csv"), rows("reference/charts.csv")
GAME_VALUES = rows("reference/game_values.csv")


@pytest.mark.parametrize("table", sorted({row["table"] for row in VALUES}))
def test_values(table):
    for row in [row for row in VALUES if row["table"] == table]:
        unseen = [int(count) for count in row["unseen"].split()] or None
        position = set_up(
            find_table(table), read_ranks(row["hand"]), read_card(row["upcard"]), unseen
        )
        values = {move: v for move, v in exact.move_values(position).items() if move in MOVES}
        assert values == pytest.approx({m: float(row[m]) for m in MOVES if row[m]}, abs=1e-9), row


@pytest.mark.parametrize("table", sorted({row["table"] for row in GAME_VALUES}))
def test_values_in_other_games(table):
    for row in [row for row in GAME_VALUES if row["table"] == table]:
        position = set_up(find_table(table), read_cards(row["hand"]), *read_cards(row["upcard"]))
        values = {move: v for move, v in exact.move_values(position).items() if move in MOVES[:3]}
        assert values == pytest.approx({m: float(row[m]) for m in MOVES[:3] if row[m]}, abs=1e-9)


@pytest.mark.parametrize("row", rows("reference/game_edges.csv"), ids=lambda row: row["table"])
def test_edge_and_deviation_in_other_games(row):
    rules = find_table(row["table"]).rules
    chart, (results, _) = charts.chart(rules), results_at(rules, (), 0)
    assert 100 * chart.optimal_edge == pytest.approx(float(row["optimal_pct"]), abs=0.01)
    assert 0 <= 100 * (chart.edge - chart.optimal_edge) < 0.01
    assert results.sd == pytest.approx(float(row["sd"]), rel=0.005)
    assert results.mean == pytest.approx(-chart.edge, abs=5e-4)


def test_dealer_outcomes():
    for row in rows("reference/dealer_outcomes.csv"):
        upcard = read_card(row["upcard"])
        shoe = np.array([shoe_less(find_table(f"{row['decks']}D"), [upcard])])
        finals = dealer.final_totals(
            shoe, dealer.Drawing(upcard.points, row["hit_soft_17"] == "1")
        )[:, 0]
        if row["conditioned_on_no_blackjack"] == "1":
            finals /= 1 - dealer.natural_chance(shoe, upcard.points)
        assert finals == pytest.approx([float(row[f"p{t}"]) for t in range(17, 22)], abs=1e-9)


@pytest.mark.parametrize("row", rows("reference/house_edge.csv"), ids=lambda row: row["table"])
def test_house_edge(row):
    chart = charts.chart(find_table(row["table"]).rules)
    assert 100 * chart.optimal_edge == pytest.approx(float(row["optimal_pct"]), abs=1e-5)
    if row["chart_pct"]:
        assert 100 * chart.edge == pytest.approx(float(row["chart_pct"]), abs=1e-5)


@pytest.mark.parametrize("row", rows("reference/new_edges.csv"), ids=lambda row: row["table"])
def test_house_edge_under_rarer_rules(row):
    edge = 100 * charts.chart(find_table(row["table"]).rules).optimal_edge
    assert edge == pytest.approx(float(row["optimal_pct"]), abs=float(row["within"]))


def test_original_bets_only_has_the_chart_of_a_peek_and_penetration_changes_none():
    peek, obo, cut = (charts.chart(find_table(f"6D {r}").rules) for r in ("PEEK", "OBO", "PEN50"))
    assert [obo[cell].moves for cell in CELLS.values()] == [peek[c].moves for c in CELLS.values()]
    assert (obo.edge, cut) == (pytest.approx(peek.edge, abs=1e-12), peek)


@pytest.mark.parametrize("table", sorted({row["table"] for row in CHARTS}))
def test_chart(table):
    chart, expected, computed = charts.chart(find_table(table).rules), {}, {}
    for row in [row for row in CHARTS if row["table"] == table]:
        kind = HandKind.PAIRS if row["kind"].startswith("pair") else row["kind"]
        cell = CELLS[f"{kind}-{row['hand']}-{row['upcard']}".replace("T", "10")]
        moves = [move.name for move in chart[cell].moves]
        if "SPLIT" in moves:
            moves = [*moves[: moves.index("SPLIT") + 1], moves[-1]]
        expected[cell.id], computed[cell.id] = row["moves"].split(), moves
    assert (computed, len(computed)) == (expected, 360)


def test_the_lobbys_edges_are_those_that_the_solver_computes():
    assert edges() == pytest.approx(charts.NAMED_EDGES, abs=1e-11)
