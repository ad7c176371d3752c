"""Flask-Session, joined to the request's one transaction.

The stock back ends save the session apart from everything else and take no lock, so a double
click pays twice. Here `session["round"]`, the chips, the statistics and the history commit
together or not at all.
"""

from collections.abc import Callable
from datetime import timedelta

from flask import Flask, Response, request
from flask_session.base import ServerSideSessionInterface

from webapp.site.body import Request
from webapp.site.visit import Visit


class DatabaseSessions(ServerSideSessionInterface):  # type: ignore[misc]
    def __init__(self, app: Flask, is_sessionless: Callable[[str], bool]) -> None:
        """`is_sessionless` says which paths never touch the session."""
        super().__init__(app)
        self.is_sessionless = is_sessionless

    def open_session(self, app: Flask, request: Request) -> Visit | None:
        if self.is_sessionless(request.path):
            return None
        request.read_body()
        visit = Visit(request.cookies.get(self.get_cookie_name(app), ""))
        # A post goes on to write, and keeps its connection. A page may need no other query.
        if request.method != "POST":
            visit.db.let_go()
        return visit

    def save_session(self, app: Flask, session: Visit | None, response: Response) -> None:
        # Flask also comes here after an error, even one that kept the session from opening.
        if session is None or response.status_code >= 500 or response.status_code == 404:
            return
        if session.db.is_writing:
            raise RuntimeError("A view wrote outside a form post, and the write would be lost.")
        if not session.is_stored and "notice" in session:
            # Looking around stores nothing. The browser keeps its old cookie until a page has
            # said why it was signed out, unless a refused form needs the new one now.
            if response.status_code < 400:
                return
            del session["notice"]
        if self.should_set_storage(app, session):
            super().save_session(app, session, response)

    def should_set_storage(self, app: Flask, session: Visit) -> bool:
        return session.modified or self.should_set_cookie(app, session)

    def should_set_cookie(self, app: Flask, session: Visit) -> bool:
        if not session.sent_cookie and _may_have_withheld_its_cookie():
            return False
        return session.is_renewed or session.sid != session.sent_cookie

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure or bool(app.config["SESSION_COOKIE_SECURE"])

    def _upsert_session(self, session_lifetime: timedelta, session: Visit, store_id: str) -> None:
        session.commit()

    def _retrieve_session_data(self, store_id: str) -> None:
        raise NotImplementedError("`open_session` reads the session.")

    def _delete_session(self, store_id: str) -> None:
        raise NotImplementedError("A session ends by `Visit.switch`.")


def _may_have_withheld_its_cookie() -> bool:
    """A browser sends none with another site's form, frame or image, yet may take a new one.

    That would replace the cookie of a guest, who has no other way back in.
    """
    is_from_elsewhere = request.headers.get("Sec-Fetch-Site") == "cross-site"
    is_embedded = request.headers.get("Sec-Fetch-Dest", "document") != "document"
    return request.method not in ("GET", "HEAD") or (is_from_elsewhere and is_embedded)
