"""Logins: what a browser's cookie stands for.

A login points to a player, and the round lies on the player's row. So two devices see one round,
and signing out dodges no loss.
"""

import hashlib
from typing import Any, NamedTuple

import sqlalchemy as sa

from webapp.casino.errors import OutOfDate
from webapp.casino.people import players
from webapp.casino.people.players import Player
from webapp.casino.store.database import DAY, Transaction, now
from webapp.casino.store.schema import logins
from webapp.casino.store.schema import players as player_rows
from webapp.engine.record import Record

VISITOR_LIFETIME = 2 * DAY
# The longest that browsers keep a cookie.
PLAYER_LIFETIME = 400 * DAY


class Login(NamedTuple):
    data: dict[str, Any]
    expires_at: int
    player: Player | None = None
    game: Record | None = None
    round: Record | None = None
    # An ended login signs nobody in. It stays for a while, to tell its browser what happened.
    has_ended: bool = False


_IS_LIVE = (logins.c.id == sa.bindparam("login")) & (logins.c.expires_at > sa.bindparam("now"))
_OWN_COLUMNS = logins.c.data, logins.c.expires_at, logins.c.has_ended
_COLUMNS = sa.select(*players.COLUMNS, *player_rows.c["game", "round"], *_OWN_COLUMNS).where(
    _IS_LIVE
)
_FIND = _COLUMNS.select_from(logins.outerjoin(player_rows))
_LOCK_PLAYER = (
    _COLUMNS.select_from(logins.join(player_rows))
    .where(players.IS_PRESENT)
    .with_for_update(of=player_rows, key_share=True)
)
_ENDED = {"has_ended": True, "player_id": None}
_LOCK_LOGIN = sa.select(logins.c.player_id).where(_IS_LIVE).with_for_update()


def key(cookie: str) -> str:
    """The cookie's hash. Only this is stored, so a copy of the database signs nobody in."""
    return hashlib.sha256(cookie.encode()).hexdigest()


def find(db: Transaction, key: str) -> Login | None:
    return _from_row(db.read(_FIND, {"login": key, "now": now()}).first())


def lock(db: Transaction, key: str, new: Login | None = None) -> Login | None:
    """Lock the login's player or, while it has none, the login. A `new` one is stored first."""
    values, had_written = {"login": key, "now": now()}, db.is_writing
    if new:
        create(db, key, new)
    if row := db.write(_LOCK_PLAYER, values).first():
        return _from_row(row)
    if db.write(_LOCK_LOGIN, values).scalar() is None:
        return find(db, key)
    # Another request created the player while this one waited. A player is always locked before
    # its logins, or requests could deadlock, so let go and start again.
    if had_written:
        raise OutOfDate
    db.roll_back()
    return lock(db, key)


def create(db: Transaction, key: str, login: Login) -> None:
    """Store a new login, unless a racing request has just done so."""
    db.insert_new(logins, {"id": key} | _columns(login))


def update(db: Transaction, key: str, old: Login, new: Login) -> None:
    """Store what differs from `old`, and keep what other requests have stored since it was read.

    It does nothing if the login has ended or changed hands meanwhile.
    """
    same_player = logins.c.player_id == (old.player.id if old.player else None)
    same = logins.c.id == key, same_player, logins.c.has_ended == old.has_ended
    if row := db.write(sa.select(*_OWN_COLUMNS).where(*same).with_for_update()).first():
        removed = [item for item in old.data.items() if item[0] not in new.data]
        kept = [item for item in row.data.items() if item not in removed]
        changed = [item for item in new.data.items() if item not in old.data.items()]
        merged = Login(dict(kept + changed), max(new.expires_at, row.expires_at), new.player)
        db.write(logins.update().where(*same), _columns(merged))


def end(db: Transaction, key: str, data: dict[str, Any]) -> None:
    """End one login, and leave this data on it for as long as its cookie could be a visitor's."""
    ended = {"data": data, "expires_at": now() + VISITOR_LIFETIME}
    db.write(logins.update().where(logins.c.id == key), _ENDED | ended)


def end_all(db: Transaction, player: Player, notice: str) -> None:
    """Sign the player out everywhere. Each device gets the notice when it is next used."""
    theirs = logins.update().where(logins.c.player_id == player.id)
    db.write(theirs, _ENDED | {"data": {"notice": notice}})


def _columns(login: Login) -> dict[str, Any]:
    player_id = login.player.id if login.player else None
    return {"player_id": player_id, "data": login.data, "expires_at": login.expires_at}


def _from_row(row: sa.Row[Any] | None) -> Login | None:
    if row is None:
        return None
    player = players.from_row(row) if row.id else None
    game, round, data, expires_at, has_ended = row[len(players.COLUMNS) :]
    return Login(data, expires_at, player, game, round, has_ended)
