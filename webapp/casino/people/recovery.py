"""Recovery codes, which replace a lost password. Only a code's hash is stored."""

import hmac
import re
import unicodedata

from webapp.casino.people.players import Player
from webapp.engine.errors import BadInput

# Crockford's base 32, which leaves out the letters that pass for digits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_DIGITS = str.maketrans("OIL", "011")
# That is 80 bits: too many to guess, so wrong codes lock nobody out, and the hash can be quick.
LENGTH, _GROUP = 16, 4


def code_from(secret: bytes) -> str:
    """A code as it is shown, such as `7KQ2-M9XD-04RT-ZB5H`."""
    code = "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in secret[:LENGTH])
    return "-".join(code[at : at + _GROUP] for at in range(0, LENGTH, _GROUP))


def hash_of(player: Player, typed: str) -> str:
    """Hash a typed code. Case, spaces and dashes make no difference."""
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper().translate(_AS_DIGITS)
    if len(code) != LENGTH:
        message = f"A recovery code has {LENGTH} letters and digits, and this has {len(code)}."
        raise BadInput(message, "code")
    return hmac.new(player.id.bytes, code.encode(), "sha256").hexdigest()


def matches(player: Player, typed: str) -> bool:
    return hmac.compare_digest(player.recovery or "", hash_of(player, typed))
