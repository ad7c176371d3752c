"""The key that a request carries, and whether this host insists on one."""

from flask import current_app, request

from webapp.casino.errors import Forbidden
from webapp.casino.people.players import Player


def bearer_key() -> str | None:
    scheme, _, key = request.headers.get("Authorization", "").strip().partition(" ")
    return key.strip() if scheme.lower() == "bearer" else None


def require_key(player: Player) -> Player:
    """Refuse a player who has no key, if this host insists on one."""
    if player.is_guest and current_app.config["API_REQUIRE_KEY"]:
        raise Forbidden("This host admits only players created with Authorization: Bearer KEY.")
    return player
