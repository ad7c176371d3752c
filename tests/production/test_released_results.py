"""Results that version 2 stored must read as they did then.

Never edit its files. A counter has missed a count play at the table and in a drill, counted down a
deck and passed the exam. A learner has made a mistake at another table, finished a lesson, a
rehearsal and a drill, and failed the exam. The JSON holds what version 2 showed each of them.
"""

import json
import time

import pytest

from tests.production.test_released_data import restore
from tests.production.test_released_data_v2 import with_cookie
from tests.support import TESTS, on_both_databases

FACTS = json.loads((TESTS / "released/v2.results.json").read_bytes())

pytestmark = on_both_databases


@pytest.fixture
def app(make_app, database_url, sqlite_url, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: FACTS["time"] + 60)
    restore(database_url, sqlite_url, name="v2.results", revision="0007")
    return make_app()


def test_each_page_says_what_it_did(app):
    for player in (FACTS["counter"], FACTS["learner"]):
        visitor = with_cookie(app, player["cookie"])
        for path, selector, text in player["shown"]:
            assert "".join(visitor.get(path).text(selector).split()) == "".join(text.split()), path


def test_a_counter_s_drill_goes_on_and_their_mistake_is_practised_by_the_count(app):
    counter = with_cookie(app, FACTS["counter"]["cookie"])
    counter.get("/drills/strategy")
    assert counter.submit("#answer").one("#question[data-true-count]")
    counter.get("/review")
    assert counter.submit(".practise").one("#question")["data-true-count"] == "4"
    assert "Right: stand" in counter.submit("#answer", move="stand").text(".feedback")
    counter.get("/learn/exam")
    counter.submit("#start")
    assert counter.get("/learn").text("h1") == "You are ready"
