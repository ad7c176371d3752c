import json
from urllib.parse import urlencode

import pytest

from tests.support.visitor import Visitor


def decisions(sql):
    return [d for (stored,) in sql("SELECT decisions FROM rounds") for d in json.loads(stored)]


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
        "Standing was a big mistake, costing 83.35 chips. “Double 11 against 2–10.”"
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


def test_the_strategy_page_has_a_chart_an_edge_and_cells_that_open(visitor, sql):
    page = visitor.get("/strategy?table=6D&table=H17&table=LS&bet=100")
    assert (len(page.all(".chart a")), page.text("#hard-17-A")) == (290, "Rs")
    assert "0.53%" in page.text("#edge")
    assert "42.39 chips an hour" in page.text("#edge")
    opened = Visitor(visitor.app).get("/strategy" + page.one("#hard-11-A")["href"])
    assert (opened.text(".cell .move"), len(opened.all(".bars tr"))) == ("Double.", 4)
    assert not sql("SELECT id FROM logins")


def test_the_calculator_takes_out_the_cards_already_seen(visitor):
    page = visitor.get("/calculator?hand=10+2&upcard=3&seen=4x5+4x4&table=single")
    assert "41 cards are unseen" in page.text()
    assert "favour standing" in page.text(".departure")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("/calculator?hand=A+A&upcard=A&seen=A+A&table=single", "5 aces"),
        ("/calculator?hand=9+5&upcard=2&seen=7xK&table=single", "7 kings, and the shoe has 4"),
        ("/calculator?hand=KS+5&upcard=KS&table=single", "king of spades 2 times"),
        ("/calculator?hand=8+8&upcard=8&table=single&hands=3", "5 eights"),
        ("/calculator?hand=K+Q+5&upcard=2", "bust"),
        ("/calculator?hand=K+<b>&upcard=2", "“<b>” is not a card"),
        ("/calculator?hand=K+2&upcard=", "exactly one"),
        ("/calculator?hand=&upcard=2", "two cards"),
        ("/calculator?hand=A+5&upcard=2&hands=2", "split ace"),
        ("/calculator?hand=8+5&upcard=2&hands=-1", "“-1” is not a number of hands"),
        ("/calculator?hand=8+5&upcard=2&hands=1.5", "“1.5” is not a number of hands"),
        ("/calculator?hand=8+5&upcard=2&hands=0", "0 hands"),
        ("/strategy?table=1D+PEN60", "One deck is dealt to 50% at most"),
        ("/planner?table=downtown&plays=0&shuffle=PEN80", "2 decks are dealt to 75% at most"),
        ("/planner?ramp=1-12", "is a spread"),
        ("/planner?ramp=10&ramp=10&ramp=20&ramp=40", "one unit 10 chips, and the ramp 1 1 2 4."),
        ("/calculator?upcard=5&hand=999xAAAA", "largest shoe"),
        ("/strategy?table=classroom", "classroom"),
        ("/strategy?table=LS&table=ENHC", "conflict"),
        ("/strategy?bet=lots", "not a bet"),
    ],
)
def test_what_cannot_be_worked_out_names_the_cause(visitor, address, cause):
    page = visitor.get(address)
    assert (page.status, cause in page.alert) == (400, True)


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


def test_the_calculator_leads_with_the_best_move(visitor):
    page = visitor.get("/calculator?hand=6+5&upcard=6&table=single&seen=12x10+3x9")
    assert (page.text(".move"), page.text(".bars .chosen th")) == ("Hit.", "Hit")
    assert "The chart says double" in page.text(".further")


def test_the_calculator_takes_out_the_other_split_hands_and_shows_no_card_twice(visitor):
    page = visitor.get("/calculator?hand=8+8&upcard=8&table=single&hands=2")
    assert "48 cards are unseen" in page.text()
    assert len(set(page.cards(".matchup").split())) == 3


def test_the_charts_address_names_its_rules_and_uniform_rows_are_merged(visitor):
    visitor.sit("2D H17 DAS LS")
    page = visitor.get("/strategy")
    address = "?table=2D+H17+DAS+LS&bet=10"
    assert page.one("#share")["href"] == page.one("[data-address]")["data-address"] == address
    assert page.one(".tabs [aria-current]")["href"] == "/strategy?table=2D+H17+DAS+LS"
    assert {"5–8", "17", "18+", "A,9+"} < {heading.text for heading in page.all("tbody th")}


@pytest.mark.parametrize("table", ["strip", "european", "single", "2D+H17+LS+PEN60"])
def test_the_charts_menus_as_drawn_ask_for_the_same_chart(visitor, table):
    page = visitor.get(f"/strategy?table={table}")
    tokens = [("table", option["value"]) for option in page.all("#rules [selected]")]
    assert visitor.get(f"/strategy?{urlencode(tokens)}").text(".lead") == page.text(".lead")


@pytest.mark.parametrize("upcard", ["a king", "dealer has a six", "an ace", "a 6."])
def test_an_upcard_may_have_its_article(visitor, upcard):
    assert visitor.get(f"/calculator?hand=10+6&upcard={upcard}").one("#answer")
