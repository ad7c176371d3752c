"""Hashing passwords. That is slow, so it never happens under a lock."""

import unicodedata

from werkzeug.security import check_password_hash, generate_password_hash

from webapp import gate
from webapp.casino.people import names
from webapp.engine.errors import BadInput

SHORTEST, LONGEST = 8, 200
# OWASP's least settings for a hash of 32 MB.
METHOD = "scrypt:32768:8:3"

# A small host has 512 MB.
_one_hash_at_a_time = gate.Line()


def hash_new(password: str, name: str) -> str:
    """Hash the password that the player of this name has chosen, or refuse it."""
    if not SHORTEST <= len(unicodedata.normalize("NFC", password)) <= LONGEST:
        raise BadInput(f"A password has {SHORTEST} to {LONGEST} characters.", "password")
    if names.likeness(password) == names.likeness(name):
        raise BadInput("Anyone can see your name, so it cannot be your password.", "password")
    return hash_of(password)


def hash_of(password: str) -> str:
    """Hash a password. Keyboards write é and its like in several ways, which all hash alike."""
    with _one_hash_at_a_time:
        return generate_password_hash(unicodedata.normalize("NFKC", password), METHOD)


def is_outdated(stored: str) -> bool:
    """Whether the hash is weaker than today's, and of the password just as it was first typed."""
    return not stored.startswith(f"{METHOD}$")


def matches(stored: str, password: str) -> bool:
    forms = [unicodedata.normalize(form, password) for form in ("NFKC", "NFC", "NFD")]
    spellings = {password, *forms} if is_outdated(stored) else forms[:1]
    with _one_hash_at_a_time:
        return any(check_password_hash(stored, spelling) for spelling in spellings)
