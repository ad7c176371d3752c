"""Passwords for site players. Hashing is slow, so it never happens under a lock."""

import threading

from werkzeug.security import check_password_hash, generate_password_hash

from webapp.casino.errors import Forbidden
from webapp.casino.people import logins, names, players
from webapp.casino.people.players import Kind, Player
from webapp.casino.store.database import Transaction
from webapp.casino.store.limits import GUESSES_FROM_ADDRESS, GUESSES_FROM_ANYWHERE
from webapp.engine.errors import BadInput

SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 200
WRONG = "That name and password do not match."

# Each scrypt takes 32 MB, and a small host has 512.
_one_hash_at_a_time = threading.Lock()


def hash_password(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        message = f"A password has {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters."
        raise BadInput(message, "password")
    with _one_hash_at_a_time:
        return generate_password_hash(password, "scrypt")


def authenticate(db: Transaction, name: str, password: str, address: str) -> Player:
    """Check a password. The guess is committed first, so that parallel guesses count too."""
    player = players.named(db, Kind.SITE, name.strip()) if "\0" not in name else None
    # Guesses are counted by the player's id, so that a new name brings no new guesses.
    target = player.id if player else names.fold(name.strip())
    GUESSES_FROM_ADDRESS.spend(db, target, address)
    GUESSES_FROM_ANYWHERE.spend(db, target)
    db.commit()
    # Names are public, so answering sooner for an unknown one gives nothing away.
    if player is None or player.credential is None:
        raise Forbidden(WRONG)
    with _one_hash_at_a_time:
        if not check_password_hash(player.credential, password):
            raise Forbidden(WRONG)
    GUESSES_FROM_ADDRESS.forgive(db, target, address)
    GUESSES_FROM_ANYWHERE.forgive(db, target)
    db.commit()
    return player


def lock_unchanged(db: Transaction, player: Player) -> Player:
    """Lock an authenticated player, unless the password has changed since it was checked."""
    locked = players.find(db, player.id, lock=True)
    if locked is None or locked.credential != player.credential:
        raise Forbidden(WRONG)
    return locked


def change_password(db: Transaction, player: Player, credential: str) -> Player:
    """Replace a locked player's password, and end all of their logins."""
    notice = "You were signed out, because your password was changed. Please sign in again."
    logins.end_all(db, player, notice)
    return players.set_credential(db, player, credential)


def delete(db: Transaction, player: Player) -> None:
    logins.end_all(db, player, "You were signed out, because your account was deleted.")
    players.delete(db, player)
