"""Count plays, win rates and ramps, against published indices and an independent simulation."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import rows
from tests.support.counting import classic_plays
from webapp.analysis.counter.calls import Means, Placed, call_bet, call_move
from webapp.analysis.counter.hilo import Count
from webapp.analysis.counter.indices import CountValues, indices
from webapp.analysis.counter.plays import Play, chart_at, moves_at
from webapp.analysis.counter.ramp import Ramp
from webapp.analysis.position import set_up
from webapp.analysis.risk import trips
from webapp.analysis.risk.long_run import LongRun, Wishes, suggest
from webapp.analysis.risk.plans import Plan, forecast
from webapp.analysis.risk.ramps import by_count, with_plays
from webapp.analysis.risk.results import Betting
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.entries import FINAL_MOVES
from webapp.engine.cards import read_cards
from webapp.engine.money import CHIP
from webapp.engine.round import Move
from webapp.engine.tables import TABLES, find_table

STRIP = TABLES["strip"]
WIN_RATES = rows("reference/win_rates.csv")
RAMP_TRIPS = rows("reference/ramp_trips.csv")


def ramp_of(row):
    return Ramp.of(map(float, row["ramp"].split()), map(int, row.get("boxes", "").split()))


def name(row):
    return " ".join(list(row.values())[:4])


def test_each_classic_index_is_within_one():
    ours = {replace(play, index=0): play.index for play in indices(STRIP.rules).plays}
    classic = classic_plays(STRIP.rules)
    assert len(classic) == 22
    for play in classic:
        assert abs(ours[replace(play, index=0)] - play.index) <= 1, play


def test_a_play_names_any_move_that_still_comes_first():
    plays = indices(STRIP.rules).plays
    provisos = {(play.topic, play.move): play.unless for play in plays}
    assert provisos["hard-16-10", Move.STAND] is Move.SURRENDER
    assert provisos["hard-12-3", Move.STAND] is provisos["hard-15-10", Move.HIT] is None
    assert Move.SURRENDER not in [play.unless for play in indices(TABLES["downtown"].rules).plays]


def test_plays_come_by_their_gain_with_insurance_first():
    found = indices(STRIP.rules)
    assert found.plays[0] == Play("insurance", Move.INSURE, Move.DECLINE, 3)
    assert all(found.worth[:-1] >= found.worth[1:])
    assert 0.4 < found.share_of_gain(5) < found.share_of_gain(10) < found.share_of_gain(20) < 0.9


@pytest.mark.parametrize("table", ["strip", "european", "simple"])
def test_a_counter_s_chart_holds_only_the_table_s_moves_and_ends_in_hit_or_stand(table):
    rules = TABLES[table].rules
    chart, plays = charts.chart(rules), indices(rules).plays
    assert rules.insurance == any(play.move is Move.INSURE for play in plays)
    for true_count in (-12, -3, 0, 4, 12):
        for cell, moves in chart_at(plays, chart, true_count).items():
            assert [move for move in moves if move in FINAL_MOVES] == [moves[-1]], cell
            assert len(set(moves)) == len(moves), cell
            assert set(moves) <= {Move.STAND, *chart[cell].values}, cell


def test_a_pair_follows_its_total_s_plays_but_is_still_split_first():
    plays = [
        Play("hard-16-8", Move.SURRENDER, Move.HIT, 4),
        Play("hard-16-8", Move.STAND, Move.HIT, 8),
    ]
    moves = moves_at(plays, "pairs-8-8", (Move.SPLIT, Move.HIT), 8)
    assert moves == (Move.SPLIT, Move.SURRENDER, Move.STAND)


@pytest.mark.parametrize("game", WIN_RATES, ids=name)
def test_win_rates_match_the_simulation(game):
    rules, ramp = find_table(game["table"]).rules, ramp_of(game)
    counts = by_count(rules, 1 + int(game["neighbours"]))
    within = 0.06
    if game["plays"] == "classic":
        plays = tuple(classic_plays(rules))
        counts, within = with_plays(rules, 1, plays, CountValues(rules).gain(plays)), 0.12
        assert by_count(rules, 1, 22).mean(ramp) >= counts.mean(ramp)
    results = counts.betting(ramp).results()
    assert 100 * results.mean == pytest.approx(float(game["win_per_100"]), abs=within)
    assert results.sd == pytest.approx(float(game["sd"]), rel=0.018)
    assert counts.betting(ramp).average == pytest.approx(float(game["average_bet"]), rel=0.02)


@pytest.mark.slow
@pytest.mark.parametrize("game", rows("reference/own_plays.csv"), ids=name)
def test_so_do_our_own_plays_and_tables_with_no_hole_card(game):
    rules = find_table(game["table"]).rules
    results = by_count(rules, 1, int(game["plays"])).betting(ramp_of(game)).results()
    within = 0.17 if rules.decks == 1 else 0.13
    assert 100 * results.mean == pytest.approx(float(game["win_per_100"]), abs=within)
    assert results.sd == pytest.approx(float(game["sd"]), rel=0.015)


@pytest.mark.parametrize("game", rows("reference/swings.csv"), ids=name)
def test_the_swing_with_count_plays_matches_the_simulation(game):
    counts, ramp = by_count(find_table(game["table"]).rules, 1, 20), ramp_of(game)
    for sd in (counts.sd(ramp), counts.betting(ramp).results().sd):
        assert sd == pytest.approx(float(game["sd"]), rel=0.01)


def test_each_count_s_frequency_and_edge_match_the_simulation():
    for row in rows("reference/counts.csv"):
        counts, true_count = by_count(find_table(row["table"]).rules, 1), int(row["true_count"])
        [frequency] = counts.frequencies[counts.true_counts == true_count]
        assert frequency == pytest.approx(float(row["frequency"]), abs=0.003), row
        assert 100 * counts.edge_at(true_count) == pytest.approx(float(row["edge_pct"]), abs=0.1)


@pytest.mark.parametrize("trip", RAMP_TRIPS, ids=name)
def test_trips_with_a_ramp_match_the_simulation(trip):
    plan = Plan(find_table(trip["table"]), int(trip["units"]) * CHIP, CHIP, int(trip["rounds"]))
    found = forecast(replace(plan, ramp=ramp_of(trip)))
    assert found.trip.broke == pytest.approx(float(trip["broke"]), abs=0.01)
    assert found.trip.ahead == pytest.approx(float(trip["ahead"]), abs=0.01)
    assert found.quantile(0.95) / CHIP == pytest.approx(float(trip["p95"]), rel=0.06)


@pytest.mark.parametrize("game", rows("reference/ramps.csv"), ids=name)
def test_ramps_that_sit_out_or_take_two_boxes_match_the_simulation(game):
    table, neighbours = find_table(game["table"]), int(game["neighbours"])
    found = forecast(Plan(table, 1000 * CHIP, CHIP, 100, neighbours, ramp=ramp_of(game)))
    assert 100 * found.results.mean == pytest.approx(float(game["win_per_100"]), abs=0.05)
    for sd in (found.results.sd, found.plan.counts_met.sd(found.plan.ramp)):
        assert sd == pytest.approx(float(game["sd"]), rel=0.012)
    assert found.betting.average == pytest.approx(float(game["average_bet"]), rel=0.035)


def test_two_boxes_swing_together():
    one, two = (Plan(STRIP, 1000 * CHIP, CHIP, 9, ramp=Ramp.of([1], [n]), plays=1) for n in (1, 2))
    one, two = forecast(one).results, forecast(two).results
    assert two.mean == pytest.approx(2 * one.mean, abs=0.0002)
    assert (two.sd / one.sd) ** 2 / 2 - 1 == pytest.approx(0.37, abs=0.02)


@pytest.mark.parametrize("wishes", [{"sits_out": True}, {"takes_two_boxes": True}])
def test_a_suggestion_sits_out_or_takes_two_boxes_if_it_may_and_that_wins_more_steadily(wishes):
    counts = by_count(STRIP.rules, 4, 20)
    plain, ramp = (suggest(counts, 2000, Wishes(0.05, 12, **each)) for each in ({}, wishes))
    assert (ramp.sits_out, 2 in ramp.boxes) == ("sits_out" in wishes, "takes_two_boxes" in wishes)
    assert ramp.top.total <= 12
    before, after = (counts.under(each).betting(each).results() for each in (plain, ramp))
    assert after.mean / after.sd > before.mean / before.sd


def test_a_suggestion_comes_in_later_where_only_that_keeps_to_the_risk():
    counts = by_count(STRIP.rules, 4, 20)
    ramp = suggest(counts, 200, Wishes(0.0025, 12, sits_out=True))
    results = counts.under(ramp).betting(ramp).results()
    assert ramp.units[:2] == (0, 0)
    assert LongRun(results.mean, results.sd).risk_of_ruin(200) <= 0.0025


def test_a_ramp_of_equal_bets_is_a_flat_bet():
    flat = Plan(STRIP, 500 * CHIP, 20 * CHIP, 100)
    doubled = replace(flat, bet=10 * CHIP, ramp=Ramp.of([2]))
    assert forecast(doubled).results.mean == pytest.approx(2 * forecast(flat).results.mean)


def test_the_risk_of_ruin_is_where_ever_longer_trips_lead():
    results = by_count(STRIP.rules, 1).betting(Ramp.of([1, 4])).results().with_mean(0.08)
    run = LongRun(results.mean, results.sd)
    [trip] = trips.spreads(Betting.flat(results), 60, [10_000])
    assert 0.1 < trip.broke == pytest.approx(run.risk_of_ruin(60), abs=0.01)
    assert run.bankroll_for(run.risk_of_ruin(60)) == pytest.approx(60)
    assert LongRun(0.01, 1).rounds_to_be_sure == pytest.approx(164.5**2, rel=0.001)


@pytest.mark.parametrize(("bankroll", "is_safe"), [(100, False), (900, True), (10**6, True)])
def test_a_suggested_ramp_wins_in_whole_units_and_keeps_to_the_risk_if_any_can(bankroll, is_safe):
    counts = by_count(STRIP.rules, 1, 20)
    ramp = suggest(counts, bankroll, Wishes(0.05, 12))
    assert ramp.units == tuple(sorted(map(int, ramp.units)))
    assert (ramp.units[0], ramp.top.total <= 12, counts.mean(ramp) > 0) == (1, True, True)
    results = counts.betting(ramp).results()
    assert (LongRun(results.mean, results.sd).risk_of_ruin(bankroll) <= 0.05) == is_safe


@pytest.mark.parametrize(("table", "spread"), [("six-five", 12), ("strip CSM", 100), ("strip", 1)])
def test_no_ramp_is_suggested_for_a_game_that_cannot_be_beaten(table, spread):
    assert suggest(by_count(find_table(table).rules, 1, 20), 1000, Wishes(0.05, spread)) is None


@pytest.mark.parametrize(
    ("running", "move", "is_miss"),
    [
        # With four decks unseen, these true counts are +2, +1 (or +2, at 3.5 decks), and 0.
        (8, Move.STAND, False),
        (7, Move.STAND, False),
        (7, Move.HIT, False),
        (3, Move.STAND, True),
        (12, Move.HIT, True),
    ],
)
def test_half_a_deck_s_error_makes_a_close_call_and_no_miss(running, move, is_miss):
    position = set_up(STRIP, read_cards("10S 2H"), read_cards("3D")[0])
    plays = (Play("hard-12-3", Move.STAND, Move.HIT, 2),)
    call = call_move(
        charts.chart(STRIP.rules), plays, position, Count(running, 208), move, 10 * CHIP
    )
    assert call.is_miss is is_miss
    # The shoe is in truth a full one, which favours a hit. So missing the stand costs nothing.
    assert (call.cost > 0) is (is_miss and move is Move.STAND)


def test_a_bet_is_held_to_the_ramp_as_far_as_the_chips_go():
    def call(running, bet, most=1000):
        placed, means = Placed(bet * CHIP, 1), Means(most * CHIP, 7, can_sit_out=False)
        return call_bet(10 * CHIP, Ramp.of([1, 2, 4]), Count(running, 208), placed, means)

    assert [call(7, bet).is_miss for bet in (10, 20, 30, 40)] == [True, False, True, False]
    assert call(20, 25, most=25).remark == "True count +5: your bet of 25 was right."
    assert call(-9, 40).remark == "True count −3: your ramp bets 10, so 40 was a mistake."


@given(st.integers(-40, 40), st.integers(1, 416))
def test_the_close_counts_hold_the_true_one_and_never_change_its_sign(running, unseen):
    count = Count(running, unseen)
    assert count.true in count.close
    assert all((close < 0) == (running < 0) for close in count.close)
