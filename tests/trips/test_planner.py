"""The planner's page, the rehearsal, and the review's word on luck."""

import pytest

from tests.support import on_both_databases
from tests.support.visitor import Visitor

# The player stands on 16 against a 6 (right) or on 11 (wrong), and the dealer makes 21.
LOSES = "10S 6H 6D 10C 5D"
LOSES_BADLY = "6S 6H 5D 10C 5C"


def broke(page):
    return float(page.one("#forecast")["data-broke"])


def rehearse(visitor, cards, **fields):
    visitor.app.config["STACKED_CARDS"] = cards
    visitor.get("/planner?hours=4")
    return visitor.submit("#rehearse", **{"neighbours": "0"} | fields)


def test_the_page_leads_with_the_chance_of_lasting(visitor, sql):
    page = visitor.get("/planner?hours=4")
    assert page.text(".story").startswith("The chance that 500 chips last 4 hours is 88%")
    assert page.text(".story").endswith("between losing everything and winning 488 chips.")
    assert "About 1 trip in 9 ends broke" in page.text("#forecast")
    assert 1 / broke(page) == pytest.approx(9, abs=0.5)
    assert 1 / broke(visitor.get("/planner?table=six-five")) == pytest.approx(6, abs=0.5)
    assert page.text().count("No betting system") == 1
    assert sql("SELECT * FROM players") == []


def test_the_page_and_the_api_give_one_answer(visitor, api):
    page = visitor.get("/planner?table=downtown&bankroll=$1,000&bet=25&hours=2,5&neighbours=1")
    body = {"table": "downtown", "bankroll": 1000, "bet": 25, "rounds": 350}
    trip = api.call("POST", "/plan", body).json["trip"]
    assert broke(page) == pytest.approx(trip["broke"], abs=5e-5)
    assert page.text("#ahead").startswith(f"{trip['ahead']:.0%}")


@pytest.mark.parametrize("ramp", ["", "&plays=0"])
def test_typed_rules_are_read_back_in_words(visitor, ramp):
    page = visitor.get(f"/planner?rules=8d+h17+surrender{ramp}")
    said = "8 decks Blackjack pays 3 to 2 Dealer hits soft 17 Late surrender"
    assert page.text("#rules") == said
    assert "H17" not in page.text("#forecast")


def test_a_crowd_sets_the_pace_even_where_our_table_has_no_room(visitor):
    assert "for 240 rounds" in visitor.get("/planner?table=single&neighbours=4").text("#forecast")


def test_rules_that_favour_the_player_are_not_called_a_loss(visitor):
    page = visitor.get("/planner?rules=1D+S17+DAS+OBO+ES+RSA+HSA")
    assert "give you an edge" in page.text("#honest")
    assert "Average gain" in page.text("#forecast")


def test_each_change_leads_to_the_plan_that_it_promised(visitor):
    rows = visitor.get("/planner?table=six-five").all("#changes tr:has(a)")
    assert len(rows) == 3
    for row in rows:
        assert f"is {row.td.text}." in visitor.get(row.a["href"]).text(".story")


@pytest.mark.parametrize(
    ("query", "field", "says"),
    [
        ("hours=126", "hours", "plan up to 125 hours"),
        ("hours=0", "hours", "too short"),
        ("hours=", "hours", "Enter the hours"),
        ("bankroll=10", "bankroll", "do not cover one bet of 15"),
        ("bankroll=1.000", "bankroll", "unclear"),
        ("bet=<b>", "bet", "“<b>” is not a bet"),
        ("table=classroom", "table", "classroom"),
        ("rules=9+decks", "rules", "decks"),
        ("neighbours=9", "neighbours", "0 to 4"),
        ("mistakes=-1", "mistakes", "percentage"),
    ],
)
def test_a_refusal_names_its_field_and_keeps_what_was_typed(visitor, query, field, says):
    page = visitor.get(f"/planner?{query}&bet=15")
    assert (page.status, page.one("[aria-invalid]")["name"]) == (400, field)
    assert says in page.alert
    shown = page.one(f"input[name={field}], select[name={field}] [selected]")
    assert shown["value"] == query.split("=")[1].replace("+", " ")


def test_a_player_s_own_mistakes_count_and_travel_with_the_address(app, visitor):
    perfect = broke(visitor.get("/planner?hours=4"))
    while not visitor.get("/planner?hours=4").one("#own-cost"):
        for _ in range(55):
            visitor.deal()
            visitor.finish()
    page = visitor.page
    assert "with your own mistakes" in page.text("#forecast")
    assert broke(page) > perfect + 0.3
    assert "No mistakes 88%" in " ".join(page.one("#changes").stripped_strings)
    assert broke(Visitor(app).get(page.one("#share")["href"])) == broke(page)
    assert visitor.submit(".practise").one("#question")


@on_both_databases
def test_a_rehearsal_leaves_the_table_alone_and_ends_in_the_forecast(visitor, sql):
    table = visitor.deal("10S 9H 7D 8C").table
    rehearse(visitor, f"{LOSES} {LOSES_BADLY}", hours="0.01")
    visitor.submit("#next")
    assert visitor.play("stand").chips == "485.00"
    visitor.submit("#next")
    assert "mistake" not in visitor.play("stand").text()
    page = visitor.submit("#next")
    report = {
        name[5:]: float(value)
        for name, value in page.one("#report").attrs.items()
        if name.startswith("data-")
    }
    assert (report["net"], report["expected"]) == (-30, -0.11)
    assert report["cost"] > 10
    assert report["luck"] == pytest.approx(-30 + 0.11 + report["cost"])
    assert "lost 30 chips. That is worse than" in page.text(".story")
    assert "1 mistake in 2 decisions" in page.text()
    assert visitor.get("/table").table == table
    assert sql("SELECT count(*) FROM rounds") == [(0,)]
    assert "1 hand to practise again" in visitor.get("/drills").text("#due")


def test_a_double_is_covered_and_less_than_a_bet_is_broke(visitor):
    rehearse(visitor, "6S 6H 5D 10C 2C 5C", bankroll="20")
    visitor.submit("#next")
    page = visitor.play("double")
    assert "cannot cover another bet" in page.text("#next")
    action, fields = page.form("#next")
    assert visitor.post(action, {k: v for k, v in fields.items() if k != "leave"}).status == 409
    assert "broke in round 1 of 800" in visitor.post(action, fields).text(".story")


def test_neighbours_sit_at_a_rehearsal_as_far_as_there_is_room(visitor):
    rehearse(visitor, "10S 10H 6C 10D 7D 10C", table="single", neighbours="4")
    assert len(visitor.submit("#next").all(".neighbour")) == 1


def test_repeated_forms_lose_and_repeat_nothing(visitor):
    rehearse(visitor, LOSES)
    deal = visitor.page.form("#next")
    visitor.post(*deal)
    assert "sent twice" in visitor.post(*deal).notice
    assert visitor.submit("#moves", leave="1").status == 409
    visitor.play("stand")
    assert "Continue from round 2" in visitor.get("/planner?neighbours=0").text("#carry-on")
    assert visitor.submit("#carry-on").chips == "485.00"
    story = visitor.submit("#next", leave="1").text(".story")
    # The rounds that lose just as much are no better.
    assert "In 1 round you lost 15 chips. That is worse than 55%" in story


def test_the_way_back_to_the_plan_keeps_its_mistakes(visitor):
    plan = rehearse(visitor, "", mistakes="thumb").one(".corners a")["href"]
    assert "rule of thumb" in visitor.get(plan).text("#forecast")


def test_leaving_before_the_first_round_goes_back_to_the_plan(visitor):
    rehearse(visitor, "", bankroll="9" * 30)
    status, headers, _ = visitor.request("POST", *visitor.page.form("#next", leave="1"))
    assert (status, visitor.get_through(headers["Location"]).status) == (303, 200)
    assert visitor.page.one("[name=bankroll]")["value"] == "9" * 30


def test_the_review_says_how_unusual_luck_was(visitor):
    visitor.deal(" ".join(["10S 6H 6D 10C 5D", "KS 6C 6S QC 5H"] * 5))
    visitor.play("stand")
    assert not visitor.get("/review").one("#luck")
    for _ in range(9):
        visitor.deal()
        visitor.play("stand")
    # Ten bets of 10 swing by 10 × 1.14 × √10 = 36 chips, and 100 is 2.8 times that.
    luck = visitor.get("/review").text("#luck")
    assert "unusually bad. About 1 run in 3" in luck
    assert "up to 59 chips" in luck


def test_the_planner_offers_no_round_beyond_a_rehearsal_s_last(visitor):
    plan = "/planner?neighbours=0&hours=0.01"
    rehearse(visitor, "AS 9H KD 8C " * 2, hours="0.01")
    for label in ("Continue from round 2", "Back to your last round"):
        visitor.submit("#next")
        assert visitor.get(plan).text("#carry-on") == label
        visitor.submit("#carry-on")


def test_an_older_page_does_not_replace_a_rehearsal_without_a_word(visitor):
    older = visitor.get("/planner?hours=2").form("#rehearse")
    rehearse(visitor, "AS 9H KD 8C", hours="1")
    visitor.submit("#next")
    assert "You have a rehearsal already" in visitor.post(*older).notice
    assert visitor.another_tab().get("/planner/rehearsal").chips == "522.50"
    tick = visitor.page.one("#rehearse [name=replaces][required]")["value"]
    assert "Round 1 of 160" in visitor.submit("#rehearse", replaces=tick).text("#clock")


def test_a_rehearsal_that_was_ended_early_goes_on(visitor):
    rehearse(visitor, "AS 9H KD 8C")
    visitor.submit("#next")
    assert visitor.submit("#next", leave="1").one("#report")
    assert visitor.submit("#carry-on").chips == "522.50"


def test_one_tap_does_not_erase_a_finished_rehearsal(visitor):
    rehearse(visitor, "AS 9H KD 8C", hours="0.005")
    visitor.submit("#next")
    assert not visitor.submit("#next").one("#carry-on")
    assert "rehearsal already" in visitor.submit("#rehearse").notice
    assert visitor.get("/planner/rehearsal").one("#report")["data-net"] == "22.50"


def test_a_long_rehearsal_s_picture_keeps_its_best_round(visitor):
    rehearse(visitor, f"AS 9H KD 8C {LOSES}")
    visitor.submit("#next")
    visitor.submit("#next")
    visitor.play("stand")
    points = visitor.submit("#next", leave="1").one("polyline.actual")["points"].split()
    assert min(points, key=lambda point: float(point.split(",")[1])).startswith("50.0,")


def test_a_rehearsal_s_mistakes_are_drilled_at_its_own_table(visitor):
    rehearse(visitor, LOSES_BADLY, table="european")
    visitor.submit("#next")
    visitor.play("stand")
    visitor.submit("#next", leave="1")
    assert visitor.submit(".practise").one("#question")["data-table"] == "european"
