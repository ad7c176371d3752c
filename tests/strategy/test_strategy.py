"""The chart's page and the calculator."""

from urllib.parse import urlencode

import pytest

from tests.support.visitor import Visitor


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
        ("/planner?ramp=12-1", "Put the least bet first"),
        ("/planner?bet=2&ramp=2&ramp=2&ramp=4", "Write $2 for chips, or 2u for units."),
        ("/calculator?upcard=5&hand=999xAAAA", "largest shoe"),
        ("/strategy?table=classroom", "classroom"),
        ("/strategy?table=LS&table=ENHC", "conflict"),
        ("/strategy?bet=lots", "not a bet"),
    ],
)
def test_what_cannot_be_worked_out_names_the_cause(visitor, address, cause):
    page = visitor.get(address)
    assert (page.status, cause in page.alert) == (400, True)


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
