"""The databases that version 2 wrote, one on each engine, must open whole in every later version.

Never edit or regenerate them. `record_release.py` says what was played.
"""

import json
import sqlite3
import time
from contextlib import closing

import psycopg
import pytest
import sqlalchemy as sa

from tests.support import TESTS, on_both_databases
from tests.support.api import error
from tests.support.challenges import play
from tests.support.learning import answer_right
from tests.support.visitor import Visitor

pytestmark = on_both_databases


@pytest.fixture
def facts(database_url, monkeypatch):
    """Restore this engine's database. Returns the cookies, and what the pages showed then."""
    engine = sa.make_url(database_url).get_backend_name()
    script = (TESTS / f"released/v2.{engine}.sql").read_text("utf-8")
    if engine == "sqlite":
        with closing(sqlite3.connect(sa.make_url(database_url).database)) as database:
            database.executescript(script)
    else:
        with psycopg.connect(database_url) as database:
            database.execute(script.encode())
    found = json.loads((TESTS / "released/v2.json").read_bytes())[engine]
    monkeypatch.setattr(time, "time", lambda: found["time"] + 60)
    return found


@pytest.fixture
def app(facts, make_app):
    return make_app()


def with_cookie(app, cookie):
    visitor = Visitor(app)
    visitor.client.set_cookie("upcard", cookie)
    return visitor


def test_a_member_signs_in_and_finds_their_records_and_settings(visitor):
    visitor.get("/profile")
    page = visitor.submit("#sign-in", name="Ada", password="correct horse")
    assert page.text(".figures dd") == "1,025 +2 0 2 0 0"
    assert visitor.get("/history").text(".rounds b") == "+30 +10"
    assert visitor.get("/fair").all(".shoe")[-1]["data-entropy"] == "Zoë ♠"
    assert "hard 11 against 6" in visitor.get("/review").text(".mistakes")
    assert "Bets of 5, 10, 20 chips" in visitor.get("/table").text("#settings")


def test_rounds_in_play_go_on(app, api, facts):
    member, guest = with_cookie(app, facts["member"]), with_cookie(app, facts["guest"])
    page = member.get("/table")
    assert (page.cards(".neighbour"), page.cards(".hand")) == ("10S 10D", "8S 3S 8D 9C 9D")
    assert member.play("double stand stand").chips == "1060.00"
    guest.get("/table")
    assert guest.play("ace_11 stand").one("#outcome")["data-result"] == "loss"
    assert error(api.new_game(name="Robot")) == (403, "FORBIDDEN")
    assert api.play({"gameId": facts["game"]}, "stand").json["net"] == 5


def test_every_kind_of_practice_goes_on(app, facts):
    member = with_cookie(app, facts["member"])
    for path, hand, at in zip(
        ("/drills/strategy", "/learn/exam"), facts["questions"], ("4 of 20", "5 of 40"), strict=True
    ):
        assert member.get(path).one("#question")["data-hand"] == hand
        answer_right(member)
        assert member.page.text(".corners p") == f"Hand {at}"
    assert member.get("/learn/hand").cards(".hand") == "KS QD"
    assert member.submit("#next").text(".corners p") == "Hand 2 of 4"
    assert len(member.get("/count/tray").all(".marks .right, .marks .wrong")) == 1
    assert member.get("/planner/rehearsal").cards(".hand") == "9S 8H"
    assert member.play("stand").text("#outcome") == "Push You both have 17."


def test_challenges_keep_their_scores_and_go_on(app, facts):
    member, guest = with_cookie(app, facts["member"]), with_cookie(app, facts["guest"])
    for path, score, hand in zip(
        ("/daily", facts["challenge"]), facts["scores"], facts["hands"], strict=True
    ):
        assert member.get(path).one("#score")["data-cost"] == score
        assert guest.get(path).cards(".hand") == hand
        play(guest)
        # Both stood on every hand.
        assert guest.page.one("#score")["data-cost"] == score
    assert guest.page.text("#scores bdi") == "Ada Bo"
    assert member.get("/daily").text("#streak") == "1 day"


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_streak_holds_in_any_zone_until_the_next_ten_is_due(app, facts, wait, zone):
    member = with_cookie(app, facts["member"])
    member.client.set_cookie("zone", zone)
    for _ in range(2):
        assert "Daily streak 1 daily ten finished 1 day" in member.get("/profile").text("#progress")
        wait(days=1)


def test_a_member_has_no_recovery_code_until_they_make_one(app, facts):
    member = with_cookie(app, facts["member"])
    assert "none yet" in member.get("/profile").text("#recovery")
    assert member.submit("#new-code", password="correct horse").one("#recovery-code")
