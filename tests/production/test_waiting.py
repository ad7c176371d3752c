"""The queue for a connection bears with a busy database, and gives up on one that is stuck."""

from concurrent.futures import ThreadPoolExecutor, wait
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from webapp.casino.store import database as database_module
from webapp.casino.store import waiting
from webapp.casino.store.schema import players
from webapp.casino.store.waiting import Turns

PATIENCE = 100


@pytest.mark.parametrize("is_committing", [True, False])
def test_a_long_wait_ends_in_a_refusal_only_if_nothing_is_committed(
    app, monkeypatch, is_committing
):
    def ask():
        with database.transaction() as db:
            return db.read(sa.text("SELECT 1")).scalar()

    def monotonic():
        readings.append(clock)
        return clock

    clock, readings = 0, []
    monkeypatch.setattr(waiting, "time", SimpleNamespace(monotonic=monotonic))
    monkeypatch.setattr(database_module, "CONNECT_TIMEOUT", PATIENCE)
    database = app.extensions["database"]
    database.turns = turns = Turns(1)
    with ThreadPoolExecutor() as pool, database.transaction() as first:
        first.write(players.delete())
        # The request stays behind others in the queue for longer than its patience.
        with turns._head:
            readings.clear()
            request = pool.submit(ask)
            while not readings:
                wait([request], timeout=0.01)
            clock += 2 * PATIENCE
            if is_committing:
                first.commit()
                turns._free.acquire()
        if is_committing:
            assert not wait([request], timeout=0.2).done
            turns.give_back()
            assert request.result() == 1
        else:
            with pytest.raises(sa.exc.TimeoutError):
                request.result(timeout=PATIENCE / 2)
