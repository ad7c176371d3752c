"""The one source of chance in the game. The engine is pure, and is handed its secrets."""

import secrets

from webapp.engine.shoe import SECRET_BYTES


def new_secret() -> bytes:
    return secrets.token_bytes(SECRET_BYTES)
