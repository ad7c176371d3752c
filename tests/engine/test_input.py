"""Bets and tables as people type them."""

import subprocess
import sys

import pytest
from hypothesis import given

from tests.support import each_case
from tests.support.games import shorthands
from webapp.engine.at_a_glance import highlights
from webapp.engine.errors import BadInput
from webapp.engine.money import check_bets, exact, read_amount, read_bet, show
from webapp.engine.shoe import behind_the_cut
from webapp.engine.tables import TABLES, choose_table, find_table


@pytest.mark.parametrize(
    ("typed", "chips"),
    [
        ("$ 25", 25),
        ("25.0", 25),
        ("1 000", 1000),
        ("1\u202f000", 1000),
        ("٢٥", 25),
        ("007", 7),
        ("€25", 25),
        ("25$", 25),
        ("25 €", 25),
        ("£1,000", 1000),
        ("25 chips", 25),
        ("1k", 1000),
        ("$1.5K", 1500),
        ("0.25 k", 250),
    ],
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
        ("1,5k", "not a bet"),
        ("k", "not a bet"),
        ("5.", "not a bet"),
        ("1.000", "unclear"),
        ("2.5", "whole number"),
        ("-5", "more than 0"),
        ("9" * 5000, "too long"),
        ("\x1b[2J", r"“\?\[2J”"),
    ],
)
def test_any_other_bet_is_refused_with_the_reason(typed, reason):
    with pytest.raises(BadInput, match=reason):
        read_amount(typed)


@pytest.mark.parametrize(
    ("chips", "boxes", "bet"), [(100750, 1, 1007), (100000, 3, 333), (10**9, 2, 100_000)]
)
def test_all_is_shared_among_the_boxes(chips, boxes, bet):
    assert read_bet(" All in ", chips, boxes) == read_bet("all", chips, boxes) == bet * 100


def test_the_largest_bet_is_100_000():
    check_bets(100_000_00, chips=10**9)
    with pytest.raises(BadInput, match="100,000"):
        check_bets(100_001_00, chips=10**9)


def test_amounts_are_written_exactly():
    assert [exact(n) for n in (0, -50, 100750)] == ["0.00", "-0.50", "1007.50"]
    assert [show(n) for n in (0, -50, 100750, 100000)] == ["0", "−0.50", "1,007.50", "1,000"]


@pytest.mark.parametrize("typed", ["strip", " Strip ", "ls,das, s17 6d", "LS", "LS LS"])
def test_the_same_rules_are_the_same_table(typed):
    assert find_table(typed) is TABLES["strip"]


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("S17 H17", "S17 and H17"),
        ("enhc ls", "LS and ENHC"),
        ("6D 9D", "9D"),
        (",", "Name a"),
        ("strip OBO", "LS and OBO"),
        ("6D OBBO", "OBBO is not supported"),
        ("6D D8", r"\(D8\) is not supported"),
        ("ten card charlie", "other than 5, 6 or 7 cards is not supported"),
        ("6D charlie", "how many cards"),
        ("6D double down rescue", "without the others is not supported"),
        ("spanish, no rescue", "no rescue"),
        ("Spanish 21 without rescue", "no rescue"),
        ("Spanish 21, bonus: no", "no bonus"),
        ("spanish FREE", "different games"),
        ("spanish 21, five card charlie", "both a Charlie and a bonus"),
        ("free bet, no hole card", "needs a dealer who peeks"),
        ("spanish ENHC", "needs a dealer who peeks"),
        ("Pontoon", "does not deal Pontoon.*do not use them there"),
        ("6 deck blackjack switch H17", "does not deal Blackjack Switch"),
        ("6D PEN95", "50% to 90%"),
        ("6D split 3/4", "“split” is not"),
        ("DAS no, RSA", "“no”"),
        ("no DAS/LS", "unclear"),
        ("no DAS and surrender", "unclear"),
        ("6D even money", "“even money”"),
        ("6.5 decks", "6.5 decks"),
        ("simple H17", "fixed rules"),
        ("H17 " * 200, "at most 400"),
    ],
)
def test_bad_shorthand_names_the_token(typed, named):
    with pytest.raises(BadInput, match=named):
        find_table(typed)


@given(shorthands)
def test_a_tables_name_and_code_lead_back_to_it(shorthand):
    table = find_table(shorthand)
    assert find_table(table.name) == find_table(table.code) == table


@each_case("typed_rules.csv", lambda case: case["table"])
def test_rules_as_players_write_them(case):
    assert find_table(case["typed"]) == find_table(case["table"])


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Surrender: No / DAS: yes | RSA", "6D S17 DAS RSA"),
        ("H17/NoDAS/LS", "6D H17 NDAS LS"),
        ("ENHC OBO, double on 9, 10 or 11, 80%", "6D S17 DAS D9 OBO PEN80"),
        ("Vegas Strip", "6D S17 DAS LS"),
        ("Free Bet Blackjack", "6D H17 DAS RSA FREE P22"),
        ("8 deck freebet, six-card Charlie", "8D H17 DAS RSA FREE P22 6CC"),
        ("8 decks spanish", "8D H17 DAS LS RSA HSA SPANISH"),
        ("Spanish, 8 decks", "8D H17 DAS LS RSA HSA SPANISH"),
        ("S17 spanish", "6D S17 DAS LS RSA HSA SPANISH"),
        ("8d s17 das spanish", "8D S17 DAS HSA SPANISH"),
        ("Spanish 21, dealer stands on soft 17", "6D S17 DAS LS RSA HSA SPANISH"),
        ("2 decks, dealer pushes on 22", "2D S17 DAS P22"),
        ("free doubles and splits", "6D S17 DAS FREE"),
        ("five card charlie", "6D S17 DAS 5CC"),
        ("single H17", "1D H17 NDAS"),
        ("single deck H17", "1D H17 DAS"),
        ("macau 80% penetration", "6D S17 DAS ES10 OBO PEN80"),
        ("ＤＤ · no hole card, original bets only", "2D S17 DAS OBO"),  # noqa: RUF001
        ("resplit aces, DAS not allowed, blackjack pays 7-5", "6D S17 NDAS RSA 7:5"),
    ],
)
def test_more_ways_to_write_rules(typed, name):
    assert find_table(typed).code == name


@given(shorthands)
def test_the_words_that_describe_a_table_lead_back_to_it(shorthand):
    table = find_table(shorthand)
    # Among two hands, splitting aces again makes no difference, and is not mentioned.
    words = highlights(table.rules)
    assert highlights(find_table(", ".join(words)).rules) == words


@pytest.mark.parametrize("table", TABLES.values(), ids=list(TABLES))
def test_a_title_names_its_table(table):
    assert find_table(table.title) is table


def test_the_engine_loads_nothing_heavy():
    code = "import sys, webapp.engine.view; print({'flask', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(("decks", "deepest"), [(1, 50), (2, 75), (3, 83), (4, 87), (8, 90)])
def test_a_penetration_is_dealt_as_stated_or_refused_with_the_deepest(decks, deepest):
    for percent in range(50, 91):
        text = f"{decks}D PEN{percent}"
        if percent <= deepest:
            dealt = 1 - behind_the_cut(choose_table(text).rules) / (52 * decks)
            assert percent / 100 - 1 / (52 * decks) < dealt <= percent / 100 + 1e-9
        else:
            with pytest.raises(BadInput, match=f"{deepest}% at most"):
                choose_table(text)
            # A table that was stored so still opens, as it was always dealt.
            assert find_table(text) == choose_table(f"{decks}D PEN{deepest}")


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("single 6D", "6D H17 NDAS"),
        ("strip 5/6", "6D S17 DAS LS PEN83"),
        ("6D 4½/6", "6D S17 DAS"),
        ("8D, 2/3 pen", "8D S17 DAS PEN66"),
        ("2D pen 1.3/2 6/5", "2D S17 DAS 6:5 PEN65"),
        ("dealer stands on A6", "6D S17 DAS"),
    ],
)
def test_more_ways_to_give_the_penetration(typed, code):
    assert choose_table(typed).code == code


@pytest.mark.parametrize(
    "typed",
    [
        "8D 5/6",
        "2/3",
        "6D pays 5/6",
        "6D BJ 5/6",
        "6D 5/6 pays",
        "6D 1.5/6",
        "player may not double",
    ],
)
def test_a_fraction_that_is_not_the_decks_dealt_is_refused(typed):
    with pytest.raises(BadInput):
        choose_table(typed)
