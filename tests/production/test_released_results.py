"""Results that version 2 stored must read as they did then.

Never edit its files. A counter has missed a count play at the table and in a drill, counted down a
deck and passed the exam. A learner has made a mistake at another table, finished a lesson, a
rehearsal and a drill, and failed the exam. The JSON holds what version 2 showed each of them.
"""

import json
import time

import msgspec
import pytest
import sqlalchemy as sa

from tests.production.test_released_data import restore
from tests.production.test_released_databases import with_cookie
from tests.support import TESTS, on_both_databases
from webapp.casino.people import players
from webapp.casino.people.bests import Bests
from webapp.casino.store.schema import rounds
from webapp.engine.money import REFILL
from webapp.moves.grades import Grade

FACTS = json.loads((TESTS / "released/v2.results.json").read_bytes())

# What version 2 said in other words.
SINCE_REWORDED = {
    "a miss": "a mistake",
    "Missed:": "Wrong:",
    "Round 2, hard": "Round 2 of the shoe, hard",
    "cost more than counting gains": "lose more than counting wins",
    "mistakes like these would cost": "making mistakes like these every time would cost",
    "Good enough:": "Goal:",
    "Good enough.": "Passed.",
    "Not met": "Not seen",
    "11 against 2": "11 only against 2",
    "nines against": "nines only against",
    "Practise these": "You made 4 mistakes. To be ready, make at most 2. Practise these",
}

pytestmark = on_both_databases


@pytest.fixture
def change():
    """A statement to run on the old database before it is upgraded."""
    return ""


@pytest.fixture
def app(make_app, database_url, sqlite_url, monkeypatch, change):
    monkeypatch.setattr(time, "time", lambda: FACTS["time"] + 60)
    restore(database_url, sqlite_url, change, name="v2.results", revision="0007")
    return make_app()


def test_each_page_says_what_it_did(app):
    for player in (FACTS["counter"], FACTS["learner"]):
        visitor = with_cookie(app, player["cookie"])
        for path, selector, text in player["shown"]:
            for then, now in SINCE_REWORDED.items():
                text = text.replace(then, now)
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


# Nineteen right answers to the drill's one question, and then its wrong one.
AT_THE_LAST_CORRECTION = """
    UPDATE players SET study = json_set(study, '$.drill.questions', json((
        SELECT json_insert(
            json_group_array(json_set(asked, '$.answer', 'stand', '$.is_right', json('true'))),
            '$[#]',
            json(asked)
        )
        FROM (SELECT study ->> '$.drill.questions[0]' AS asked FROM json_tree(study) LIMIT 19)
    ))) WHERE study ->> '$.drill.plays';
"""


@pytest.mark.parametrize("change", [AT_THE_LAST_CORRECTION], ids=["last hand"])
def test_a_drill_that_waits_at_its_last_correction_is_still_scored(app):
    counter = with_cookie(app, FACTS["counter"]["cookie"])
    assert counter.get("/drills/strategy").text(".corners p") == "Hand 20 of 20"
    assert "You have passed this step" in counter.submit("#answer").text("#best")


AN_EARLIER_PASS = """
    UPDATE courses SET state = json_set(
        state, '$.passes', json_array(json_extract(state, '$.exam')), '$.exam', NULL
    );
"""


@pytest.mark.parametrize("change", [AN_EARLIER_PASS], ids=["pass"])
def test_a_pass_from_before_the_latest_exam_stands(app):
    assert with_cookie(app, FACTS["counter"]["cookie"]).get("/learn").text("h1") == "You are ready"


def test_a_short_drill_is_not_replaced_by_a_full_one(app):
    learner = with_cookie(app, FACTS["learner"]["cookie"])
    learner.get("/drills")
    learner.submit("#drill", kind="all")
    assert learner.get("/drills/strategy?subject=chart-short").text("#score") == "9 of 10 right."


REWORDED = "UPDATE rehearsals SET state = replace(state, 'Double 11 against', 'Double on 11 vs');"


@pytest.mark.parametrize("change", [REWORDED], ids=["reworded"])
def test_a_rule_that_was_stored_as_its_sentence_is_found_under_other_words(app):
    page = with_cookie(app, FACTS["learner"]["cookie"]).get("/planner/rehearsal")
    assert page.text("#report .sayings").startswith("Double 11 only against 2–10.")


def test_bests_are_filled_in_from_the_history(app):
    with app.extensions["database"].transaction() as db:
        ids = db.read(sa.select(rounds.c.player_id).distinct()).scalars().all()
        assert len(ids) == 2
        for id in ids:
            played_now = Bests()
            for row in db.read(rounds.select().where(rounds.c.player_id == id).order_by("number")):
                grades = msgspec.convert(row.grades, tuple[Grade, ...])
                chips = row.chips - REFILL * row.was_refilled
                played_now, _ = played_now.after(0, chips, row.net, grades, False)
            assert players.find(db, id).bests == played_now != Bests()
