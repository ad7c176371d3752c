"""The databases that versions 2 and later wrote, on each engine, must always open whole.

Never edit or regenerate them. `record_release.py` says what was played.
"""

import json
import sqlite3
import time
from contextlib import closing

import psycopg
import pytest
import sqlalchemy as sa

from tests.support import TESTS, live, on_both_databases
from tests.support.api import error
from tests.support.challenges import play
from tests.support.learning import answer_right
from tests.support.visitor import Visitor

VERSIONS = ["v2", "v3"]

pytestmark = on_both_databases
since_version_3 = pytest.mark.parametrize("version", VERSIONS[1:])


@pytest.fixture(params=VERSIONS)
def version(request):
    return request.param


@pytest.fixture
def facts(version, database_url, monkeypatch):
    """Restore this engine's database. Returns the cookies, and what the pages showed then."""
    engine = sa.make_url(database_url).get_backend_name()
    script = (TESTS / f"released/{version}.{engine}.sql").read_text("utf-8")
    if engine == "sqlite":
        with closing(sqlite3.connect(sa.make_url(database_url).database)) as database:
            database.executescript(script)
    else:
        with psycopg.connect(database_url) as database:
            database.execute(script.encode())
    found = json.loads((TESTS / f"released/{version}.json").read_bytes())[engine]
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


@pytest.mark.parametrize("version", ["v2"])
def test_a_member_has_no_recovery_code_until_they_make_one(app, facts):
    member = with_cookie(app, facts["member"])
    assert "none yet" in member.get("/profile").text("#recovery")
    assert member.submit("#new-code", password="correct horse").one("#recovery-code")


@since_version_3
def test_a_recovery_code_still_works(visitor, facts):
    visitor.get("/profile")
    fields = {"name": "Ada", "code": facts["recovery_code"], "password": "another password"}
    assert visitor.submit("#recover", **fields).text("h1") == "Ada"


@since_version_3
def test_a_live_match_goes_on_to_its_end(app, facts):
    ann, bob = (live.Friend(with_cookie(app, facts[who]), facts["match"]) for who in ("ann", "bob"))
    page = ann.look()
    assert (live.state(page), page.cards("[data-you] .hand")) == (("playing", 2), "8S 3C 8D")
    ann.play("double stand")
    assert live.chips(bob.play("stand")) == {"Ann": 500, "Bob": 920}
    for _ in range(8):
        page = live.play_a_round([ann, bob], bets=[10, 10])
    assert live.state(page)[0] == "over"


@since_version_3
def test_other_games_side_bets_and_the_ladder_go_on(app, facts):
    ann, bob = with_cookie(app, facts["ann"]), with_cookie(app, facts["bob"])
    ann.get("/table")
    # 7-7-7 pays 3 to 2 on 10, and the mixed pair 6 to 1 on 5.
    assert ann.play("hit").one("#outcome")["data-net"] == "45.00"
    assert bob.get(facts["free_play"]).cards(".hand") == "8H 9S 8D"
    assert "Free" in bob.page.text(".hand .token")
    assert bob.finish().one("#outcome")
    ladder = live.Friend(ann, facts["ladder"])
    assert live.state(live.play_a_round([ladder])) == ("betting", 2)
