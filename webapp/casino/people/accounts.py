"""Passwords for site players. Hashing is slow, so it never happens under a lock."""

import threading

from werkzeug.security import check_password_hash, generate_password_hash

from webapp.casino.errors import Forbidden
from webapp.casino.people import logins, players, removal
from webapp.casino.people.players import Kind, Player
from webapp.casino.store.database import Transaction
from webapp.casino.store.limits import GUESSES_FROM_ADDRESS, GUESSES_FROM_ANYWHERE, Limit
from webapp.engine.errors import BadInput

SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 200
WRONG = "That name and password do not match."
_MOST_LOOKALIKES = 5

# Each scrypt takes 32 MB, and a small host has 512.
_one_hash_at_a_time = threading.Lock()


def hash_password(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        message = f"A password has {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters."
        raise BadInput(message, "password")
    with _one_hash_at_a_time:
        return generate_password_hash(password, "scrypt")


def authenticate(
    db: Transaction, members: list[Player], password: str, address: str
) -> Player | None:
    """Whose password this is. The guess is committed first, so that parallel guesses count too."""
    # Guesses are counted by the player's id, so that a new name brings no new guesses.
    # Counters are locked in one order, whichever name was typed.
    in_order = sorted(members, key=lambda member: member.id)
    for member in in_order:
        GUESSES_FROM_ADDRESS.spend(db, member.id, address)
        GUESSES_FROM_ANYWHERE.spend(db, member.id)
    db.commit()
    # Names are public, so answering sooner for an unknown one gives nothing away.
    with _one_hash_at_a_time:
        matching = (m for m in members if check_password_hash(m.credential or "", password))
        player = next(matching, None)
    if player is None:
        return None
    for member in in_order:
        # A right password wipes its owner's count, and was no guess at anyone else's.
        undo = Limit.forgive if member is player else Limit.refund
        undo(GUESSES_FROM_ADDRESS, db, member.id, address)
        undo(GUESSES_FROM_ANYWHERE, db, member.id)
    db.commit()
    return player


def members_named(db: Transaction, name: str) -> list[Player]:
    """Who may be meant, the closest first. Where old names look alike, the password tells."""
    closest = players.named(db, Kind.SITE, name.strip()) if "\0" not in name else None
    if closest is None:
        return []
    others = [
        other for other in players.lookalikes(db, Kind.SITE, name.strip()) if other.id != closest.id
    ]
    return [player for player in (closest, *others) if not player.is_guest][:_MOST_LOOKALIKES]


def lock_unchanged(db: Transaction, player: Player | None) -> Player:
    """Lock an authenticated player, unless the password has changed since it was checked."""
    locked = player and players.find(db, player.id, lock=True)
    if not player or not locked or locked.credential != player.credential:
        raise Forbidden(WRONG)
    return locked


def change_password(db: Transaction, player: Player, credential: str) -> Player:
    """Replace a locked player's password, and end all of their logins."""
    notice = "You were signed out, because your password was changed. Please sign in again."
    logins.end_all(db, player, notice)
    return players.set_credential(db, player, credential)


def delete(db: Transaction, player: Player) -> None:
    logins.end_all(db, player, "You were signed out, because your account was deleted.")
    removal.remove(db, player.id)
