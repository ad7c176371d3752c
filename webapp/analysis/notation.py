"""Cards as people type them when the suit does not matter."""

import re

from webapp.engine.cards import RANKS, Card, Cards
from webapp.engine.errors import BadInput, quoted

_SPELLINGS = (
    {rank: rank for rank in RANKS}
    | {name.upper(): rank for rank, name in RANKS.items()}
    | {"T": "10"}
)
_CARD = r"(10|[2-9ATJQK])([CDHS]?)"
_MANY = re.compile(r"([0-9]{1,3})[X×*](.+)")
_MOST_CARDS = 8 * 52
_SUITS_IN_TURN = "SHCD"


def read_rank(text: str) -> Card:
    if rank := _SPELLINGS.get(text.strip().upper()):
        return Card(rank, "D")
    raise BadInput(f"{quoted(text)} is not a card. The cards are A, 2 to 10, J, Q and K.")


def read_ranks(text: str) -> Cards:
    """Read `10 6`, `a,7`, `A7`, `KH 6S`, `ace seven`, or `4x5` for four fives."""
    cards: list[Card] = []
    for word in re.findall(r"[^\s,;+/-]+", text.upper().translate(str.maketrans("♣♦♥♠", "CDHS"))):
        times, word = (int(many[1]), many[2]) if (many := _MANY.fullmatch(word)) else (1, word)
        is_run = re.fullmatch(f"(?:{_CARD})+", word)
        found = re.findall(_CARD, word) if is_run else [(word, "")]
        if len(cards) + len(found) * times > _MOST_CARDS:
            raise BadInput(f"That is more than the {_MOST_CARDS} cards of the largest shoe.")
        for rank, suit in found * times:
            cards.append(Card(read_rank(rank).rank, suit or _SUITS_IN_TURN[len(cards) % 4]))
    return tuple(cards)


def read_upcard(text: str) -> Card:
    cards = read_ranks(text)
    if len(cards) != 1:
        raise BadInput("The dealer shows exactly one card.")
    return cards[0]
