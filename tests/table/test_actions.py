"""The one function that makes a move needs no request and no session."""

from dataclasses import dataclass, field

import pytest

from webapp.casino.errors import OutOfDate
from webapp.casino.people import players
from webapp.casino.store.database import Transaction
from webapp.casino.table import actions as table
from webapp.engine.cards import read_cards
from webapp.engine.game import Game, new_game
from webapp.engine.purse import Purse
from webapp.engine.round import Move
from webapp.engine.tables import DEFAULT_TABLE


@dataclass
class InMemory:
    db: Transaction
    player: players.Player
    game: Game = field(default_factory=lambda: new_game(DEFAULT_TABLE, bytes(32)))
    purse: Purse = field(default_factory=Purse)

    @property
    def step(self):
        return self.player.step

    def lock(self):
        self.player = players.find(self.db, self.player.id, lock=True)
        return self.player

    def save(self, player, game, purse):
        players.save(self.db, player)
        self.player, self.game, self.purse = player, game, purse


@pytest.fixture
def saved(app):
    with app.extensions["database"].transaction() as db:
        saved = InMemory(db, players.add_guest(db))
        table.deal(db, saved, 0, 1000, stacked=read_cards("6S 6H 5D 10C 10S"))
        yield saved


def test_a_move_is_applied_graded_and_recorded(saved, sql):
    table.make_move(saved.db, saved, 1, Move.STAND)
    saved.db.commit()
    assert (saved.purse.chips, saved.player.tally.wins) == (1010_00, 1)
    assert sql("SELECT net FROM rounds") == [(10_00,)]
    assert sql("SELECT topic FROM mistakes") == [("hard-11-6",)]


def test_the_step_is_checked_again_under_the_lock(saved):
    rival = InMemory(saved.db, saved.player, saved.game, saved.purse)
    table.make_move(saved.db, rival, 1, Move.STAND)
    with pytest.raises(OutOfDate):
        table.make_move(saved.db, saved, 1, Move.DOUBLE)
