import json

import pytest

from tests.support.visitor import Visitor


def decisions(sql):
    return [d for (stored,) in sql("SELECT grades FROM rounds") for d in json.loads(stored)]


def test_asking_shows_the_move_the_values_and_the_rule_of_thumb(visitor, sql):
    dealt = visitor.deal("10S 2H 2D 9C 9S 7D")
    assert not dealt.one(".advice")
    page = visitor.submit("#ask")
    assert page.text(".advice .move") == "Hit."
    assert page.text(".bars tr") == "Hit −2.52 Stand −2.96 Surrender −5.00 Double −5.04"
    assert "31% of the time" in page.text(".advice")
    assert "rule of thumb, for beginners: stand, which would cost 0.44" in page.text(".advice")
    assert not visitor.post(*dealt.form("#moves", move="hit")).one(".advice")
    assert [(d["move"], d["chart"], d["cost"], d["was_advised"]) for d in decisions(sql)] == [
        ("hit", "hit", 0, True)
    ]


def test_a_mistake_is_named_with_its_cost_and_can_be_explained(visitor, sql):
    visitor.deal("6S 6H 5D 10C 10S", "100")
    page = visitor.play("stand")
    [decision] = decisions(sql)
    assert decision["cost"] == pytest.approx(100_00 * (0.682665 + 0.150826), abs=1)
    assert (decision["chart"], decision["was_advised"]) == ("double", False)
    assert page.text(".remark.blunder span") == (
        "Standing was a big mistake, costing 83.35 chips. "
        "Better: double. “Double 11 only against 2–10.”"
    )
    assert visitor.get(page.one("#why")["href"]).text(".advice .move") == "Double."


def test_a_right_move_that_lost_is_called_right(visitor):
    visitor.deal("10S 10H 9D KC")
    assert "Standing was right, although it lost" in visitor.play("stand").text(".remark")
    assert "Standing" not in visitor.deal().text(".remark")


@pytest.mark.parametrize(
    ("cards", "moves", "remark"),
    [
        ("9S 6H 9D 10C 2H 2D 10D 2S", "split double stand", "Standing was right."),
        ("9S 6H 9D 10C 2H 10D 8D 2S", "split double stand", "Standing was right, although it lost"),
        ("8S 7H 8D 10C 6H KD 10D", "split hit", "Hitting was right, although it lost"),
        ("AS 9H AD 9C 2S KH", "split", "Splitting was right."),
        ("10S AH 9D KC", "decline", "Declining was right, although insurance would have paid"),
    ],
)
def test_the_remark_is_about_the_hand_that_moved(visitor, cards, moves, remark):
    visitor.deal(cards)
    assert visitor.play(moves).text(".remark").startswith(remark)


def test_beating_the_chart_is_no_mistake(visitor):
    visitor.deal("4S 10H 5D 9C 7S")
    visitor.play("hit")
    assert "favour standing" in visitor.submit("#ask").text(".departure")
    assert "at least as good as the chart" in visitor.play("stand").text(".remark")


@pytest.mark.parametrize(
    ("setting", "can_ask", "comments"),
    [("off", False, False), ("request", True, False), ("always", True, True)],
)
def test_the_three_settings(visitor, sql, setting, can_ask, comments):
    form = visitor.deal("6S 6H 5D 10C 10S").form("#ask")
    assert bool(visitor.submit("#settings", coach=setting).one("#ask")) == can_ask
    assert (visitor.post(*form).status == 200) == can_ask
    assert ("mistake" in visitor.play("stand").text(".remark")) == comments
    assert len(decisions(sql)) == 1


def test_advice_does_not_depend_on_the_hole_card(app):
    def advice(hole_card):
        visitor = Visitor(app)
        visitor.deal(f"10S AH 6D {hole_card}")
        return visitor.submit("#ask").one(".advice")

    assert advice("KC") == advice("2C")
    assert "Decline." in advice("KC").text


def test_advice_uses_the_cards_of_earlier_rounds(visitor):
    visitor.sit("single")
    visitor.deal("2S 3S 4S 5S 6S 3H 5D AH 6D 9C")
    visitor.play("stand")
    visitor.deal()
    assert "favour insuring" in visitor.submit("#ask").text(".departure")


def test_classroom_tables_have_no_coach(visitor):
    visitor.sit("classroom")
    page = visitor.deal("10S 9H 6D 8C", bet=None)
    assert not page.one(".coach")
    assert visitor.submit("#moves", ask="1").status == 409


def test_a_slip_looks_different_from_a_blunder(visitor):
    visitor.deal("9S 4H 3D 9C 7S 8D")
    assert "a small mistake, costing 0.0" in visitor.play("hit").text(".remark.slip")


def test_where_the_cards_disagree_with_the_chart_only_the_charts_answer_is_in_view(visitor):
    visitor.deal("4S 10H 5D 9C 7S")
    visitor.play("hit")
    advice = visitor.submit("#ask").one(".advice")
    further = advice.select_one("details:not([open])").extract()
    assert (advice.select_one(".move").text, advice.select(".bars")) == ("Hit.", [])
    assert further.select(".bars tr") and not further.select(".chosen")
