"""Players' names."""

import random
import unicodedata

from webapp.engine.errors import BadInput

LONGEST_NAME = 30
_CONTROLS = ("Cc", "Cs", "Zl", "Zp")
# These reorder the text around them.
_BIDI_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")

_MOODS = """Amber Bold Breezy Bright Calm Cheery Clever Cosy Dapper Daring Gentle Golden Jolly Keen
    Lively Lucky Mellow Merry Nimble Plucky Quiet Silver Steady Sunny Swift Velvet Wily Witty"""
_ANIMALS = """Badger Bison Crane Dolphin Falcon Ferret Finch Fox Gecko Hare Heron Ibis Koala Lark
    Lemur Lynx Magpie Marten Otter Owl Panda Puffin Raven Robin Seal Stoat Tapir Wren"""


def read_name(typed: str) -> str:
    name = typed.strip()
    categories = [unicodedata.category(character) for character in name]
    reorders = any(unicodedata.bidirectional(character) in _BIDI_CONTROLS for character in name)
    if reorders or any(category in _CONTROLS for category in categories):
        raise BadInput("A name cannot contain control characters.")
    if all(category in ("Cf", "Zs") for category in categories):
        raise BadInput("A name cannot be blank.")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"A name has at most {LONGEST_NAME} characters, and this has {len(name)}.")
    return name


def fold(name: str) -> str:
    """Two names are the same if they fold to the same text."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def guest_name(digits: int) -> str:
    number = random.randrange(10 ** (digits - 1), 10**digits)
    return f"{random.choice(_MOODS.split())} {random.choice(_ANIMALS.split())} {number}"
