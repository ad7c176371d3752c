"""A live table's code, which is its only key."""

import re
import unicodedata

from webapp.engine.errors import BadInput, in_field, quoted

# With no vowels, a code spells no word, and has no O or I to take for a digit. L and Y go too.
LETTERS = "BCDFGHJKMNPQRSTVWXZ"
LENGTH = 6
_LINK = re.compile(r"/live/(\w+)", re.IGNORECASE)


def code_from(secret: bytes) -> str:
    number, base = int.from_bytes(secret), len(LETTERS)
    return "".join(LETTERS[number // base**place % base] for place in range(LENGTH))


@in_field("code")
def read_code(typed: str) -> str:
    """A code in any case, with any spaces or punctuation, or a link that holds one."""
    text = unicodedata.normalize("NFKC", typed)
    link = _LINK.search(text)
    code = re.sub(r"[\W_]", "", link[1] if link else text).upper()
    if not code:
        raise BadInput(f"Enter the table’s code. It is {LENGTH} letters.")
    if len(code) != LENGTH:
        raise BadInput(f"A code has {LENGTH} letters, and {quoted(code)} has {len(code)}.")
    if stray := next((letter for letter in code if letter not in LETTERS), None):
        raise BadInput(f"No code has {quoted(stray)} in it. Look at {quoted(code)} again.")
    return code
