"""Recognising a form that arrives twice, so that the second post ends where the first did.

The first post leaves a receipt on the login. If it also changed the cookie, it leaves one on the
old login too, since a browser drops the first answer when it sends the second post.
"""

import hmac

from flask import request

from webapp.casino.people import logins
from webapp.casino.store.database import MINUTE, now
from webapp.site import cookies
from webapp.site.context import db
from webapp.site.visit import visit

LIFETIME = 5 * MINUTE


def next_cookie() -> str:
    """The cookie to go on under, if this form signs in or out. A repeat arrives at the same one."""
    return cookies.derive("next cookie", visit.sent_cookie + _form()).hex()


def write(location: str, notice: str | None) -> None:
    def receipt(cookie: str) -> dict[str, object]:
        return {"form": _fingerprint(cookie), "at": now(), "answer": [location, notice]}

    visit["receipt"] = receipt(visit.sid)
    if visit.sid != visit.sent_cookie:
        logins.end(db(), logins.key(visit.sent_cookie), {"receipt": receipt(visit.sent_cookie)})


def recall() -> tuple[str, str | None] | None:
    """If this form has been accepted already: take up its session, and return its answer."""
    login = logins.find(db(), logins.key(visit.sent_cookie))
    receipt = login.data.get("receipt") if login else None
    if not login or not receipt or receipt["at"] + LIFETIME < now():
        return None
    if not hmac.compare_digest(receipt["form"], _fingerprint(visit.sent_cookie)):
        return None
    visit.read(next_cookie() if login.has_ended else visit.sent_cookie)
    location, notice = receipt["answer"]
    return (location, notice) if visit.is_stored else None


def _fingerprint(cookie: str) -> str:
    """A form may hold a password, so the key is the cookie, which the database does not have."""
    return hmac.new(cookie.encode(), _form().encode(), "sha256").hexdigest()


def _form() -> str:
    return ascii((request.path, sorted(request.form.items(multi=True))))
