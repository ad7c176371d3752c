"""Players' names."""

import random
import unicodedata

import regex

from webapp.engine.errors import BadInput

LONGEST_NAME = 30
_CONTROLS = ("Cc", "Cs", "Zl", "Zp")
# These reorder the text around them.
_BIDI_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")

_MOODS = """Amber Bold Breezy Bright Calm Cheery Clever Cosy Dapper Daring Gentle Golden Jolly Keen
    Lively Lucky Mellow Merry Nimble Plucky Quiet Silver Steady Sunny Swift Velvet Wily Witty"""
_ANIMALS = """Badger Bison Crane Dolphin Falcon Ferret Finch Fox Gecko Hare Heron Ibis Koala Lark
    Lemur Lynx Magpie Marten Otter Owl Panda Puffin Raven Robin Seal Stoat Tapir Wren"""

# These draw as a gap, though Unicode does not call them spaces.
_GAPS = regex.compile(r"[\s\u2800\u3164\uffa0\U0001d159]+")
_INVISIBLE = regex.compile(
    r"""
    # These invisible characters change how their neighbours are drawn, so they are skipped:
    (?: (?<= \p{Extended_Pictographic} [\ufe0f\p{Emoji_Modifier}]? ) \u200d
            (?= \p{Extended_Pictographic} )                 # a joiner within an emoji,
      | (?<= \U0001f3f4 ) [\U000e0020-\U000e007f]+          # the tags of a regional flag,
      | (?<= \p{Canonical_Combining_Class=Virama} ) [\u200c\u200d]    # as in Hindi or Sinhala,
      | (?<= \p{Joining_Type=D} \p{Joining_Type=T}* ) \u200c
            (?= [\p{Joining_Type=D}\p{Joining_Type=R}] )    # and as in Persian.
    ) (*SKIP)(*FAIL)
    | [\p{Default_Ignorable_Code_Point}\p{Cf}]
    """,
    regex.VERBOSE,
)
# Under each character stand those that pass for it, or whose capitals pass for its capital.
_LOOKALIKES = {
    "a": "\u0430\u03b1", "b": "\u0432\u03b2", "c": "\u0441\u03f2\u03f9", "d": "\u0501",
    "e": "\u0435\u03b5", "h": "\u043d\u04bb\u03b7", "i": "\u0456\u03b9", "j": "\u0458\u03f3",
    "k": "\u043a\u03ba", "l": "\u04cf", "m": "\u043c\u03bc", "n": "\u03bd", "o": "\u043e\u03bf",
    "p": "\u0440\u03c1", "q": "\u051b", "s": "\u0455", "t": "\u0442\u03c4", "w": "\u051d",
    "x": "\u0445\u03c7", "y": "\u0443\u04af\u03c5", "z": "\u03b6",
    "'": "\u2018\u2019\u02bc", "-": "\u2010\u2012\u2013\u2212",
}  # fmt: skip
_AS_LATIN = {ord(other): latin for latin, others in _LOOKALIKES.items() for other in others}


def read_name(typed: str) -> str:
    """A new name, with single spaces between its words."""
    name = _GAPS.sub(" ", check_characters(typed)).strip()
    if not likeness(name):
        raise BadInput("A name cannot be blank.")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"A name has at most {LONGEST_NAME} characters, and this has {len(name)}.")
    return name


def check_characters(typed: str) -> str:
    """The check that every stored name has passed, whichever version stored it."""
    name = typed.strip()
    reorders = any(unicodedata.bidirectional(character) in _BIDI_CONTROLS for character in name)
    if reorders or any(unicodedata.category(character) in _CONTROLS for character in name):
        raise BadInput("A name cannot contain control characters.")
    return name


def fold(name: str) -> str:
    """The name without regard to case or width. Rankings sort by this."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def likeness(name: str) -> str:
    """Names that look the same have the same likeness. It is stored: a change needs a migration."""
    # Folding turns a few lookalikes into other letters, so they are replaced before it as well.
    visible = _INVISIBLE.sub("", fold(_GAPS.sub(" ", name).translate(_AS_LATIN)))
    letters = unicodedata.normalize("NFD", visible).translate(_AS_LATIN)
    return " ".join(letters.split())


def guest_name(digits: int) -> str:
    number = random.randrange(10 ** (digits - 1), 10**digits)
    return f"{random.choice(_MOODS.split())} {random.choice(_ANIMALS.split())} {number}"
