"""The one way to lock, check and store an activity, and to prepare a table before any write."""

from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

from tests.support import on_both_databases
from webapp.casino import activities
from webapp.casino.errors import OutOfDate
from webapp.casino.people import players
from webapp.casino.store.schema import settings
from webapp.engine.tables import DEFAULT_TABLE
from webapp.site.context import db as requests_db
from webapp.site.preparing import prepare


@dataclass(frozen=True)
class Tally(activities.Activity):
    KIND = "tally"

    so_far: int = 0


@pytest.fixture
def db(app):
    with app.extensions["database"].transaction() as transaction:
        yield transaction


@pytest.fixture
def player(db):
    return players.add_guest(db)


@on_both_databases
def test_a_step_names_one_activity_until_that_is_saved_again(db, player):
    for key in "ab":
        activities.put(db, player, Tally(key=key))
    second, first = activities.every(db, player, Tally)
    assert activities.at_step(db, player, Tally, first.step) == first
    saved = SimpleNamespace(db=db, lock=lambda: player)
    activities.save(saved, replace(first, so_far=1))
    assert [(each.key, each.so_far) for each in activities.every(db, player, Tally)] == [
        ("a", 1),
        ("b", 0),
    ]
    assert activities.at_step(db, player, Tally, second.step) == second
    with pytest.raises(OutOfDate):
        activities.at_step(db, player, Tally, first.step)
    with pytest.raises(OutOfDate):
        activities.save(saved, replace(first, so_far=2))


def test_a_row_of_another_version_is_not_misread(db, player, monkeypatch):
    activities.put(db, player, Tally())
    monkeypatch.setattr(Tally, "VERSION", 2)
    with pytest.raises(ValueError, match="version 1"):
        activities.find(db, player, Tally)


def test_preparing_a_table_after_a_write_raises_and_drops_nothing(app, sql):
    with app.test_request_context():
        requests_db().insert_new(settings, {"name": "early", "value": ""})
        with pytest.raises(RuntimeError, match="lose a write"):
            prepare(DEFAULT_TABLE)
        requests_db().commit()
    assert sql("SELECT 1 FROM settings WHERE name = 'early'")
