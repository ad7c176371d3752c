"""The session's cookie, and the secrets that follow from it.

Until a visitor acts, nothing is stored for them. Their cookie is signed and dated, and their form
token and first shoe are derived from it, with a key that never leaves the server.
"""

import hmac
import secrets

from flask import current_app
from itsdangerous import BadSignature, TimestampSigner

from webapp.casino.people.logins import VISITOR_LIFETIME
from webapp.casino.store.database import now


def new_cookie() -> str:
    return _signer().sign(secrets.token_urlsafe(24)).decode()


def is_fresh(cookie: str) -> bool:
    """Whether we issued this cookie, and lately enough for it to work with nothing stored."""
    try:
        _, issued = _signer().unsign(cookie, return_timestamp=True)
    except BadSignature:
        return False
    return now() < issued.timestamp() + VISITOR_LIFETIME


def derive(purpose: str, text: str) -> bytes:
    """32 bytes that only this site can work out from the text."""
    return hmac.digest(_key().encode(), f"{purpose}:{text}".encode(), "sha256")


def _signer() -> TimestampSigner:
    return TimestampSigner(_key())


def _key() -> str:
    key: str = current_app.extensions["cookie_key"]
    return key
