"""A round's results and a trip's forecast, against an independent simulation and against theory."""

import gc
import itertools
import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import rows
from webapp.analysis.counter.ramp import Ramp
from webapp.analysis.risk import trips
from webapp.analysis.risk.changes import changes
from webapp.analysis.risk.one_round import round_results
from webapp.analysis.risk.plans import MOST_MISTAKES, Plan, forecast
from webapp.analysis.risk.results import Betting, Results
from webapp.analysis.risk.typed import read_decimal, read_hours
from webapp.analysis.strategy import charts
from webapp.engine.errors import BadInput
from webapp.engine.money import CHIP
from webapp.engine.tables import TABLES, find_table

EVENING = Plan(TABLES["strip"], 500 * CHIP, 15 * CHIP, 320)
FLAT_TRIPS = rows("reference/trips.csv")
ROUNDS = rows("reference/round_results.csv")


@pytest.mark.parametrize("table", sorted({row["table"] for row in ROUNDS}))
def test_a_round_s_results_match_the_simulation(table):
    results = round_results(find_table(table).rules)
    ours = dict(zip(results.nets, results.chances, strict=True))
    theirs = {float(row["net"]): float(row["chance"]) for row in ROUNDS if row["table"] == table}
    for net in ours.keys() | theirs.keys():
        assert ours.get(net, 0) == pytest.approx(theirs.get(net, 0), abs=0.0002), net


@pytest.mark.parametrize("table", ["macau", "simple", "1D HSA RSA D10 1:1", "2D ENHC ES 7:5"])
def test_a_round_s_results_come_to_the_exact_edge_before_they_are_set_to_it(table, monkeypatch):
    rules = find_table(table).rules
    monkeypatch.setattr(Results, "with_mean", lambda results, mean: results)
    assert round_results.__wrapped__(rules).mean == pytest.approx(
        -charts.chart(rules).edge, abs=6e-4
    )


@pytest.mark.parametrize("trip", FLAT_TRIPS, ids=lambda trip: f"{trip['table']} {trip['units']}")
def test_flat_trips_match_the_simulation(trip):
    plan = Plan(find_table(trip["table"]), int(trip["units"]) * CHIP, CHIP, int(trip["rounds"]))
    found, p95 = forecast(plan), float(trip["p95"])
    assert found.trip.broke == pytest.approx(float(trip["broke"]), abs=0.01)
    assert found.trip.ahead == pytest.approx(float(trip["ahead"]), abs=0.01)
    assert found.quantile(0.95) / CHIP == pytest.approx(p95, abs=1)


def test_working_out_a_round_leaves_no_arrays_for_the_collector():
    """A server seldom collects, so a cycle of references would hold megabytes for each table."""
    rules = TABLES["strip"].rules
    round_results(rules)
    gc.collect()
    round_results.__wrapped__(rules)
    assert gc.collect() == 0


def test_a_short_trip_matches_every_way_in_which_it_can_go():
    results = Results(np.array([-2, -1, -0.5, 0, 1.2]), np.array([0.1, 0.3, 0.1, 0.1, 0.4]))
    bankroll, broke, ahead, mean = 2.5, 0, 0, 0
    for way in itertools.product(range(5), repeat=5):
        nets, chance = (
            np.round(results.nets[list(way)].cumsum(), 9),
            results.chances[list(way)].prod(),
        )
        net = next((net for net in nets if bankroll + net < 1), nets[-1])
        broke += chance * (bankroll + net < 1)
        ahead += chance * (net > 0)
        mean += chance * net
    [trip] = trips.spreads(Betting.flat(results), bankroll, [5])
    assert (trip.broke, trip.ahead, trip.mean) == pytest.approx((broke, ahead, mean), abs=1e-12)
    enough, short = (
        trips.bankroll_for(Betting.flat(results), 5, broke + more) for more in (1e-9, -1e-9)
    )
    assert enough <= bankroll + 1e-9 < short


def test_a_raised_bet_is_at_most_half_of_what_is_left():
    results = Results(np.array([-2, -1, 1.5]), np.array([0.1, 0.45, 0.45]))
    betting, bankroll, broke, mean = Betting({4: (1.0, results)}), 7, 0, 0
    for way in itertools.product(range(3), repeat=6):
        left, chance = bankroll, results.chances[list(way)].prod()
        for net in results.nets[list(way)]:
            left += net * max(min(4, left // 2), 1) * (left >= 1)
        broke, mean = broke + chance * (left < 1), mean + chance * (left - bankroll)
    [trip] = trips.spreads(betting, bankroll, [6])
    assert (trip.broke, trip.mean) == pytest.approx((broke, mean), abs=1e-9)


def test_the_money_to_bring_for_a_ramp_lasts_nine_trips_in_ten():
    plan = Plan(TABLES["downtown"], 200 * CHIP, 25 * CHIP, 320, ramp=Ramp.of([1, 2, 4, 8, 12]))
    found = forecast(plan)
    assert found.quantile(0.5) == -plan.bankroll
    assert forecast(replace(plan, bankroll=found.to_bring)).lasts == pytest.approx(0.9, abs=0.003)


@pytest.mark.parametrize("units", [5, 100])
def test_a_coarse_grid_agrees_with_the_exact_one(units, monkeypatch):
    plan = replace(EVENING, bankroll=units * EVENING.bet, rounds=2000)
    exact = forecast(plan).trip
    monkeypatch.setattr(trips, "_POINTS", 250)
    coarse = forecast(plan).trip
    assert len(coarse.nets) < len(exact.nets) / 2
    assert (coarse.broke, coarse.ahead) == pytest.approx((exact.broke, exact.ahead), abs=0.01)


def test_the_steepest_ramp_s_coarse_grid_is_still_close(monkeypatch):
    plan = Plan(TABLES["strip"], 50 * CHIP, CHIP, 320, ramp=Ramp.of([1, 1, 1, 1, 100]))
    coarse = forecast(plan).trip
    monkeypatch.setattr(trips, "_POINTS", 8000)
    fine = forecast(plan).trip
    assert (coarse.broke, coarse.ahead) == pytest.approx((fine.broke, fine.ahead), abs=0.01)


def test_the_longest_trip_on_an_endless_bankroll_is_normal_and_small():
    found = forecast(replace(EVENING, bankroll=10**40, rounds=10_000))
    mean, sd = 10_000 * found.results.mean, 100 * found.results.sd
    assert (found.trip.broke, found.trip.mean) == (0, pytest.approx(mean, abs=0.01))
    assert found.trip.quantile(0.95) == pytest.approx(mean + 1.645 * sd, abs=2)
    assert len(found.trip.nets) < 1300


def test_the_money_to_bring_is_the_least_that_lasts_nine_trips_in_ten():
    bring = forecast(EVENING).to_bring
    enough, short = (forecast(replace(EVENING, bankroll=b)).lasts for b in (bring, bring - CHIP))
    assert short < 0.9 <= enough


@settings(max_examples=25)
@given(
    st.sampled_from(["strip", "six-five", "simple"]),
    st.integers(1, 10**6),
    st.integers(1, 600),
    st.floats(0, MOST_MISTAKES),
)
def test_any_forecast_is_sound_and_more_money_never_hurts(table, chips, rounds, mistakes):
    plan = Plan(TABLES[table], (chips + 7) * CHIP, 7 * CHIP, rounds, mistakes=mistakes)
    found, richer = forecast(plan), forecast(replace(plan, bankroll=2 * plan.bankroll))
    assert (found.trip.chances >= 0).all()
    assert 0 <= found.trip.broke <= 1 - found.trip.ahead + 1e-9
    assert -plan.bankroll <= found.quantile(0.05) <= found.quantile(0.5) <= found.quantile(0.95)
    assert found.mean < 0
    assert richer.trip.broke <= found.trip.broke + 1e-3
    assert math.isfinite(found.to_bring)


def test_each_change_is_one_field_and_the_best_comes_first():
    plan = replace(EVENING, table=TABLES["six-five"], mistakes=0.05)
    found = changes(plan)
    assert [(each.field, getattr(each.forecast.plan, each.field)) for each in found] == [
        ("bet", 10 * CHIP),
        ("mistakes", 0),
        ("table", TABLES["strip"]),
    ]
    best = replace(EVENING, table=TABLES["macau"], bet=CHIP)
    assert [each.field for each in changes(best)] == ["mistakes"]


@pytest.mark.parametrize(
    "typed",
    "2.5|2,5| 2.50 |２.５|2.5h|2.5 hours|2½|2 1/2 hrs|2:30|2h30|2 h 30 min|150 minutes".split("|"),  # noqa: RUF001, SIM905
)
def test_hours_as_people_type_them(typed):
    assert read_hours(typed) == 2.5


@pytest.mark.parametrize(
    ("typed", "number"),
    [("3/4", 0.75), ("¾", 0.75), ("1¼", 1.25), ("1 ¼", 1.25), ("1 1/4", 1.25), ("1-1/2", 1.5)],
)
def test_fractions_as_people_type_them(typed, number):
    assert read_decimal(typed) == read_hours(typed) == number


@pytest.mark.parametrize("typed", ["11/4", "1/0", "1/2/3", "¼¼", "1 2"])
def test_an_unclear_fraction_is_refused(typed):
    with pytest.raises(BadInput):
        read_decimal(typed)


@pytest.mark.parametrize("typed", ["", "four", "-2", "1,000", "2-3", "1:75", "1e3", "nan", "4 4"])
def test_unclear_hours_are_refused(typed):
    with pytest.raises(BadInput, match="such as 4"):
        read_hours(typed)
