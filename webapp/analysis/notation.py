"""Cards as people type them: `10 6`, `A7`, `KH 6S`, `jack and five`, `two 8s`, `4x5`, `soft 18`.

The text is a list of groups. Each is one card, a run of cards, or so many of one rank. A card that
is typed without a suit has an empty one.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

from webapp.analysis.strategy.cells import HandKind, Row, example_hands
from webapp.engine.cards import POINTS, RANKS, SUITS, Card, Cards
from webapp.engine.errors import BadInput, quoted
from webapp.engine.shoe import LARGEST_SHOE

LONGEST_TEXT = 4000
_MOST_CARDS = len(LARGEST_SHOE)
_NAMES = {name.lower(): rank for rank, name in RANKS.items()} | {"deuce": "2"}
_RANKS = {rank.lower(): rank for rank in RANKS} | {"t": "10"} | _NAMES
_NUMBERS = {"one": 1, "pair of": 2, "pair": 2, "eleven": 11, "twelve": 12} | {
    name: int(rank) for name, rank in _NAMES.items() if rank.isdigit() and name != "deuce"
}
_SUITS = {name: suit for suit, name in SUITS.items()}
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤×*’\u0131\u0130", "CDHSCDHSxx'iI", "\ufe0e\ufe0f")

_CODE, _NAME, _NUMBER = "10|[2-9atjqk]", "|".join(_NAMES), "|".join(_NUMBERS)
_RANK, _PLURAL = f"{_NAME}|{_CODE}", f"(?:{_NAME})e?s|(?:{_CODE})'s"
# Cards with no space between them. A mistyped "jack" is not taken for a jack and an ace.
_RUN = rf"(?!ja[ck])(?:(?:{_CODE})[cdhs]?)+"
# One card after "a" or "an". A capital A before a number is an ace.
_WITH_ARTICLE = re.compile(rf"(?:[Aa]n|a|A(?= \D{{3}})) ((?i:(?:{_NAME}|\d+|[jqk])(?: of \w+)?))")
# An "a" beside a card that is spelt out, where an ace would be spelt too, or before every card.
_LOOSE_ARTICLE = re.compile(
    rf"\ba (?i:{_NAME})\b|\b(?i:{_NAME}) a (?i:{_RANK})\b|^a \d+(?: a \d+)+$"
)
_SUIT_FIRST = re.compile(rf"(?i)([♣♦♥♠♧♢♡♤])[\ufe0e\ufe0f]?\s?({_NAME}|{_CODE})")
_GROUPS = [
    re.compile(rf"(?:{pattern})(?= |$)", re.IGNORECASE)
    for pattern in (
        rf"(?P<times>\d{{1,3}}) ?x ?(?P<rank>{_PLURAL}|{_NAME})",
        rf"(?P<rank>{_PLURAL}|{_NAME}|[atjqk]) ?x ?(?P<times>\d{{1,3}})",
        rf"(?P<times>{_NUMBER}|\d{{1,3}}) (?P<rank>{_PLURAL})",
        rf"(?P<times>{_NUMBER}|1[1-9]|[2-9]\d) (?P<rank>{_CODE})s",
        rf"(?P<times>one|pair of|pair) (?P<rank>{_RANK})",
        rf"(?P<times>1) (?P<rank>{_NAME})",
        rf"(?P<rank>{_RANK})(?: of)? (?P<suit>{'|'.join(_SUITS)})",
        rf"(?P<rank>{_RANK}) (?P<suit>[cdhs])",
        rf"(?P<rank>{_NAME})",
        rf"(?:(?P<times>\d{{1,3}}) ?x ?)?(?P<run>{_RUN})",
    )
]
_TOTAL = re.compile(r"(?:(?P<kind>hard|soft|h|s) ?)?(?P<total>\d+)", re.IGNORECASE)
_LEAD_IN = re.compile(
    r"^\s*(?:(?:vs?|versus|against|dealer(?:['’]s)?|show(?:s|ing)|has)(?![a-z])\.?\s*)*",
    re.IGNORECASE,
)
_COUNT_OR_CARD = re.compile(rf"(?P<times>[2-9]|10) (?P<rank>(?i:{_CODE}))s(?= |$)")


def read_hand(text: str) -> Cards:
    """Cards, a pair such as `aces`, or a total, which stands for its commonest cards."""
    # One card is no hand, so the "a" of "a seven" can only be an ace.
    plain = _plain(re.sub(rf"^\s*a (?=(?i:{_NAME})\s*$)", "ace ", text))
    if (total := _TOTAL.fullmatch(plain)) and (total["kind"] or 5 <= int(total["total"]) <= 21):
        return _hand_of(int(total["total"]), (total["kind"] or "").lower().startswith("s"))
    is_pair = re.fullmatch(f"{_PLURAL}|(?:{_CODE})s", plain, re.IGNORECASE)
    return _read(f"pair of {plain}" if is_pair else plain, most_points=21)


def read_card(text: str) -> Card:
    """One card. Alone, 1 and 11 can only be an ace."""
    plain = _plain(text)
    cards = _read("A" if plain in ("1", "11") else plain)
    if len(cards) != 1:
        raise BadInput(f"{quoted(text)} is not one card. The cards are A, 2 to 10, J, Q and K.")
    return cards[0]


def read_upcard(text: str) -> Card:
    alone = " ".join(_LEAD_IN.sub("", text[: LONGEST_TEXT + 1]).split()).rstrip(".")
    plain = _plain(found[1] if (found := _WITH_ARTICLE.fullmatch(alone)) else alone)
    if plain not in ("1", "11") and len(_read(plain)) != 1:
        raise BadInput("The dealer shows exactly one card.")
    return read_card(plain)


def read_ranks(text: str) -> Cards:
    """Any number of cards."""
    return _read(_plain(text))


def write_ranks(cards: Cards) -> str:
    """Cards in words, to show what was understood: `1 ace, 4 fives`."""
    counts = Counter(card.rank for card in cards)
    return ", ".join(
        f"{counts[rank]} {name.lower()}{('es' if rank == '6' else 's') * (counts[rank] > 1)}"
        for rank, name in RANKS.items()
        if counts[rank]
    )


def _plain(text: str) -> str:
    """Words with one space between them. Commas stay, so that "4, fives" is not four of them."""
    if len(text) > LONGEST_TEXT:
        raise BadInput(f"Cards take at most {LONGEST_TEXT:,} characters.")
    text = unicodedata.normalize("NFKC", text)
    if _SUIT_FIRST.match(text.lstrip(" \t\n([")):
        text = _SUIT_FIRST.sub(r" \2\1 ", text)
    text = text.translate(_SYMBOLS)
    if re.match(r"\s*[-+−–]\s*\d", text):
        raise BadInput(f"{quoted(text)} looks like a count. List the cards, as in 4x5 K.")
    # "5 (x4)" is four fives, though "5x4" is five fours.
    text = re.sub(r"(?i)\b(\w+) ?\(x ?(\d+)\)", r"\2x\1", text)
    parts = re.split(r"(?i)\band\b|[,;&+/|\n]|(?<!\d)\.|\.(?!\d)", text)
    items = [" ".join(re.findall(r"[^\s()\[\]\"“”\u2010–—−-]+", part)) for part in parts]
    is_a_sentence = bool(re.search(r"(?i)\band\b|[&+]", text))
    text = " , ".join(_without_articles(list(filter(None, items)), is_a_sentence))
    return re.sub(r"(?i)\b(?:an|a(?= pair)) ", "", text)


def _without_articles(items: list[str], is_a_sentence: bool) -> list[str]:
    """An "a" is no ace where every card has one, or in mid-sentence: `king and a 6`."""
    articled = [_WITH_ARTICLE.fullmatch(item) for item in items]
    is_everywhere = len(items) > 1 and all(articled)
    cards = []
    for at, (item, found) in enumerate(zip(items, articled, strict=True)):
        is_mid_sentence = is_a_sentence and at > 0
        if found and (is_everywhere or is_mid_sentence):
            cards.append(found[1])
        elif (
            (found and len(items) > 1 and item.startswith("a "))
            or (is_mid_sentence and re.fullmatch(f"(?i)a (?:{_RANK})", item))
            or _LOOSE_ARTICLE.search(item)
        ):
            raise BadInput(
                f"{quoted(item)} is unclear. Write an ace as “ace”, and leave out any other “a”."
            )
        else:
            cards.append(item)
    return cards


def _read(text: str, most_points: int = 10 * _MOST_CARDS) -> Cards:
    cards: list[Card] = []
    for rank, suit in _ranks_and_suits(text, most_points):
        if len(cards) == _MOST_CARDS:
            raise BadInput(f"That is more than the {_MOST_CARDS} cards of the largest shoe.")
        suit = _SUITS.get(suit.lower(), suit.upper())
        cards.append(Card(_rank(rank), suit))
    return tuple(cards)


def _ranks_and_suits(text: str, most_points: int) -> Iterator[tuple[str, str]]:
    while text := text.lstrip(", "):
        _check_is_clear(text, most_points)
        group = next(filter(None, (pattern.match(text) for pattern in _GROUPS)), None)
        if group is None:
            raise _refusal(text.split()[0])
        parts, text = group.groupdict(""), text[group.end() :]
        run = re.findall(f"({_CODE})([cdhs]?)", parts.get("run", ""), re.IGNORECASE)
        times = parts.get("times", "").lower() or "1"
        for _ in range(int(_NUMBERS.get(times, times))):
            yield from run or [(parts["rank"], parts.get("suit", ""))]


def _check_is_clear(text: str, most_points: int) -> None:
    if found := _COUNT_OR_CARD.match(text):
        times, rank = found["times"], _rank(found["rank"])
        if int(times) * POINTS[rank] <= most_points:
            raise BadInput(
                f"{quoted(found[0])} is unclear. Write {times}x{rank} for {times} of them, or "
                f"{times} {rank} for two cards."
            )


def _rank(word: str) -> str:
    return _RANKS[re.sub("(?<=x)es$|'?s$", "", word.lower())]


def _refusal(word: str) -> BadInput:
    if re.fullmatch(_PLURAL, word, re.IGNORECASE):
        return BadInput(f"How many {quoted(word)}? Write a number before it.")
    return BadInput(f"{quoted(word)} is not a card. The cards are A, 2 to 10, J, Q and K.")


def _hand_of(total: int, is_soft: bool) -> Cards:
    kind = HandKind.SOFT if is_soft else HandKind.HARD
    # On two cards, these totals are always a pair.
    pair = ({12: 1} if is_soft else {4: 2, 20: 10}).get(total)
    if not (pair or (13 if is_soft else 5) <= total <= 21):
        raise BadInput(f"No hand in play is a {kind} {total}.")
    hand = example_hands(Row(HandKind.PAIRS, pair) if pair else Row(kind, total))[0]
    return tuple(Card(card.rank, "") for card in hand.cards)
