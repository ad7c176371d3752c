"""The daily ten."""

import random
import time
from datetime import UTC, datetime

import pytest

from tests.support import on_both_databases
from tests.support.challenges import (
    by_the_chart,
    cost,
    in_play,
    make_challenge,
    play,
    play_daily,
    standing,
)
from tests.support.visitor import Page, Visitor
from webapp import create_app

MONDAY_NOON = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()


@pytest.fixture(autouse=True)
def _on_a_monday(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: MONDAY_NOON)


def test_looking_stores_nothing_and_shows_no_card_of_the_ten(visitor, sql):
    page = visitor.get("/daily")
    assert (bool(page.one("form#start")), page.one(".hand")) == (True, None)
    assert not sql("SELECT 1 FROM challenges") + sql("SELECT 1 FROM players")


@on_both_databases
def test_everyone_gets_the_same_hands_however_they_play_and_on_any_worker(visitor, make_app):
    dealt = play_daily(visitor)
    assert len(set(dealt)) == 10
    assert play_daily(Visitor(make_app()), by_the_chart("strip")) == dealt


def test_the_source_and_the_date_do_not_give_the_hands(tmp_path, visitor):
    other_site = create_app({"DATABASE_URL": f"sqlite:///{tmp_path / 'other.sqlite3'}"})
    tens = []
    for player in (visitor, Visitor(other_site)):
        random.seed(0)
        tens.append(play_daily(player, hands=3))
    other_site.extensions["database"].engine.dispose()
    assert tens[0] != tens[1]


def test_the_table_changes_each_day_and_the_page_says_how_its_rules_differ(visitor, wait):
    panels = []
    for _ in range(7):
        panels.append(visitor.get("/daily").text("#rules > :not(details)"))
        wait(days=1)
    assert len(set(panels)) == 6
    assert panels[1] == (
        "Today’s table: Downtown Unlike our usual table, The Strip:"
        "2 decks Dealer hits soft 17 No surrender"
    )
    assert "hits a soft 17" in Visitor(visitor.app).get(make_challenge(visitor, "downtown")).text(
        "#rules details"
    )
    visitor.sit("european")
    assert visitor.get("/daily").text("#rules .phrase") == (
        "Double on any two cards Split to 4 hands Late surrender Dealer peeks"
    )


def test_the_chart_scores_nothing_and_wins_what_the_chart_wins(visitor):
    play_daily(visitor, by_the_chart("strip"))
    page = visitor.page
    score = page.one("#score")
    assert (score["data-cost"], page.text("h1")) == ("0.00", "10 of 10 right: perfect")
    assert score["data-net"] == score["data-chart-net"]
    assert len(page.all("#hands > li")) == len(page.all("#hands .rule")) == 10


def test_the_score_is_what_the_advice_says_the_mistakes_cost(app, visitor, api):
    costs, nets = [], []

    def stand_and_note_the_cost(page):
        if "stand" in page.legal:
            hand, upcard = in_play(page)
            question = {"hand": list(map(str, hand)), "upcard": str(upcard)}
            advice = api.call("POST", "/advice", question).json
            costs.append(max(advice["values"][advice["chart"]] - advice["values"]["STAND"], 0))
        return standing(page)

    visitor.get("/daily")
    visitor.submit("#start")
    for _ in range(10):
        while visitor.page.legal:
            visitor.submit("#moves", move=stand_and_note_the_cost(visitor.page))
        nets.append(float(visitor.page.one("#outcome")["data-net"]))
        page = visitor.submit("#next")
    assert cost(page) == pytest.approx(100 * sum(costs), abs=0.006)
    assert float(page.one("#score")["data-net"]) == sum(nets)
    assert [bool(each.select(".wrong")) for each in page.all("#hands > li")] == list(
        map(bool, costs)
    )
    by_the_book = Visitor(app)
    play_daily(by_the_book, by_the_chart("strip"))
    assert page.one("#score")["data-chart-net"] == by_the_book.page.one("#score")["data-net"]


def test_nothing_advises_until_the_end_and_then_the_mistakes_are_drilled(visitor, sql):
    visitor.get("/daily")
    page = visitor.submit("#start")
    while "See your score" not in page.text("#next"):
        assert not sql("SELECT 1 FROM topics")
        if page.legal:
            assert page.cards("#dealer").split()[1] == "hidden"
        page = (
            visitor.submit("#moves", move=standing(page)) if page.legal else visitor.submit("#next")
        )
        assert not page.all("#ask, .advice, .rule, .right, .wrong, [data-cost]")
    visitor.submit("#next")
    missed = len(visitor.page.all("#hands summary .wrong"))
    assert visitor.get("/drills").text("#due").startswith(f"{missed} hands to practise again")


def test_it_touches_no_chips_ranking_or_open_round(visitor, sql):
    table = visitor.deal("10S 9H 10D 8C")
    query = "SELECT game, purse, round, step, wins, losses, pushes, accuracy, totals FROM players"
    before = sql(query)
    play_daily(visitor)
    assert visitor.get("/leaderboard?kind=accuracy").text("#my-position").endswith("made 0.")
    assert (sql(query), sql("SELECT 1 FROM rounds")) == (before, [])
    assert visitor.post(*table.form("#moves", move="stand")).chips == "1010.00"


@on_both_databases
def test_no_old_form_tab_or_device_gives_a_second_try(app, visitor):
    visitor.get("/profile")
    visitor.submit("#add-password", name="Ada", password="correct horse")
    start = visitor.get("/daily").form("#start")
    first_move = visitor.submit("#start").form("#moves", move=standing(visitor.page))
    play(visitor, hands=2)
    third = visitor.page.cards(".hand")
    assert visitor.post(*start).cards(".hand") == third
    assert "out of date" in visitor.post(*first_move).notice
    phone = Visitor(app)
    phone.get("/profile")
    phone.submit("#sign-in", name="Ada", password="correct horse")
    assert phone.get("/daily").cards(".hand") == third
    play(phone)
    for page in (visitor.post(*start), visitor.post(*first_move), visitor.get("/daily")):
        assert (cost(page), page.one("#start")) == (cost(phone.page), None)


def test_a_hand_cannot_be_skipped_or_played_illegally(visitor):
    visitor.get("/daily")
    before = visitor.submit("#start").cards(".hand")
    for fields, status in (({}, 409), ({"move": "ace_1"}, 409), ({"move": "fold"}, 400)):
        page = visitor.submit("#moves", **fields)
        assert (page.status, bool(page.alert), page.cards(".hand")) == (status, True, before)


def test_a_post_can_ask_for_the_next_page_at_once(visitor):
    prefer = {"Prefer": "return=representation"}
    page = visitor.get("/daily")
    while not page.one("#score"):
        form = page.form("#start, form#moves, form#next")
        fields = form[1] | ({"move": standing(page)} if page.legal else {})
        status, headers, text = visitor.request("POST", form[0], fields, prefer)
        assert (status, headers["Content-Location"]) == (200, "/daily")
        page = Page(status, text)


def test_midnight_in_the_middle_loses_nothing(app, visitor, wait):
    whole = play_daily(Visitor(app))
    wait(hours=11, minutes=59)
    dealt = play_daily(visitor, hands=4)
    wait(minutes=2)
    assert visitor.get("/").text("#left-off") == "Finish yesterday’s ten"
    assert visitor.get("/daily").text("h1") == "Yesterday’s ten"
    assert dealt + play(visitor) == whole
    assert "Monday 4 January" in visitor.page.text("#score")
    assert "One other has finished, and did just as well" in visitor.page.text("#others")
    assert "A new day has begun" in visitor.page.text()
    assert play_daily(visitor) != whole
    assert visitor.page.text("#streak") == "2 days"


def test_an_older_ten_can_no_longer_be_finished_into_a_streak(visitor, wait):
    play_daily(visitor, hands=9)
    move = visitor.page.form("#moves", move=standing(visitor.page))
    wait(days=2)
    assert visitor.request("POST", *move)[1]["Location"] == "/daily/2027-01-04"
    page = visitor.get_through("/daily/2027-01-04")
    assert ("out of date" in page.notice, bool(page.one("#start"))) == (True, True)


def test_a_start_from_before_midnight_shows_the_new_days_rules_first(visitor, wait, sql):
    visitor.get("/daily")
    wait(hours=13)
    page = visitor.submit("#start")
    assert ("new day" in page.notice, page.text("#rules h2")) == (True, "Today’s table: Downtown")
    assert not sql("SELECT 1 FROM attempts")


@pytest.mark.parametrize("day", ["2027-01-03", "2027-01-04", "2027-01-05"])
def test_a_days_address_begins_nothing(app, visitor, day):
    play_daily(Visitor(app), hands=1)
    assert visitor.request("GET", f"/daily/{day}")[1]["Location"] == "/daily"
    _, fields = visitor.get("/daily").form("#start", step=1, move="stand")
    assert visitor.request("POST", f"/daily/{day}", fields)[0] == 303
    assert visitor.get("/daily").one("#start")
    assert visitor.get("/daily/someday").status == 404


@on_both_databases
def test_a_streak_lasts_until_a_whole_day_is_missed(visitor, wait):
    for _ in range(2):
        play_daily(visitor)
        wait(days=1)
    assert visitor.get("/daily").text("#streak") == "streak of 2 days"
    assert "streak of 2 days" in visitor.get("/").text("#today")
    wait(days=1)
    assert not visitor.get("/daily").one("#streak")
    play_daily(visitor)
    assert visitor.page.text(".figures dd") == "1 day 2 days 12 hours"


@on_both_databases
def test_the_days_other_players_are_those_who_finished(app, visitor):
    play_daily(visitor)
    assert "first to finish" in visitor.page.text("#others")
    for choose, hands in [(by_the_chart("strip"), 10)] * 3 + [(standing, 10), (standing, 9)]:
        play_daily(Visitor(app), choose, hands)
    page = visitor.get("/daily")
    assert page.text("#others h2 + p") == (
        "You did better than none of the 4 others, and just as well as 1."
    )
    bars = [int(bar.small.contents[0]) for bar in page.all(".spread li")]
    band = sum(cost(page) >= low for low in (0.01, 10, 25, 50, 100, 200))
    assert (bars[0], bars[band], sum(bars)) == (3, 2, 5)
    assert page.all(".spread li")[band]["class"] == ["me"]
    for hand in page.all("#hands summary"):
        assert ("75% of others" if hand.select(".wrong") else "100% of others") in hand.text


def test_what_is_shared_names_no_card_and_no_move(visitor):
    play_daily(visitor)
    page = visitor.page
    title, *rows, summary, address = page.one("#share")["data-share"].split("\n")
    squares = [
        "🟩" if "right" in square["class"] else "❌" for square in page.all("#score .grid i")
    ]
    assert rows == ["".join(squares[:5]), "".join(squares[5:])]
    assert (title, address) == ("Upcard’s daily ten, Monday 4 January", "http://localhost/daily")
    assert summary.startswith(f"{squares.count('🟩')} of 10 right. Mistakes cost ")


def in_zone(visitor, zone):
    visitor.client.set_cookie("zone", zone)
    return visitor


@on_both_databases
def test_the_day_is_the_players_own(visitor, wait):
    in_zone(visitor, "America/Los_Angeles")
    for hours, day in ((11, "Monday"), (26, "Tuesday")):  # At 15:00, and then at 17:00.
        wait(hours=hours)
        assert visitor.get("/daily").text(".kicker").startswith(day)
        play_daily(visitor)
    assert visitor.page.text(".figures dd") == "2 days 7 hours"


def test_one_date_has_one_ten_in_every_zone(app, visitor, wait):
    first = play_daily(in_zone(visitor, "Pacific/Auckland"), hands=2)
    wait(hours=24)
    assert play_daily(in_zone(Visitor(app), "America/Los_Angeles"), hands=2) == first


@pytest.mark.parametrize(("zone", "hour"), [("Pacific/Auckland", 20), ("America/Los_Angeles", 25)])
def test_a_streak_that_was_kept_by_utc_holds_by_the_players_own_clock(visitor, wait, zone, hour):
    """At that hour the two calendars are a day apart."""
    wait(hours=hour - 12)
    for _ in range(2):
        play_daily(visitor)
        wait(days=1)
    assert "2 days" in in_zone(visitor, zone).get("/daily").text("#streak")
    if not visitor.page.one("#start"):
        wait(days=1)
    play_daily(visitor)
    assert visitor.page.text("#streak") == "3 days"
    wait(days=2)
    assert not visitor.get("/daily").one("#streak")
