"""The one function that makes a move needs no request and no session."""

from dataclasses import dataclass, field

import pytest

from webapp.casino.errors import OutOfDate
from webapp.casino.people import players
from webapp.casino.store.database import Transaction
from webapp.casino.table import actions
from webapp.engine.cards import read_cards
from webapp.engine.game import Game, new_game
from webapp.engine.round import Move
from webapp.engine.seating import ALONE
from webapp.engine.tables import DEFAULT_TABLE
from webapp.moves.prepared import Prepared


@dataclass
class InMemory:
    db: Transaction
    player: players.Player
    game: Game = field(default_factory=lambda: new_game(DEFAULT_TABLE, bytes(32)))

    @property
    def purse(self):
        return self.player.purse

    @property
    def step(self):
        return self.player.step

    def lock(self):
        self.player = players.find(self.db, self.player.id, lock=True)
        return self.player

    def save(self, player, game):
        players.save(self.db, player)
        self.player, self.game = player, game


@pytest.fixture
def saved(app):
    with app.extensions["database"].transaction() as db:
        saved = InMemory(db, players.add_guest(db))
        actions.deal(
            saved,
            0,
            Prepared.of(DEFAULT_TABLE),
            ALONE,
            1000,
            stacked=read_cards("6S 6H 5D 10C 10S"),
        )
        yield saved


def test_a_move_is_applied_graded_and_recorded(saved, sql):
    actions.move(saved, 1, Prepared.of(DEFAULT_TABLE), Move.STAND)
    saved.db.commit()
    assert (saved.purse.chips, saved.player.tally.wins) == (1010_00, 1)
    assert sql("SELECT net FROM rounds") == [(10_00,)]
    assert sql("SELECT topic FROM mistakes") == [("hard-11-6",)]


def test_the_step_is_checked_again_under_the_lock(saved):
    rival = InMemory(saved.db, saved.player, saved.game)
    actions.move(rival, 1, Prepared.of(DEFAULT_TABLE), Move.STAND)
    with pytest.raises(OutOfDate):
        actions.move(saved, 1, Prepared.of(DEFAULT_TABLE), Move.DOUBLE)
