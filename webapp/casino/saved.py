"""What the casino's actions need of the place where a player's game is saved.

At the table that place is the browser's session. Each action reads it, does its slow work, and
only then takes the lock.
"""

from typing import Protocol

from webapp.casino.errors import OutOfDate
from webapp.casino.people.players import Player
from webapp.casino.people.settings import Settings
from webapp.casino.store.database import Transaction
from webapp.engine.game import Game
from webapp.engine.purse import Purse


class SavedGame(Protocol):
    @property
    def db(self) -> Transaction:
        """The transaction that it is read and saved in."""

    @property
    def player(self) -> Player | None:
        """None until a visitor's first action."""

    @property
    def step(self) -> int:
        """A number that changes whenever the game does."""

    @property
    def game(self) -> Game: ...

    @property
    def purse(self) -> Purse: ...

    def lock(self) -> Player:
        """Read everything again, and hold off other requests. A visitor now becomes a guest."""

    def save(self, player: Player, game: Game | None = None) -> None:
        """Store these when the transaction commits. The lock must be held."""


def check_step(sent: int | None, stored: int | None) -> None:
    """Refuse an action that was meant for another step. What is not yet stored is at step 0."""
    if sent != (stored or 0):
        raise OutOfDate


def lock_at(saved: SavedGame, step: int | None) -> Player:
    """Lock the player, and refuse an action that was meant for another step of their game."""
    player = saved.lock()
    check_step(step, player.step)
    return player


def settings_of(saved: SavedGame) -> Settings:
    return saved.player.settings if saved.player else Settings()
