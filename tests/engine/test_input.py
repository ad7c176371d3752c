"""Bets and tables as people type them."""

import subprocess
import sys

import pytest
from hypothesis import given

from tests.support.games import shorthands
from webapp.engine.errors import BadInput
from webapp.engine.money import check_bet, exact, read_amount, show
from webapp.engine.tables import TABLES, find_table


@pytest.mark.parametrize(
    ("typed", "chips"),
    [("$ 25", 25), ("25.0", 25), ("1 000", 1000), ("1\u202f000", 1000), ("٢٥", 25), ("007", 7)],
)
def test_a_bet_may_be_typed_in_many_ways(typed, chips):
    assert read_amount(typed) == chips * 100


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (" ", "Enter a bet"),
        ("1,00", "not a bet"),
        ("1_000", "not a bet"),
        ("+5", "not a bet"),
        ("5.", "not a bet"),
        ("1.000", "unclear"),
        ("2.5", "whole number"),
        ("-5", "smallest"),
        ("9" * 5000, "too long"),
        ("\x1b[2J", r"“\?\[2J”"),
    ],
)
def test_any_other_bet_is_refused_with_the_reason(typed, reason):
    with pytest.raises(BadInput, match=reason):
        read_amount(typed)


def test_the_largest_bet_is_100_000():
    check_bet(100_000_00, chips=10**9)
    with pytest.raises(BadInput, match="100,000"):
        check_bet(100_001_00, chips=10**9)


def test_amounts_are_written_exactly():
    assert [exact(n) for n in (0, -50, 100750)] == ["0.00", "-0.50", "1007.50"]
    assert [show(n) for n in (0, -50, 100750, 100000)] == ["0", "−0.50", "1,007.50", "1,000"]


@pytest.mark.parametrize("typed", ["strip", " Strip ", "ls,das, s17 6d", "LS", "LS LS"])
def test_the_same_rules_are_the_same_table(typed):
    assert find_table(typed) is TABLES["strip"]


@pytest.mark.parametrize(
    ("typed", "named"),
    [("S17 H17", "S17 and H17"), ("enhc ls", "LS and ENHC"), ("6D 9D", "9D"), (",", "Name a")],
)
def test_bad_shorthand_names_the_token(typed, named):
    with pytest.raises(BadInput, match=named):
        find_table(typed)


@given(shorthands)
def test_a_tables_name_and_code_lead_back_to_it(shorthand):
    table = find_table(shorthand)
    assert find_table(table.name) == find_table(table.code) == table


def test_the_engine_loads_nothing_heavy():
    code = "import sys, webapp.engine.view; print({'flask', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
