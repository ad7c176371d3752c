"""Flask-Session, joined to the request's one transaction.

The stock back ends save the session apart from everything else and take no lock, so a double
click pays twice. Here `session["round"]`, the chips, the statistics and the history commit
together or not at all.
"""

from collections.abc import Set
from datetime import timedelta
from typing import Any, cast

from flask import Flask, Request, Response, request
from flask_session.base import ServerSideSessionInterface

from webapp.casino.people import logins, players
from webapp.site.visit import Visit
from webapp.site.web import db


class DatabaseSessions(ServerSideSessionInterface):  # type: ignore[misc]
    session_class = Visit

    def __init__(self, app: Flask, sessionless: Set[str]) -> None:
        super().__init__(app)
        self.sessionless = sessionless

    def open_session(self, app: Flask, request: Request) -> Visit | None:
        if request.path.split("/")[1] in self.sessionless:
            return None
        return cast(Visit, super().open_session(app, request))

    def save_session(self, app: Flask, session: Visit | None, response: Response) -> None:
        # Flask also comes here after an error, even one that kept the session from opening.
        if session is None or response.status_code >= 500:
            return
        # A refusal is undone, but its page may hold the first form that a visitor has seen.
        if response.status_code < 400 or (session.stored is None and session.player is None):
            super().save_session(app, session, response)

    def should_set_cookie(self, app: Flask, session: Visit) -> bool:
        return session.stored is None or session.stored.expires_at != session.expires_at

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure or bool(app.config["SESSION_COOKIE_SECURE"])

    def _get_store_id(self, sid: str) -> str:
        return logins.key(sid)

    def _retrieve_session_data(self, store_id: str) -> dict[str, Any] | None:
        login = logins.find(db(), store_id)
        # A slow upload must not hold a connection.
        db().close()
        return {"login": login} if login else None

    def _upsert_session(self, session_lifetime: timedelta, session: Visit, store_id: str) -> None:
        old, new = session.stored, session.as_login()
        if session.is_locked and new.player:
            players.save(db(), new.player, seat=new.seat, round=new.round)
        if old is None:
            logins.create(db(), store_id, new)
        elif (old.data, old.expires_at) != (new.data, new.expires_at):
            logins.update(db(), store_id, old, new)
        db().commit()

    def _delete_session(self, store_id: str) -> None:
        logins.delete(db(), store_id)
