"""The key that a request carries, and whether this host insists on one."""

from flask import current_app, request

from webapp.casino.errors import Forbidden
from webapp.casino.people.players import Player


def bearer_key() -> str | None:
    """The request's key, if it has one.

    Basic authentication is left to any proxy in front. Other schemes would protect nothing, and are
    refused.
    """
    scheme, _, key = request.headers.get("Authorization", "").strip().partition(" ")
    if scheme.lower() not in ("", "bearer", "basic"):
        raise Forbidden("Send a key as Authorization: Bearer KEY.")
    return key.strip() if scheme.lower() == "bearer" else None


def refuse_exposed_key() -> None:
    """Refuse a key that reached a public server over plain HTTP, where anyone can read it."""
    if current_app.config["IS_PUBLIC"] and not request.is_secure and bearer_key() is not None:
        raise Forbidden("This key came over plain HTTP, where others can read it. Use HTTPS.")


def require_key(player: Player) -> Player:
    """Refuse a player who has no key, if this host insists on one."""
    if player.is_guest and current_app.config["API_REQUIRE_KEY"]:
        raise Forbidden("This host admits only players created with Authorization: Bearer KEY.")
    return player
