"""The session, as the pages use it: `visit` is Flask's `session`, with its type known."""

from typing import Any, cast

from flask import current_app, session
from flask_session.base import ServerSideSession, ServerSideSessionInterface

from webapp.casino.people import logins, players
from webapp.casino.people.logins import PLAYER_LIFETIME, VISITOR_LIFETIME, Login
from webapp.casino.people.players import Player
from webapp.casino.store.database import DAY, now
from webapp.chance import new_secret
from webapp.engine.record import read_seat, write_round, write_seat
from webapp.engine.seat import Seat, new_seat
from webapp.engine.tables import DEFAULT_TABLE, Table
from webapp.site.throttle import count_new_player
from webapp.site.web import db

# These keys are stored on the player's row; all others on the login's.
_PLAYERS_KEYS = ("seat", "round")
# The CSRF token of the login before this one. It permits nothing, but marks a form as merely old.
OLD_TOKEN = "old_csrf_token"


class OutOfDate(Exception):
    """The form comes from a page that the game has left behind."""


class Visit(ServerSideSession):  # type: ignore[misc]
    """One browser's session, during one request."""

    def __init__(
        self, initial: dict[str, Any] | None = None, sid: str = "", permanent: bool = True
    ) -> None:
        super().__init__(sid=sid)
        self.is_locked = False
        self._load(initial["login"] if initial else None)

    def _load(self, stored: Login | None) -> None:
        self.stored = stored
        # The first shoe's secret is fixed with the login, before any page commits to it.
        login = stored or Login({"secret": new_secret().hex()}, now() + VISITOR_LIFETIME)
        self.player, self.expires_at = login.player, login.expires_at
        self.clear()
        self.update(login.data, _permanent=True, seat=login.seat, round=login.round)
        self.modified = False

    @property
    def step(self) -> int:
        return self.player.step if self.player else 0

    @property
    def seat(self) -> Seat:
        if self["seat"] is None:
            return new_seat(DEFAULT_TABLE, bytes.fromhex(self["secret"]))
        return read_seat(self["seat"], self["round"])

    @property
    def study_table(self) -> Table:
        """The table whose chart the player learns: their own, unless it is a classroom's."""
        table = self.seat.table
        return table if table.rules.for_chips else DEFAULT_TABLE

    @property
    def _credential(self) -> str | None:
        return self.player.credential if self.player else None

    def lock(self) -> None:
        """Read the session again, and keep other requests from it until this one ends."""
        if self.stored:
            credential = self._credential
            self._load(logins.lock(db(), logins.key(self.sid)))
            # After a wait for the lock, PostgreSQL can still show a login that a change of
            # password has just ended. The player's own row is always fresh.
            if self.stored is None or credential not in (None, self._credential):
                raise OutOfDate
        self.is_locked = True

    def revert(self) -> None:
        """Forget whatever this request has changed."""
        self._load(self.stored)

    def enrol(self) -> Player:
        """The player, who is created now if this is a visitor's first action."""
        if self.player is None:
            count_new_player()
            self.keep(players.add_guest(db()), self.seat)
        return cast(Player, self.player)

    def keep(self, player: Player, seat: Seat | None = None) -> None:
        """Have these saved, if the request succeeds."""
        assert self.is_locked
        self.player, self.modified = player, True
        if seat:
            self["seat"] = write_seat(seat)
            self["round"] = write_round(seat.round) if seat.round else None
            self.pop("secret", None)
        if self.expires_at < now() + PLAYER_LIFETIME - DAY:
            self.expires_at = now() + PLAYER_LIFETIME

    def restart(self, player: Player | None) -> None:
        """Replace this login with a new one, under a new id. No play is carried over."""
        if self.player:
            # Nothing could ever reach a guest again.
            players.delete_if_guest(db(), self.player)
        cast(ServerSideSessionInterface, current_app.session_interface).regenerate(self)
        old_token = self.get("csrf_token", "")
        self._load(None)
        self.is_locked, self[OLD_TOKEN] = False, old_token
        if player:
            self.player, self.expires_at = player, now() + PLAYER_LIFETIME
            del self["secret"]

    def as_login(self) -> Login:
        data = {k: v for k, v in self.items() if k not in (*_PLAYERS_KEYS, "_permanent")}
        return Login(data, self.expires_at, self.player, self["seat"], self["round"])


visit = cast(Visit, session)
