"""Who may act as an API player."""

import hmac
import uuid
from collections.abc import Callable
from dataclasses import replace

from webapp.casino.errors import Forbidden, NameTaken
from webapp.casino.people import names, players
from webapp.casino.people.players import Kind, Player
from webapp.casino.store.database import Transaction
from webapp.engine.errors import BadInput

SHORTEST_KEY = 16


def find_or_create(
    db: Transaction, name: str, key: str | None, on_create: Callable[[], None]
) -> Player:
    """The locked API player of this name. Of racing requests, one creates it and all find it."""
    if player := players.named(db, Kind.API, names.check_characters(name), lock=True):
        return player
    new = Player(uuid.uuid4(), Kind.API, names.read_name(name))
    if key is not None and len(key) < SHORTEST_KEY:
        raise BadInput(f"A key has at least {SHORTEST_KEY} characters.", "Authorization")
    if players.add(db, replace(new, credential=key and _hash(new, key))):
        on_create()
    if player := players.named(db, Kind.API, new.name, lock=True):
        return player
    raise NameTaken("The player of this name has just been renamed. Try again.")


def check(player: Player, key: str | None) -> None:
    if player.kind is not Kind.API:
        raise Forbidden("This player belongs to a person on the site.")
    if key is not None and not player.credential:
        raise Forbidden(
            "This player has no key, and one cannot be added later. To have one, use a new name."
        )
    if player.credential and not hmac.compare_digest(player.credential, _hash(player, key or "")):
        raise Forbidden("This player has a key. Send it as Authorization: Bearer KEY.")


def _hash(player: Player, key: str) -> str:
    """Hash a key with the player's id. A quick hash will do: keys are long, and checked often."""
    return hmac.new(player.id.bytes, key.encode(), "sha256").hexdigest()
