"""Showing a new recovery code, until the player has saved it.

The code follows from the browser's cookie and a seed in its session. So it outlasts a reload or a
lost answer, though the database holds neither the code nor the cookie.
"""

import secrets

from webapp.casino.people import players, recovery
from webapp.casino.store.database import MINUTE, now
from webapp.site import cookies
from webapp.site.context import db
from webapp.site.visit import visit

# Whoever sits down at the browser later must not find it there.
SHOWN_FOR = 60 * MINUTE


def issue() -> None:
    """Give the signed-in player a new code, in the place of any other."""
    player, seed = visit.lock(), secrets.token_hex(16)
    visit.save(players.set_recovery(db(), player, recovery.hash_of(player, _code(seed))))
    visit["recovery"] = {"seed": seed, "until": now() + SHOWN_FOR}


def on_show() -> str | None:
    """The new code, unless it is put away or another device has replaced it."""
    shown, player = visit.get("recovery"), visit.player
    if not (shown and player and now() < shown["until"]):
        return None
    code = _code(shown["seed"])
    return code if recovery.matches(player, code) else None


def put_away() -> None:
    visit.pop("recovery", None)


def _code(seed: str) -> str:
    return recovery.code_from(cookies.derive("recovery code", f"{visit.sid} {seed}"))
