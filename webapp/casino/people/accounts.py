"""Site players' accounts: proving whose one is, and changing its password."""

from webapp.casino.errors import Forbidden
from webapp.casino.people import logins, passwords, players, recovery
from webapp.casino.people.players import Kind, Player
from webapp.casino.store.database import Transaction
from webapp.casino.store.limits import GUESSES_FROM_ADDRESS, GUESSES_FROM_ANYWHERE, Limit

WRONG = "That name and password do not match."
WRONG_CODE = "That name and recovery code do not match. Only your latest code works."
_MOST_LOOKALIKES = 5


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
    player = next((m for m in members if passwords.matches(m.credential or "", password)), None)
    if player is None:
        return None
    for member in in_order:
        # A right password wipes its owner's count, and was no guess at anyone else's.
        undo = Limit.forgive if member is player else Limit.refund
        undo(GUESSES_FROM_ADDRESS, db, member.id, address)
        undo(GUESSES_FROM_ANYWHERE, db, member.id)
    db.commit()
    return player


def recover(db: Transaction, name: str, code: str, password: str, address: str) -> Player:
    """Give a new password to the player whose recovery code this is. Issue a new code next."""
    player = next((each for each in members_named(db, name) if recovery.matches(each, code)), None)
    if player is None:
        raise Forbidden(WRONG_CODE, "code")
    db.let_go()
    credential = passwords.hash_new(password, player.name)
    # Their own wrong guesses must not keep them out now. Counters are locked before players.
    GUESSES_FROM_ADDRESS.forgive(db, player.id, address)
    GUESSES_FROM_ANYWHERE.forgive(db, player.id)
    locked = players.find(db, player.id, lock=True)
    if locked is None or locked.recovery != player.recovery:
        raise Forbidden(WRONG_CODE, "code")
    return change_password(db, locked, credential)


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
