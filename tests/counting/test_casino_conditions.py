"""Counting with no aids: the checks of the count, and a shoe's report."""

import pytest

from tests.support import on_both_databases
from tests.support.counting import ACE_UP, after_the_low_round, count, finish_the_shoe
from webapp.analysis.counter.hilo import running_count
from webapp.engine.cards import read_cards


def test_casino_conditions_leave_only_the_tray(visitor):
    page = after_the_low_round(visitor, ACE_UP, casino="on")
    assert page.one("main.casino .tray")
    assert not page.one("#count, #ask, .stock, #bet-remark")
    assert (page.text("#shoe"), page.remaining) == ("", 92)
    assert visitor.post(*page.form("#moves", ask="1")).status == 409
    assert "count +" not in visitor.play("decline").text().lower()
    assert visitor.play("stand").text("#outcome") == "Dealer wins −30"
    assert "of 104 left" not in visitor.another_tab().get("/fair").text()
    page = visitor.submit("#settings")
    assert page.one("main.casino")
    action, fields = page.form("#settings")
    del fields["casino"]
    page = visitor.post(action, fields)
    assert not page.one("main.casino")
    assert "The dealer’s 19 beats your 18." in page.text("#outcome")


@on_both_databases
def test_a_shoe_ends_in_a_report_of_its_bets_plays_and_checks(visitor):
    assert "none yet" in visitor.get("/count/shoe").text()
    after_the_low_round(visitor, ACE_UP, bet="5", casino="on")
    visitor.play("decline stand")
    assert "none yet" in visitor.get("/count/shoe").text()
    for _ in range(3):
        visitor.deal(bet="5")
        visitor.finish()
    check = visitor.page.form("#count-check", count="minus 40")
    assert visitor.post(*check).text(".check").startswith("Not quite")
    visitor.post(check[0], check[1] | {"count": "40"})
    page = finish_the_shoe(visitor)
    assert "in casino conditions" in page.text(".story")
    assert "True count +3: insure from +2." in page.text("#missed-moves")
    assert list(page.one("#missed-bets tbody tr").stripped_strings) == ["2", "+3", "5", "30"]
    assert list(page.one("#checks tbody tr").stripped_strings)[:2] == ["6", "−40"]
    assert len(page.all("#report polyline")) == 3
    first = page.text("#report .story")
    visitor.deal("", bet="5")
    earlier = finish_the_shoe(visitor).one("[rel=prev]")["href"]
    assert visitor.get(earlier).text("#report .story") == first


def look_at_the_count(visitor):
    action, fields = visitor.page.form("#settings")
    assert visitor.post(action, {k: v for k, v in fields.items() if k != "casino"}).one("#count")
    visitor.submit("#settings", casino="on")


def play_a_flawless_shoe(visitor, looks_in_round=None):
    """One deck, dealt to its half: six rounds of two-card hands that stand."""
    cards = "10S 9H KS 9S 10H 8H KH 10D QS 8S QH KD JS 7S JH QD 10C 7H KC JD"
    count(visitor, "1D PEN50", casino="on", ramp="1", plays="0")
    visitor.app.config["STACKED_CARDS"] = f"{cards} 9D 8D QC JC AS 9C 8C AH"
    for number in range(7):
        if visitor.get("/table").one("#count-check"):
            assert "without an answer is a mistake" in visitor.page.text(".remark")
            seen = read_cards(cards)[: 52 - visitor.page.remaining]
            visitor.submit("#count-check", count=running_count(seen))
        visitor.deal(bet="5")
        if number == looks_in_round:
            look_at_the_count(visitor)
        visitor.finish()
    assert visitor.get("/count/shoe").one("#report")["data-misses"] == "0"
    return visitor.get("/count").text("#path .done")


@on_both_databases
def test_a_flawless_shoe_in_casino_conditions_stays_passed(visitor):
    assert "Play a shoe" in play_a_flawless_shoe(visitor)
    visitor.deal("", bet="9")
    assert finish_the_shoe(visitor).one("#report")["data-misses"] != "0"
    assert "Play a shoe" in visitor.get("/count").text("#path .done")


def test_conditions_that_begin_in_mid_shoe_bring_a_fresh_one_which_can_pass(visitor):
    visitor.sit("1D PEN50")
    visitor.deal("AS 9H KD 8C")
    page = count(visitor, "1D PEN50", casino="on")
    assert (page.remaining, "fresh shoe, so you get one now" in page.notice) == (52, True)
    assert visitor.get("/count").text("#path .done") == ""
    assert "Play a shoe" in play_a_flawless_shoe(visitor)


def test_in_mid_round_the_fresh_shoe_waits_for_its_end(visitor):
    count(visitor)
    first = visitor.deal("10S 9H 10D 8C").commitment
    page = visitor.submit("#settings", casino="on")
    assert (page.commitment, "after this round" in page.notice) == (first, True)
    assert visitor.play("stand").remaining == 104
    assert visitor.get("/fair").one(".shoe")["data-commitment"] == first


@pytest.mark.parametrize("round", [0, 6])
def test_nor_does_one_in_which_the_conditions_were_lifted(visitor, round):
    assert play_a_flawless_shoe(visitor, looks_in_round=round) == ""


def test_the_answer_to_a_count_check_outlasts_a_change_of_seats(visitor):
    count(visitor)
    for _ in range(5):
        visitor.deal("AS 9H KD 8C " * 2, bet="5")
        visitor.finish()
    verdict = visitor.submit("#count-check", count="99").text(".check")
    assert verdict.startswith("Not quite")
    page = visitor.submit("#settings", boxes=2)
    assert (page.text(".check"), page.one("#count-check")) == (verdict, None)


def test_a_counter_is_told_that_more_boxes_than_the_ramp_has_are_a_mistake(visitor):
    visitor.get("/count")
    assert not visitor.submit("#strategy", casino="on").notice
    assert "never bets on 2 boxes" in visitor.submit("#settings", boxes="2", casino="on").notice
    visitor.get("/count")
    assert not visitor.submit("#strategy", ramp="1 2x4").notice
