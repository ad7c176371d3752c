"""The session, as the pages use it: `visit` is Flask's `session`, with its type known."""

from typing import Any, cast

from flask import session
from flask.globals import request_ctx
from flask_session.base import ServerSideSession

from webapp.casino import removal
from webapp.casino.errors import OutOfDate
from webapp.casino.people import logins, players
from webapp.casino.people.logins import PLAYER_LIFETIME, VISITOR_LIFETIME, Login
from webapp.casino.people.players import Player
from webapp.casino.store import limits
from webapp.casino.store.database import DAY, now
from webapp.engine.game import Game, new_game
from webapp.engine.purse import Purse
from webapp.engine.record import read_game, write_game, write_round
from webapp.engine.tables import DEFAULT_TABLE, Table
from webapp.site import cookies
from webapp.site.context import db
from webapp.site.limits import spend

# These keys are stored on the player's row, and all others on the login's.
_PLAYERS_KEYS = ("game", "round")
# The CSRF token of the login before this one. It permits nothing, but marks a form as merely old.
OLD_TOKEN = "old_csrf_token"


class Visit(ServerSideSession):  # type: ignore[misc]
    """One browser's session, during one request. It is the table's `SavedGame`."""

    def __init__(self, cookie: str) -> None:
        super().__init__()
        self.sent_cookie, self.db = cookie, db()
        self.read(cookie)

    def read(self, cookie: str) -> None:
        """Become the session of this cookie as it is stored now, or else a new visitor's."""
        self.is_locked = self.is_renewed = False
        login = logins.find(self.db, logins.key(cookie)) if cookie else None
        is_good = not login.has_ended if login else cookies.is_fresh(cookie)
        if is_good:
            self._load(cookie, login)
            return
        self._load(cookies.new_cookie(), None)
        if login and "notice" in login.data:
            self["notice"] = login.data["notice"]

    def _load(self, cookie: str, stored: Login | None) -> None:
        self.sid = cookie
        self.is_stored = stored is not None
        self.login = stored or _new_login(cookie, None)
        self.player, self.expires_at = self.login.player, self.login.expires_at
        self.clear()
        self.update(self.login.data, _permanent=True, game=self.login.game, round=self.login.round)
        self._game: Game | None = None
        self.modified = False

    @property
    def step(self) -> int:
        return self.player.step if self.player else 0

    @property
    def game(self) -> Game:
        if self._game is None and self["game"]:
            self._game = read_game(self["game"], self["round"])
        # A visitor's first secret is fixed with the cookie, before any page commits to it.
        return self._game or new_game(DEFAULT_TABLE, cookies.derive("first shoe", self.sid))

    @property
    def purse(self) -> Purse:
        return self.player.purse if self.player else Purse()

    @property
    def table_to_study(self) -> Table:
        """The table whose chart the player learns: their own, if it has one."""
        return self.game.table if self.game.table.is_coached else DEFAULT_TABLE

    @property
    def ordinary_table(self) -> Table:
        """The same for the course, the exam and counting, which are ordinary blackjack's."""
        return DEFAULT_TABLE if self.game.table.twists else self.table_to_study

    def lock(self) -> Player:
        self._lock_login()
        if self.player is None:
            spend(limits.NEW_PLAYERS)
            self.save(players.add_guest(self.db), self.game)
        # Every action takes the lock, and any action keeps the login alive.
        if self.expires_at < now() + PLAYER_LIFETIME - DAY:
            self.expires_at, self.is_renewed = now() + PLAYER_LIFETIME, True
        return cast(Player, self.player)

    def _lock_login(self) -> None:
        if self.is_locked:
            return
        before, game = self.login, self._game
        login = logins.lock(self.db, logins.key(self.sid), new=None if self.is_stored else before)
        if login is None or login.has_ended or _password_has_changed(before, login):
            raise OutOfDate
        self._load(self.sid, login)
        self.is_locked = True
        if (login.game, login.round) == (before.game, before.round):
            self._game = game

    def save(self, player: Player, game: Game | None = None) -> None:
        if not self.is_locked:
            raise RuntimeError("The session must be locked before it is saved.")
        self.player, self.modified = player, True
        if game:
            self._game = game
            self["game"] = write_game(game)
            self["round"] = write_round(game.round) if game.round else None

    def switch(self, player: Player | None, cookie: str) -> None:
        """End this login, and go on as this player or as a visitor, under a new cookie."""
        self._lock_login()
        old_token, leaving = self["csrf_token"], self.player
        logins.end(self.db, logins.key(self.sid), {})
        if leaving and leaving.is_guest:
            # Nothing could ever reach a guest again.
            removal.remove(self.db, leaving.id)
        logins.create(self.db, logins.key(cookie), _new_login(cookie, player))
        self.read(cookie)
        self[OLD_TOKEN] = old_token

    def commit(self) -> None:
        """Write what has changed, and commit the request's transaction."""
        old, new, key = self.login, self._as_login(), logins.key(self.sid)
        changed = {name: self[name] for name in _PLAYERS_KEYS if self[name] != getattr(old, name)}
        if self.is_locked and new.player:
            players.save(self.db, new.player, old.player, **changed)
        elif changed:
            raise RuntimeError("The round was changed without the lock, and would be lost.")
        if (old.data, old.expires_at) != (new.data, new.expires_at):
            if self.is_stored:
                logins.update(self.db, key, old, new)
            else:
                logins.create(self.db, key, new)
            self.is_stored = True
        self.db.commit()
        self.login, self.is_locked, self.modified = new, False, False

    def _as_login(self) -> Login:
        data: dict[str, Any] = {
            key: value for key, value in self.items() if key not in (*_PLAYERS_KEYS, "_permanent")
        }
        return Login(data, self.expires_at, self.player, self["game"], self["round"])


def _new_login(cookie: str, player: Player | None) -> Login:
    data = {"csrf_token": cookies.derive("form token", cookie).hex()}
    return Login(data, now() + (PLAYER_LIFETIME if player else VISITOR_LIFETIME), player)


def _password_has_changed(before: Login, after: Login) -> bool:
    """After a wait for the lock, PostgreSQL can show a login that a new password has just ended.

    The player's own row is always fresh, so it tells.
    """
    if before.player is None or before.player.is_guest:
        return False
    return after.player is None or after.player.credential != before.player.credential


visit = cast(Visit, session)


def this_visit() -> Visit:
    """The same, looked up once, for a view that uses it at every move."""
    return cast(Visit, request_ctx.session)
