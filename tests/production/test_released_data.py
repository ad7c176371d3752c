"""A database that version 1 wrote must open, whole, in every later version.

Never edit or regenerate the files in tests/released. When the format changes, add a migration, and
a new pair of files beside them. The JSON holds the time, the cookies and a game's id.
"""

import json
import sqlite3
import time
from contextlib import closing

import pytest
import sqlalchemy as sa

from tests.support import TESTS
from tests.support.api import Client, error
from tests.support.visitor import Visitor

V1 = json.loads((TESTS / "released/v1.json").read_bytes())


@pytest.fixture
def app(make_app, sqlite_url, monkeypatch):
    with closing(sqlite3.connect(sa.make_url(sqlite_url).database)) as database:
        database.executescript((TESTS / "released/v1.sql").read_text("utf-8"))
    monkeypatch.setattr(time, "time", lambda: V1["time"] + 60)
    return make_app()


def test_a_member_signs_in_and_finds_everything(visitor):
    visitor.get("/profile")
    page = visitor.submit("#sign-in", name="Ada", password="correct horse")
    assert page.text(".figures dd") == "1,087.50 +1 0 2 1 0"
    assert visitor.get("/history").text(".rounds b") == "0 +100 +7.50"
    assert visitor.get("/fair").one(".shoe")["data-entropy"] == "Zoë ♠"
    review = visitor.get("/review")
    assert review.one("#review")["data-net"] == "107.50"
    assert review.text(".mistake-card h3") == "hard 11 against 6 insurance"
    assert visitor.get("/drills").one("#hard-11-6.learning")
    assert visitor.get("/drills/strategy").text("h1") == "Hand 2 of 20"


def test_rounds_in_play_go_on(app):
    member, guest = Visitor(app), Visitor(app)
    member.client.set_cookie("upcard", V1["member"])
    guest.client.set_cookie("upcard", V1["guest"])
    page = member.get("/table")
    assert (page.cards(".hand"), page.text(".remark span")) == ("8S 3S 8D", "Splitting was right.")
    assert page.one("#count")
    assert member.play("double stand").chips == "1127.50"
    guest.get("/table")
    assert guest.play("hit stand").one("#outcome")["data-result"] == "win"


def test_an_api_player_keeps_its_key_its_record_and_its_game(app, api):
    assert error(api.new_game(name="Robot")) == (403, "FORBIDDEN")
    state = api.play({"gameId": V1["game"]}, "stand").json
    assert (state["net"], api.record(state)) == (5, (2, 0, 0))
    owner = Client(app, "a-key-of-sixteen-or-more")
    assert owner.new_game(name="Robot").json["playerId"] == state["playerId"]
