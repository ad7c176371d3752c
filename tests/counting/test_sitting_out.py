"""A counter who watches rounds, and who takes a second box."""

import pytest
from click.testing import CliRunner

from tests.support import on_both_databases
from tests.support.counting import count
from webapp.cli import main

# The neighbour hits to 12 against a 2, and so on: seven low cards and a seven, for a count of +3.
LOW_ROUND = "2S 5H 3S 3H 2D 5S 2H 7H"
STOOD = "10S 10H 10D 9C 10C 9D 9H 8C"


def watch(visitor):
    visitor.get("/table")
    return visitor.submit("#bet", watch="1")


def after_watching(visitor, ramp="0 0 1 2x4"):
    visitor.app.config["STACKED_CARDS"] = f"{LOW_ROUND} {STOOD}"
    count(visitor, ramp=ramp)
    return watch(visitor)


def test_a_watched_round_takes_cards_and_no_chips_and_is_in_no_statistic(visitor, sql):
    page = after_watching(visitor)
    assert (page.cards(".neighbour"), page.cards(".hand")) == ("2S 3S 2D 5S", "")
    assert (page.text("#watched"), page.one("#outcome")) == ("You watched The dealer has 17.", None)
    assert (page.chips, page.remaining) == ("1000.00", 96)
    assert page.text("#bet-remark") == "True count 0: sitting out was right."
    assert sql("SELECT wins + losses + pushes FROM players") == [(0,)]
    assert "No rounds yet" in visitor.get("/history").text()


def test_a_second_tap_watches_no_second_round(visitor):
    count(visitor, ramp="0 1")
    form = visitor.page.form("#bet", watch="1")
    assert visitor.post(*form).remaining == visitor.post(*form).remaining < 104


def test_with_no_neighbour_there_is_nothing_to_watch(visitor):
    assert not visitor.sit("strip").one("[name=watch]")
    page = watch(visitor)
    assert (page.status, page.remaining, "nobody to watch" in page.alert) == (409, 312, True)


@pytest.mark.parametrize(
    ("fields", "remark"),
    [
        ({"bet": "20", "boxes": "2"}, "your bet of 2x20 was right."),
        ({"bet": "2 x 20"}, "your bet of 2x20 was right."),
        ({"bet": "40"}, "your ramp bets 2x20, so 40 was a mistake."),
        ({"bet": "20"}, "your ramp bets 2x20, so 20 was a mistake."),
        ({"watch": "1"}, "your ramp bets 2x20, so sitting out was a mistake."),
    ],
)
def test_coming_in_is_graded_with_its_boxes(visitor, fields, remark):
    after_watching(visitor)
    assert visitor.submit("#bet", **fields).text("#bet-remark") == f"True count +3: {remark}"


def test_three_boxes_are_not_the_one_that_the_ramp_bets(visitor):
    count(visitor, ramp="1 2")
    remark = visitor.deal(STOOD, "5", boxes="3").text("#bet-remark")
    assert remark == "True count 0: your ramp bets 5 on one box, so 3x5 was a mistake."


def test_coming_in_too_soon_is_a_miss_unless_there_is_nobody_to_watch(visitor):
    count(visitor, ramp="0 0 4")
    assert "your ramp sits out, so 5 was a mistake" in visitor.deal(STOOD, "5").text("#bet-remark")
    visitor.finish()
    visitor.submit("#settings", neighbours="0")
    assert "your bet of 5 was right" in visitor.deal(bet="5").text("#bet-remark")


@on_both_databases
@pytest.mark.parametrize("played", [(), (1, 3)])
def test_the_count_check_the_report_and_the_fairness_check_follow_watched_rounds(visitor, played):
    page, rounds = count(visitor, ramp="0 0 1", plays="0"), 0
    while not page.one("#shoe-report"):
        assert bool(page.one("#count-check")) == (rounds in (5, 10, 15, 20))
        visitor.submit("#bet", **({"bet": "5"} if rounds in played else {"watch": "1"}))
        page, rounds = visitor.finish(), rounds + 1
    story = visitor.get("/count/shoe").text(".story")
    assert f"in {rounds} rounds" in story
    assert f"You sat out {rounds - len(played)} of them" in story
    assert "dealt cards match" in visitor.get("/fair").text(".shoe .up")


def test_the_fairness_check_notices_a_missing_watched_round(visitor, sql):
    count(visitor, ramp="0 1")
    for _ in range(3):
        watch(visitor)
    sql("DELETE FROM watched_rounds WHERE number = 2")
    visitor.get("/fair")
    assert visitor.submit("#retire").text(".shoe .down") == "The dealt cards do not match"


def test_the_table_is_chosen_on_the_counter_s_page(visitor):
    visitor.get("/count")
    page = visitor.submit("#table", table="downtown")
    assert "at Downtown" in page.text("#edge")
    assert visitor.get("/table").text("h1") == "Downtown"


@pytest.mark.parametrize("table", ["single", "simple"])
def test_a_ramp_that_a_small_table_has_no_room_for_still_opens_the_page(visitor, table):
    count(visitor, "strip", ramp="0 1 2x4")
    visitor.sit(table)
    assert visitor.get("/count").status == 200


def test_a_spread_in_chips_is_taken_to_the_table_and_a_wrong_box_is_marked(visitor):
    assert "bets of 25 to 300 chips" in count(visitor, ramp=["$25-$300", "2"]).text(".remark")
    page = count(visitor, ramp=["1", "2", "lots", "8"])
    assert [box["value"] for box in page.all("[aria-invalid]")] == ["lots"]
    assert page.one("form #alert")


def test_the_coach_names_the_bet_that_it_will_grade(visitor):
    count(visitor, ramp="2x2 2x4", bet="400")
    assert "Bet 2x500" in visitor.page.text("#count")
    assert "was right" in visitor.submit("#bet", bet="2x500").text("#bet-remark")


def test_the_review_knows_at_once_of_a_bet_that_was_missed_by_watching(visitor):
    after_watching(visitor, ramp="0 1")
    visitor.deal(bet="5")
    visitor.finish()
    page = visitor.get("/review")
    assert "Without your raised bets you would break even" in page.text(".story")
    assert "You got 0 bets" in page.text("#counting")
    count(visitor, ramp="1 2", neighbours=1)
    assert "sitting out was a mistake" in watch(visitor).text("#bet-remark")
    assert "You got 1 bet " in visitor.get("/review").text("#counting")


def test_a_rehearsal_that_never_bets_has_no_luck_to_show(visitor):
    visitor.get("/planner?ramp=0+0+1+4&bankroll=5000")
    visitor.submit("#rehearse")
    visitor.submit("#next")
    page = visitor.submit("#next", leave="1")
    assert "You only watched" in page.text("#report .story")
    assert "luck" not in page.text("#report")
    hooks = [page.one("#report")[f"data-{name}"] for name in ("net", "expected", "cost", "luck")]
    assert hooks == ["0.00"] * 4


def test_a_plan_says_why_one_deck_cannot_seat_its_ramp(visitor):
    alert = visitor.get("/planner?table=single&ramp=0+1+2x4").alert
    assert "room for 2 boxes. This ramp takes 2, and other players 1" in alert


@pytest.mark.parametrize(
    ("table", "ramp"), [("macau", "0 1"), ("strip CSM", "0 1 2x4"), ("8D PEN50", "0 " * 12 + "1")]
)
def test_a_ramp_that_would_only_watch_is_told_so(visitor, api, table, ramp):
    page = visitor.get(f"/planner?table={table}&ramp={ramp}")
    assert (page.status, "you would only watch" in page.alert) == (400, True)
    visitor.get("/planner?hours=4")
    assert "you would only watch" in visitor.submit("#rehearse", table=table, ramp=ramp).alert
    units = [int(entry[-1]) for entry in ramp.split()]
    trip = {"bankroll": 500, "bet": 5, "rounds": 100, "neighbours": 1}
    answer = api.call("POST", "/plan", trip | {"table": table, "ramp": units})
    assert (answer.status_code, "you would only watch" in answer.text) == (400, True)
    options = ["--bankroll=500", "--bet=5", "--hours=1", "--neighbours=1"]
    printed = CliRunner().invoke(main, ["plan", *options, "--table", table, "--ramp", ramp]).output
    assert "would only watch" in " ".join(printed.split())
    count(visitor, table, ramp=ramp)
    assert "you would only watch" in visitor.get("/count").text("#edge")


def test_the_coach_states_the_ramp_that_the_table_has_room_for(visitor):
    assert "bets of 5 to 2x20 chips" in count(visitor, "strip", ramp="0 1 2x4").text(".remark")
    assert "bets of 5 to 20 chips" in count(visitor, "single", ramp="0 1 2x4").text(".remark")


def test_a_shoe_that_was_only_watched_is_among_the_reports_and_is_checked(visitor):
    count(visitor, ramp="0 0 1", plays="0")
    for first in ({"watch": "1"}, {"bet": "5"}, {"watch": "1"}, {"watch": "1"}, {"bet": "5"}):
        visitor.submit("#bet", **first)
        while not visitor.finish().one("#shoe-report"):
            visitor.submit("#bet", watch="1")
    pages = [visitor.get("/count/shoe")]
    while link := pages[-1].one("[rel=prev]"):
        pages.append(visitor.get(link["href"]))
    assert len(pages) == 5
    checked = visitor.get("/fair").all(".shoe .facts")
    assert ["that you watched" in each.text for each in checked] == [True] * 5


def test_the_forecast_is_for_the_ramp_that_is_graded(visitor):
    count(visitor, "strip", ramp="$100 2x$75 2x$150 2x$300")
    page = visitor.get("/count")
    assert "Betting 100 to 2x300 at" in page.text("#edge")
    assert "bet=75&" in page.one("#path a[href^='/planner']")["href"]
