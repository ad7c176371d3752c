"""Rules as players write them, such as "six decks, dealer hits soft 17", read as shorthand tokens.

The text is cut into words, and the longest phrase that fits is taken off its front, again and
again. A word that starts no phrase is refused, so nothing is guessed or dropped.
"""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from webapp.engine.errors import BadInput, quoted
from webapp.engine.shorthand import CHOICE_OF, PENETRATIONS

LONGEST_TEXT = 400
_NUMBERS = ("single|one", "double|two", "three", "four", "five", "six", "seven", "eight")
_SPLIT_AGAIN = "re ?split(s|ting)?( of)?"
_AND_FREE = "( and| ,)?( free)?"
# These come only all together, so beside the game's name they add nothing.
_PARTS_OF_SPANISH = (
    "(your )?21 always wins|bonus(es)?( for 21)?|(double( down)? )?rescue( after a double)?"
    "|double on any number of cards"
)

# Each token, and its other spellings.
_SYNONYMS = {
    **{f"{n}D": f"({n}|{word}) ?(d|decks?)( shoe)?" for n, word in enumerate(_NUMBERS, start=1)},
    "S17": "s 17|stands?( on)? ((soft |all )?17( ?s)?|(a|ace) ?6)",
    "H17": "h 17|hits?( on)? (soft 17s?|(a|ace) ?6)",
    "DA2": "doa|da|double( down)?( on)? any( first)?( (2|two)( cards)?)?",
    "D9": "(d ?|double( on)?( hard)? )9( to|( ,)? 10( or| ,)?)? 11( only)?",
    "D10": "(d ?|double( on)?( hard)? )10( to| or| ,)? 11( only)?",
    "ES": "esr|(full )?early surrender",
    "ES10": "(es|early surrender)( ,)? ((vs |against )?(10|tens?)|(but )?not against an ace)",
    **{f"SP{n}": f"spl ?{n - 1}|(re ?)?split (up )?to {n}( hands)?" for n in (2, 3, 4)},
    "3:2": "(3|three)( to)? (2|two)",
    "7:5": "(7|seven)( to)? (5|five)",
    "6:5": "(6|six)( to)? (5|five)",
    "1:1": "1( to)? 1|pays even money",
    "ENHC": "nhc|(european )?no (hole ?card|(dealer )?peek)",
    "OBO": "((e?nhc|no hole ?card|no peek)( ,)? )?(obo|original bets? only)",
    "PEEK": "(peeks?|hole ?card)( for (bj|blackjack))?",
    **{
        f"{n}CC": f"({n}|{_NUMBERS[n - 1]}) ?(cc|(cards? )?charlie)( rule| wins)?|charlie (at )?{n}"
        for n in (5, 6, 7)
    },
    "NCC": "no charlie",
    "SPANISH": "no 10s|spanish (decks?|shoe)",
    "CSM": "continuous shuffl(er|ing( machine)?|e)",
    **{
        f"PEN{n}": f"pen(etration)? ?{n}( %)?|{n}( %)? (pen|penetration)|{n} %"
        for n in PENETRATIONS
    },
}
_SHORT_DECKS = {"1D": "sd", "2D": "dd"}
# Rules that a table has or lacks: the token for each case, and the rule's spellings.
_SWITCHES = {
    ("DAS", "NDAS"): "das|ds|doubl(e|ing)( down)? after( a)? split(s|ting)?",
    ("LS", "NS"): "lsr?|sr|(late )?surr(ender)?",
    ("RSA", "NRSA"): f"rsa|{_SPLIT_AGAIN} aces|split aces again",
    ("HSA", "NHSA"): "hsa|(hit(ting)?|draw to) split aces",
    ("P22", "NP22"): "p ?22|push(es)?( on)?( a)?( dealer( ?s)?)? 22|(s )?22 (is a )?push(es)?",
    ("FREE", "NFREE"): f"free( doubles?{_AND_FREE} splits?| splits?{_AND_FREE} doubles?)?",
}
_ANY_SWITCH = "|".join(_SWITCHES.values())
_NO_TO_TWO_RULES = re.compile(rf"(?i)\bno ({_ANY_SWITCH})(/| and | or | & )({_ANY_SWITCH})\b")
_NOT_SUPPORTED = {
    "A Charlie of other than 5, 6 or 7 cards": r"\d+ ?cc|\w+ cards? charlie",
    "One rule of Spanish 21 without the others": _PARTS_OF_SPANISH,
    "Having only doubles free, or only splits,": "free (doubles|splits|(double|split)(?=$| ,))",
    "BB+1": "bb[ +]?1",
    "OBBO": "obbo",
    "Doubling on 8 to 11 (D8)": "d ?8( 11)?|double( on)? 8( to)? 11",
    "A triple or a redouble": "triple( down)?|re ?double|rd",
}
_WORD = re.compile(
    r"(?i)bb\+1|\d+\.\d\w*|[,%]|[^\s,%_()\[\]/|.:+&·•\"'“”\u2018’\u2010–—−-]+",
)
# So many decks dealt, of so many: `4.5/6`. With its word, as in `3/4 pen`, it is any fraction.
_FRACTION = re.compile(
    r"""
    (?: (?P<payout> (?:pays?|payout|bj|blackjack) :?\ ) | (?P<before> pen(?:etration)? :?\ ? ) )?
    (?<![\w./:]) (?P<dealt> \d(?:\.\d\d?)? ) / (?P<of> [1-8] ) (?! [\w/:] | \.\d | \ pay )
    (?(before) | (?P<after> \ pen(?:etration)?\b )? )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_FILLER = (
    ",|a|the|and|with|dealer|players?|must|may|can|bj|blackjack|pays?|payout|allowed|rules?|game"
    "|table"
)


def _whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(f"(?:{pattern})(?= |$)", re.IGNORECASE)


def _spellings() -> Iterator[tuple[str, str]]:
    yield from ((token, token.replace(":", " ")) for token in CHOICE_OF)
    yield from (*_SYNONYMS.items(), *_SHORT_DECKS.items(), *_NOT_SUPPORTED.items(), ("", _FILLER))
    for (yes, no), rule in _SWITCHES.items():
        yield yes, rule
        yield no, f"(no ?|n|without )({rule})|({rule}) not allowed"


@cache
def _phrases() -> list[tuple[str, re.Pattern[str]]]:
    return [(meaning, _whole_words(pattern)) for meaning, pattern in _spellings()]


def words_of(text: str) -> list[str]:
    """Cut text into words. A comma is one, so that a "no" cannot reach into the next rule."""
    if len(text) > LONGEST_TEXT:
        raise BadInput(f"Rules take at most {LONGEST_TEXT} characters.")
    plain = re.sub(r"(?i)[;|\n·•]| / |: ?yes\b", ",", _plain(text))
    plain = re.sub(r"(?i): ?no(?= *(?:[,/.]|$))", " not allowed,", plain)
    if re.search(r"(?i)(?<!n)spanish|no 10s", plain):
        plain = re.sub(rf"(?i)\bwithout (?={_PARTS_OF_SPANISH})", "no ", plain)
        plain = re.sub(rf"(?i)\b({_PARTS_OF_SPANISH}) not allowed", r"no \1", plain)
        plain = re.sub(rf"(?i)(?<!no )\b({_PARTS_OF_SPANISH})\b", ",", plain)
    if found := _NO_TO_TWO_RULES.search(plain):
        raise BadInput(
            f"{quoted(found[0])} is unclear. Put a comma between rules, or a “no” before each."
        )
    return _WORD.findall(_FRACTION.sub(_as_penetration, plain))


def decks_in_fractions(text: str) -> list[int]:
    """The number of decks that each bare fraction, such as `5/6`, takes the shoe to have."""
    fractions = filter(_is_a_part, _FRACTION.finditer(_plain(text)))
    return [int(each["of"]) for each in fractions if not (each["before"] or each["after"])]


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text.replace("½", ".5"))


def _is_a_part(fraction: re.Match[str]) -> bool:
    """Whether a fraction is a part of the shoe. Others, such as `6/5`, are what a natural pays."""
    return not fraction["payout"] and Fraction(fraction["dealt"]) < int(fraction["of"])


def _as_penetration(fraction: re.Match[str]) -> str:
    percent = 100 * Fraction(fraction["dealt"]) // int(fraction["of"])
    return f" PEN{percent} " if _is_a_part(fraction) else fraction[0]


def take_phrase(words: list[str]) -> tuple[str | None, int]:
    """What the longest phrase at the front means, and how many words it has."""
    text = " ".join(words)
    found = [(meaning, match[0]) for meaning, phrase in _phrases() if (match := phrase.match(text))]
    meaning, phrase = max(found, key=lambda pair: len(pair[1]), default=(None, ""))
    return meaning, len(phrase.split())


def read_tokens(words: list[str]) -> Iterator[str]:
    while words:
        meaning, length = take_phrase(words)
        if meaning is None:
            raise _refusal(words)
        if meaning in _NOT_SUPPORTED:
            typed = quoted(" ".join(words[:length]))
            raise BadInput(f"{meaning} is not supported. Leave out {typed}.")
        if meaning:
            yield meaning
        words = words[length:]


def _refusal(words: list[str]) -> BadInput:
    # A penetration is a rule of its own, and may have been typed as a fraction.
    clause = re.split(r" ,| PEN\d", " ".join(words))[0]
    if re.match(r"charlie|cc\b", clause, re.IGNORECASE):
        return BadInput("Say how many cards make a Charlie: 5, 6 or 7, as in “six-card Charlie”.")
    if re.match(r"pen\D{0,9}\d|\d+( %)? pen", clause, re.IGNORECASE):
        return BadInput(f"Penetration is {PENETRATIONS[0]}% to {PENETRATIONS[-1]}%, as in PEN80.")
    if re.match(r"\d+ ?(d|decks?)\b", clause, re.IGNORECASE):
        return BadInput(f"{quoted(words[0])} is not a number of decks that we deal. Use 1 to 8.")
    return BadInput(
        f"{quoted(clause)} is not a table or a rule. "
        "Use a table’s name, such as strip, or rules such as 6D H17 DAS LS."
    )
