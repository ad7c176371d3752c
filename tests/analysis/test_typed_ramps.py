"""Ramps, and the other figures of a plan, as counters write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.analysis.counter.ramp import Ramp
from webapp.analysis.risk.typed import read_bankroll, read_odds, read_rounds
from webapp.analysis.risk.typed_ramps import read_entries, read_ramp, read_spread, write_ramp
from webapp.engine.errors import BadInput
from webapp.engine.money import CHIP


def read(typed, unit=15):
    ramp, unit = read_ramp(typed, unit * CHIP)
    return " ".join(map(str, ramp.entries)), unit // CHIP


@pytest.mark.parametrize(
    "typed",
    [
        "1,1,4,8",
        "1 1 4 8",
        " 1, 1, 4, 8 ",
        "1-1-4-8",
        "[1, 1, 4, 8]",
        "1;1;4;8;8",
        "1 1 4.0 8 units",
    ],
)
def test_a_list_of_units(typed):
    assert read(typed) == ("1 1 4 8", 15)


@pytest.mark.parametrize("typed", ["1-12", "1 - 12", "1–12", "1 to 12", "1:12", "1-12 spread"])
def test_a_spread_rises_as_the_usual_ramp_does(typed):
    assert read(typed) == ("1 2 5 7 10 12", 15)


@pytest.mark.parametrize("typed", ["$25-$300", "$25 - $300", "25-300", "€25 to €300", "25$-300$"])
def test_a_spread_in_chips_sets_the_unit(typed):
    assert read(typed) == ("1 2 5 7 10 12", 25)
    assert read_spread(typed, 15 * CHIP) == (12, 25 * CHIP)


@pytest.mark.parametrize(
    ("typed", "ramp", "unit"),
    [
        ("0 1 2x2 2x4", "0 1 2x2 2x4", 15),
        ("sit out, 1, 2 X 2, 2×4", "0 1 2x2 2x4", 15),
        ("0 0 6 8 12", "0 0 6 8 12", 15),
        ("25 50 2x50 2x100", "1 2 2x2 2x4", 25),
        ("$25 $50 2 hands of $50 100x2", "1 2 2x2 2x4", 25),
        ("2x50", "2x1", 50),
        ("$2 $4", "1 2", 2),
        ("0 15 2x30", "0 1 2x2", 15),
        ("0 50 150", "0 1 3", 50),
        ("$100 $500 $1,000", "1 5 10", 100),
        ("100-1,000", "1 2 4 6 8 10", 100),
        ("100, 500, 1,200", "1 5 12", 100),
        ("100,500,1,000", "1 5 10", 100),
        ("$5,100,200", "1 20 40", 5),
        ("0 25u 50u", "0 25 50", 15),
        ("10u 20u", "10 20", 15),
        ("$25-2x$150", "1 2x1 2x2 2x4 2x5 2x6", 25),
    ],
)
def test_sitting_out_two_boxes_and_chips(typed, ramp, unit):
    assert read(typed) == (ramp, unit)


@pytest.mark.parametrize(
    "typed",
    [
        *("", "0 0", "1 1,5 2", "1,,2", "1 101", "1 x", "1 " * 14, "1 0.5", "12-1", "3x50"),
        *("1 2 $100", "$25 4u", "0 10 30", "$2.50 $5", "1 " * 300),
        *("0 25 50 100", "0 0 25 2x50", "1 2 2x50"),
        *("€1.000-€5.000", "1.000 2.500", "1 000-5 000", "€1.125 €2.255"),
    ],
)
def test_an_unclear_ramp_is_refused(typed):
    with pytest.raises(BadInput):
        read(typed)


@pytest.mark.parametrize("wrong", ["x", "101", "3x4", "0.5", "1-12", "2x50", "$50"])
def test_a_refusal_names_the_field_that_is_wrong(wrong):
    with pytest.raises(BadInput) as refusal:
        read_entries(["1", "", "4", wrong, "8"], CHIP)
    assert refusal.value.field == "ramp 3"


@pytest.mark.parametrize("first", ["1-12", "1 2 5 7 10 12", "1,2,5,7,10,12"])
def test_a_whole_ramp_in_the_first_field_stands_for_them_all(first):
    assert read_entries([first, "2", "4", "6"], CHIP) == read_ramp("1-12")


def test_two_steps_in_the_first_field_are_a_whole_ramp():
    assert read_entries(["25 50", "2", "4"], CHIP) == read_ramp("$25 $50")


@pytest.mark.parametrize("typed", ["1.000", "1:25", "1 to 25"])
def test_odds_that_could_be_misread_are_refused(typed):
    with pytest.raises(BadInput, match="is not what a bet pays"):
        read_odds(typed)


entries = st.tuples(st.sampled_from([0, 1, 1.5, 2, 5, 10, 100]), st.integers(1, 2))


@given(st.lists(entries, min_size=1, max_size=13), st.sampled_from([1, 2, 5, 10]))
def test_a_ramp_that_is_written_reads_back_the_same(entries, unit):
    ramp = Ramp.of(*zip(*entries, (1, 1), strict=True))
    if len(ramp.entries) <= 13:
        assert read_ramp(write_ramp(ramp, unit * CHIP), unit * CHIP) == (ramp, unit * CHIP)


def test_a_bankroll_in_units_and_a_trip_in_hands():
    for typed in ("200 units", "200u", "200 bets", "5,000", "$5k"):
        assert read_bankroll(typed, 25 * CHIP) == 5000 * CHIP
    for typed in ("500 hands", "500 Rounds", "500hands", "5", "5 hours"):
        assert read_rounds(typed, 100) == 500


@pytest.mark.parametrize(
    ("typed", "pays"),
    [
        ("25", 25),
        ("25:1", 25),
        ("25 to 1", 25),
        ("26 for 1", 25),
        ("5 to 2", 2.5),
        ("1,000-1", 1000),
    ],
)
def test_odds_as_a_felt_prints_them(typed, pays):
    assert read_odds(typed) == pays


def test_a_blank_first_field_does_not_turn_chips_into_units():
    with pytest.raises(BadInput, match="first bet"):
        read_entries(["", "50", "100"], 25 * CHIP)


@pytest.mark.parametrize("chips", [(3000, 10_000), (15, 100), (3001, 6002), (7000, 12_500)])
def test_a_ramp_in_chips_bets_those_very_chips(chips):
    ramp, unit = read_ramp("${} ${}".format(*chips))
    assert tuple(entry.bet(unit) // CHIP for entry in ramp.entries) == chips
