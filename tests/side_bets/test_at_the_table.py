"""Side bets on the felt, alone and live, and in the records that they leave."""

import csv
from decimal import Decimal

import pytest

from tests.support import each_case, live, on_both_databases

PERFECT_PAIR = "9H 10C 9H 7D"


def with_side(visitor, cards, side="pairs", stake="5", table="strip", **fields):
    visitor.sit(table)
    return visitor.deal(cards, side=side, side_stake=stake, **fields)


@each_case("side_bets.csv")
def test_round(visitor, case):
    with_side(visitor, case["cards"], case["side"], case["stake"], case["table"], bet=case["bet"])
    page = visitor.play(case["moves"])
    assert Decimal(page.one("#outcome")["data-net"]) == Decimal(case["net"])
    assert Decimal(page.chips) == 1000 + Decimal(case["net"])
    assert sorted(page.cards(":is(#dealer, .hand)").split()) == sorted(case["cards"].split())


def test_a_newcomer_meets_none_of_it(visitor):
    page = visitor.get("/table")
    assert not page.all("#bet [name^=side], .side-spot, .plaque, [name=watch]")
    assert page.one("#settings [name=side]:checked")["value"] == "none"


def test_one_that_is_chosen_has_a_spot_and_a_pay_table_and_keeps_its_stake(visitor):
    visitor.sit("single")
    page = visitor.submit("#settings", side="pairs")
    assert page.text(".plaque tr") == "Coloured pair 12 to 1 Mixed pair 6 to 1"
    assert "The house keeps 47.1% of it" in page.text(".plaque")
    assert page.one(".side-spot")["data-mark"] == "PP"
    visitor.deal("9H 10C 8H 7D", side_stake="3")
    assert visitor.play("stand").form("#bet")[1].items() >= {("side", "pairs"), ("side_stake", "3")}
    assert "side" not in visitor.submit("#settings", side="none").form("#bet")[1]


def test_a_win_is_paid_and_told_at_the_deal_and_can_cover_a_double(visitor):
    page = with_side(visitor, "5H 6C 5H 10D 9S 10S", stake="200", bet="800")
    assert page.text(".hint") == "Perfect Pairs wins 5,000: perfect pair, 25 to 1."
    assert page.one(".side-spot.won")
    assert (page.chips, visitor.play("double").chips) == ("5200.00", "7600.00")


def test_a_lost_stake_covers_no_double(visitor):
    assert "double" not in with_side(visitor, "5H 6C 6H 10D", stake="1", bet="500").legal


def test_it_is_no_part_of_the_round_s_result(visitor):
    with_side(visitor, "9H 10C 9H 10D")
    page = visitor.play("stand")
    assert (page.one("#outcome")["data-result"], page.text(".headline")) == (
        "loss",
        "You win overall +115",
    )


def test_each_box_has_one_and_all_leaves_room_for_them(visitor):
    page = with_side(visitor, "9H 8S 10C 9D 7S 7D", bet="all", boxes="2")
    assert (page.text(".stake b"), page.chips) == ("495 495", "65.00")


def test_two_queens_of_hearts_do_not_give_the_hole_card_away(visitor):
    page = with_side(visitor, "QH AD QH KC", "ladies")
    assert (page.legal, page.chips) == (["decline", "insure"], "1615.00")
    assert visitor.play("decline").one("#outcome")["data-net"] == "4990.00"


@pytest.mark.parametrize(
    ("side", "cards", "dealer", "net"),
    [
        ("ladies", "QH KD QH 5S AC", "KD AC", "4990.00"),
        ("ladies", "QS KD QS 5S AC", "KD", "85.00"),
        ("pairs", "QH KD QH 5S AC", "KD", "115.00"),
    ],
)
def test_with_no_hole_card_the_dealer_draws_only_to_decide_it(visitor, side, cards, dealer, net):
    with_side(visitor, cards, side, table="european")
    page = visitor.play("hit")
    assert (page.cards("#dealer"), page.one("#outcome")["data-net"]) == (dealer, net)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"stake": "11"}, "larger than your bet of 10"),
        ({"stake": "5", "bet": "1000"}, "With the side bet that is 1,005"),
        ({"stake": "2.5"}, "whole number"),
        ({"stake": "-1"}, "more than 0"),
        ({"side": "insurance"}, "not a side bet"),
        ({"side": ""}, "which side bet"),
    ],
)
def test_a_refused_one_deals_nothing(visitor, fields, cause):
    page = with_side(visitor, PERFECT_PAIR, **fields)
    assert (page.status, cause in page.alert) == (400, True)
    assert (page.chips, page.remaining) == ("1000.00", 312)


@pytest.mark.parametrize("stake", ["", "0", " $0 "])
def test_a_stake_of_nothing_is_no_side_bet(visitor, stake):
    assert with_side(visitor, PERFECT_PAIR, stake=stake).chips == "990.00"


@on_both_databases
def test_the_history_the_fairness_check_and_the_review_follow(visitor):
    with_side(visitor, "", "ladies", "10", boxes="2")
    net = Decimal(visitor.finish().one("#outcome")["data-net"])
    [row] = csv.DictReader(visitor.get("/history.csv").html.splitlines())
    assert (row["side_bet"], row["side_stakes"]) == ("ladies", "10.00 | 10.00")
    assert Decimal(row["paid_back"]) - Decimal(row["staked"]) == net
    assert "Lucky Ladies: staked 20, paid back" in visitor.get("/history").text()

    page = visitor.get("/review")
    hooks = {name[5:]: value for name, value in page.one("#review").attrs.items() if "-" in name}
    expected, cost, luck = (Decimal(hooks[name]) for name in ("expected", "cost", "luck"))
    assert (hooks["side-bets"], expected, expected - cost + luck) == (
        "-4.94",
        Decimal("-5.01"),
        net,
    )
    figures = [dd.contents[0].strip().replace("−", "-") for dd in page.all(".sum dd")]
    assert sum(Decimal(each.replace(",", "")) for each in figures[:-1]) == net

    visitor.get("/fair")
    assert "dealt cards match" in visitor.submit("#retire").text(".shoe .up")


def test_the_fairness_check_notices_a_side_bet_that_was_paid_wrongly(visitor, sql):
    with_side(visitor, "", "ladies")
    visitor.finish()
    sql("UPDATE rounds SET record = json_set(record, '$.boxes[0].wagers[0]', json(:w))",
        w='["ladies", 500, 500500, 0]')  # fmt: skip
    visitor.get("/fair")
    assert visitor.submit("#retire").text(".shoe .down") == "The dealt cards do not match"


def test_in_free_play_each_seat_chooses_its_own(app):
    ann, bob = live.gather(app, cards=live.deal("10S 8D", "9H 9H", "10C 7D"))
    assert bob.submit("#side", offer_side="pairs").form("#bet")[1]["side_stake"] == "5"
    assert "side" not in ann.look().form("#bet")[1]
    assert live.chips(bob.bet()) == {"Ann": 1000, "Bob": 985}
    assert live.chips(ann.bet()) == {"Ann": 990, "Bob": 1115}
    assert ann.look().one("[data-name=Bob] .side-spot.won")
    assert ann.look().text("[data-name=Bob] .side-won") == "+125"
    assert "Perfect Pairs wins 125" in bob.look().text("#news")
    ann.play("stand")
    page = bob.play("stand")
    assert (page.one("#outcome")["data-net"], live.chips(page)["Bob"]) == ("135.00", 1135)


def test_a_match_has_none(app):
    ann, _ = live.gather(app, rounds=10)
    assert not ann.look().one("#side")
    for page in (ann.submit("#bet", side="pairs", side_stake="5"), ann.send(offer_side="pairs")):
        assert (page.status, page.alert) == (
            409,
            "A match has no side bets. They are for free play.",
        )
    assert live.chips(ann.look())["Ann"] == 1000


def test_a_lost_hand_that_a_side_bet_makes_up_for_is_no_push(app):
    ann, bob = live.gather(app, cards=live.deal("10S 9D", "8H 8S", "10C 8D"))
    bob.submit("#side", offer_side="pairs")
    ann.bet(), bob.bet(30)
    ann.play("stand"), bob.play("stand")
    assert ann.look().text("[data-name=Bob] .stake").startswith("Even")
