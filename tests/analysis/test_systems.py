"""The Martingale and the Paroli, against an independent simulation."""

import pytest

from tests.support import rows
from webapp.analysis.risk.plans import Plan, forecast
from webapp.analysis.risk.systems import System
from webapp.engine.money import CHIP
from webapp.engine.round import Result
from webapp.engine.tables import find_table


def trip(system, units, limit, rounds, table="strip"):
    plan = Plan(find_table(table), units * CHIP, CHIP, rounds, system=system, limit=limit * CHIP)
    return forecast(plan)


@pytest.mark.parametrize("row", rows("reference/systems.csv"), ids=lambda row: row["broke"])
def test_trips_match_the_simulation(row):
    sizes = [int(row[name]) for name in ("units", "limit", "rounds")]
    found = trip(System(row["system"]), *sizes, row["table"])
    assert found.trip.broke == pytest.approx(float(row["broke"]), abs=0.004)
    assert found.trip.ahead == pytest.approx(float(row["ahead"]), abs=0.004)
    assert found.mean / CHIP == pytest.approx(float(row["mean"]), abs=0.25)
    for share, name in ((0.05, "p5"), (0.5, "p50"), (0.95, "p95")):
        at_worst = max(float(row[name]), -sizes[0])
        assert found.quantile(share) / CHIP == pytest.approx(at_worst, abs=2)


@pytest.mark.parametrize("system", System)
def test_a_system_that_cannot_raise_its_bet_is_a_flat_bet(system):
    found, flat = trip(system, 30, 1, 200), trip(None, 30, 1, 200)
    assert found.trip.broke == pytest.approx(flat.trip.broke, abs=0.002)
    assert found.mean == pytest.approx(flat.mean, rel=0.01)


@pytest.mark.parametrize("system", System)
@pytest.mark.parametrize(("units", "limit"), [(1, 1), (2, 100), (10**13, 100_000)])
def test_it_loses_the_house_edge_on_all_that_it_stakes(system, units, limit):
    found, edge = trip(system, units, limit, 60), trip(None, units, limit, 60).results.mean
    assert found.results.mean == pytest.approx(edge * found.betting.average)
    assert 0 <= found.trip.broke + found.trip.ahead <= 1
    assert -units * CHIP <= found.quantile(0.05) <= found.quantile(0.5) <= found.quantile(0.95)
    assert found.results.mean * 60 - 1e-6 <= found.trip.mean < 0


@pytest.mark.parametrize(
    ("system", "results", "bets"),
    [
        (System.MARTINGALE, "loss loss push loss loss win", [2, 4, 4, 8, 1, 1]),
        (System.PAROLI, "win push win win win loss", [2, 2, 4, 1, 2, 1]),
    ],
)
def test_the_next_bet(system, results, bets):
    made = [1]
    for result in results.split():
        made.append(system.next_bet(made[-1], Result(result), limit=10, left=100))
    assert made[1:] == bets


def test_a_bet_that_would_pass_half_of_what_is_left_is_one_unit_again():
    assert [System.MARTINGALE.next_bet(4, Result.LOSS, 99, left) for left in (16, 15.5)] == [8, 1]
