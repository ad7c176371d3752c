"""The home page and the profile, for a newcomer and for one who comes back."""

import pytest

from tests.support.challenges import by_the_chart, make_challenge, play_daily, take_up
from tests.support.learning import answer_right
from tests.support.visitor import Visitor
from webapp.analysis.strategy import charts
from webapp.site import limits


def left_off(visitor):
    page = visitor.get("/")
    return page.text("#left-off"), page.text(".hero .lead"), page.one("#left-off")["href"]


def test_a_newcomer_hears_of_the_coach_and_is_offered_play_first(visitor):
    page = visitor.get("/")
    assert "coach" in page.text(".hero .lead")
    assert [link["href"] for link in page.all(".hero a, .errand a")] == [
        "/table",
        "/friends",
        "/match",
        "/daily",
        "/learn",
        "/count",
    ]
    assert not page.all("#left-off, #due, details[open]")
    assert all(page.one(f"details {part}") for part in ("form#sit", "[value=classroom]"))


def test_a_fold_opens_for_a_refusal_and_for_the_players_own_table(visitor):
    assert visitor.sit("2D H18").one("details[open] #sit [role=alert]")
    for table, fold in (("2D", "own"), ("classroom", "classroom")):
        visitor.sit(table)
        assert [each["id"] for each in visitor.get("/").all("details[open]")] == [fold]


def test_one_who_returns_goes_on_with_the_last_thing_that_they_did(visitor, wait):
    visitor.deal("AS 9H KD 8C 10S 9D 10D 8H")
    assert left_off(visitor) == ("Back to the table", "The Strip · 1,015 chips", "/table")
    assert visitor.page.text("h1") == "Welcome back"
    for path, form, expected in [
        ("/learn/doubling", "#start", ("Finish the lesson", "Doubling", "/learn/hand")),
        (
            "/drills",
            "#drill",
            ("Finish your drill", "Hand 1 of 20", "/drills/strategy?subject=chart"),
        ),
        ("/learn/exam", "#start", ("Finish the exam", "Hand 1 of 40", "/learn/exam")),
        ("/count/tray", "#start", ("Finish your drill", "Judge the discard tray", "/count/tray")),
        ("/daily", "#start", ("Finish today’s ten", "Hand 1 of 10", "/daily")),
        (
            "/planner?hours=4",
            "#rehearse",
            ("Back to your rehearsal", "0 of 320 rounds played", "/planner/rehearsal"),
        ),
    ]:
        wait(minutes=1)
        visitor.get(path)
        visitor.submit(form)
        assert left_off(visitor) == expected
    assert visitor.page.one("#due a")["href"] == "/drills/strategy?subject=chart"
    wait(minutes=1)
    visitor.sit("strip")
    assert left_off(visitor)[0] == "Back to the table"
    visitor.deal()
    assert left_off(visitor)[0] == "Finish your hand"
    assert visitor.page.cards(".hero") == "10S 10D"


def test_it_shows_todays_ten_and_what_is_due(visitor, wait):
    visitor.deal("10S 9H 2D 8C")
    visitor.play("stand")
    page = visitor.get("/")
    assert page.text("#due p") == "1 hand to practise again."
    assert page.one("#today a")["href"] == "/daily"
    assert (
        visitor.submit("[action='/drills']", kind="all").one("#question")["data-hand"] == "10S 2D"
    )
    answer_right(visitor)
    assert visitor.get("/").text("#due p") == "Finish your drill."
    play_daily(visitor)
    right = len(visitor.page.all("#score .right"))
    assert f"You got {right} of 10 right. Your streak is 1 day." in visitor.get("/").text("#today")


def test_a_counter_sees_their_steps_and_the_count_plays_that_are_due(visitor):
    visitor.get("/count")
    visitor.submit("#drill", kind="plays")
    while not visitor.page.one("#score"):
        enabled = [button["value"] for button in visitor.page.all("#answer button[value]:enabled")]
        visitor.submit("#answer", **({"move": enabled[0]} if enabled else {}))
    assert left_off(visitor) == ("Practise counting", "0 of 8 steps passed", "/count#path")
    assert visitor.page.text("#due p").endswith("count plays to practise again.")
    assert visitor.page.one("#due button")["value"] == "plays"
    assert "Counting Steps passed 0 of 8" in visitor.get("/profile").text("#progress")


def test_a_challenge_can_be_made_even_while_the_daily_ten_is_on_the_felt(visitor):
    play_daily(visitor, hands=1)
    visitor.get(visitor.get("/friends").one(".links-list a")["href"])
    assert visitor.submit("#challenge").text("h1") == "Your challenge is ready"


def test_it_says_when_a_friend_has_played(app, visitor):
    address = make_challenge(visitor)
    take_up(visitor, address, hands=1)
    assert left_off(visitor) == ("Finish the challenge", "Hand 2 of 10", address)
    assert "latest challenge" not in visitor.page.text()
    take_up(Visitor(app), address)
    assert "1 other player has finished your latest challenge" in visitor.get("/").text()


def test_the_profile_leads_with_progress_and_bests(visitor):
    visitor.get("/daily")
    table = visitor.page.text("#rules h2").split(": ")[1]
    play_daily(visitor, by_the_chart(table))
    visitor.deal("10S 9H 10D 8C")
    visitor.play("stand")
    page = visitor.get("/profile")
    assert page.text("#progress b") == "Begin 0 of 8 Begin 100% 1 day"
    assert page.text("#bests b") == "1 move 1,010 10 chips 10 of 10 1 day"
    assert page.html.index('id="bests"') < page.html.index("<form")
    assert (
        visitor.get(page.one("#bests a[href^='/daily/']")["href"]).text("h1")
        == "10 of 10 right: perfect"
    )


@pytest.mark.parametrize(
    ("path", "form"),
    [("/daily", "#start"), ("/count/tray", "#start"), ("/planner?hours=4", "#rehearse")],
)
def test_a_guest_is_warned_before_any_progress_is_left_behind(visitor, path, form):
    visitor.get(path)
    visitor.submit(form)
    visitor.get("/profile")
    assert "would be lost" in visitor.submit("#sign-out").alert


def test_the_ranking_link_leads_to_skill_and_the_bare_address_to_scores(visitor):
    [link] = [each for each in visitor.get("/profile").all(".tabs a") if each.text == "Ranking"]
    page = visitor.get(link["href"])
    assert page.text("h1") == "Ranking by accuracy"
    assert [other["href"] for other in page.all("#other-rankings a")] == ["?kind=site", "?kind=api"]
    assert visitor.get("/leaderboard").text("h1") == "Ranking by score"


def test_other_games_stay_out_of_a_newcomers_first_rounds(visitor):
    visitor.get("/table")
    for _ in range(5):
        assert "/daily" not in visitor.page.html and "/friends" not in visitor.page.html
        visitor.deal()
        visitor.finish()
    assert visitor.page.one(".masthead [href='/friends']")


def test_home_and_the_profile_open_even_when_no_chart_can_be_had(make_app, monkeypatch):
    visitor = Visitor(make_app(RATELIMIT_ENABLED=True))
    visitor.sit("1D SP2")
    visitor.deal()
    charts.forget_all()
    monkeypatch.setattr(limits, "MOST_JOBS_IN_LINE", 0)
    assert visitor.get("/drills").status == 429
    assert visitor.get("/").one("#sit")
    assert visitor.get("/profile").one("#delete-account")


def test_a_game_is_offered_before_practice(visitor, wait):
    visitor.deal("10S 9H KD 8C")
    visitor.finish()
    offers = [part.get("id") for part in visitor.get("/").all(".errand")]
    assert offers == ["match", "friends", "today", "due", "also"]
    visitor.get("/drills")
    wait(minutes=1)
    visitor.submit("#drill")
    assert visitor.get("/").text(".hero .button") == "Play a match Finish your drill"
