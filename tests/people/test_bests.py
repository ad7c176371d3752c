"""Bests at the ordinary table."""

import pytest

WIN, LOSS, PUSH = "10S 10H KD 9C ", "10D 10C 9S KH ", "QS QH JD JC "
STANDS_ON_12 = "10S KH 2D 9C "


def play(visitor, rounds, bets=None):
    """Stand in each of these rounds, at a table that shuffles for each. Returns what was said."""
    visitor.sit("macau")
    told = {}
    for number, cards in enumerate(rounds, start=1):
        visitor.deal(cards + "KS", bet=str((bets or {}).get(number, 10)))
        if news := visitor.finish().text("#new-best"):
            told[number] = news
    return told


def bests(visitor):
    lines = visitor.get("/profile").all("#bests li")
    return {line.span.contents[0].strip(): line.b.text for line in lines}


def test_the_profile_keeps_them_through_going_broke(visitor):
    play(visitor, [WIN, WIN, STANDS_ON_12, PUSH, LOSS], {1: 500, 2: 5, 5: "all"})
    assert bests(visitor) == {
        "Longest run": "2 moves",
        "Most chips": "1,505",
        "Biggest win": "500 chips",
    }


def test_advice_neither_makes_nor_breaks_a_run(visitor):
    play(visitor, [PUSH])
    visitor.deal(PUSH)
    visitor.submit("#ask")
    visitor.finish()
    play(visitor, [PUSH])
    assert bests(visitor) == {"Longest run": "2 moves"}


def test_a_run_is_pointed_out_once_and_then_only_when_a_later_one_beats_it(visitor):
    told = play(visitor, [PUSH] * 21 + [STANDS_ON_12] + [PUSH] * 23)
    assert told == {
        10: "A new best: 10 right moves in a row.",
        44: "A new best: 22 right moves in a row.",
    }
    assert not visitor.deal(PUSH).one("#new-best")


@pytest.mark.parametrize(
    ("bet", "told"), [(10, {10: "A new best: your most chips yet."}), (200, {})]
)
def test_chips_are_pointed_out_but_not_to_a_newcomer_or_for_a_raised_bet(visitor, bet, told):
    assert play(visitor, [STANDS_ON_12] + [WIN] * 9, {10: bet}) == told


def test_a_big_bet_is_not_praised_the_second_time_either(visitor):
    rounds = [STANDS_ON_12] + [PUSH] * 8 + [WIN]
    assert play(visitor, rounds, {9: 500, 10: 500}) == {}


def test_chips_below_the_starting_thousand_are_no_best(visitor):
    rounds = [STANDS_ON_12] + [PUSH] * 8 + [WIN]
    assert play(visitor, rounds, {1: 100}) == {10: "A new best: your biggest win."}
