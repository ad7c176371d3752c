"""Playing cards, written rank then suit: AS, 10H, QD."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from webapp.engine.errors import BadInput, quoted

RANKS = {
    "A": "Ace", "2": "Two", "3": "Three", "4": "Four", "5": "Five", "6": "Six", "7": "Seven",
    "8": "Eight", "9": "Nine", "10": "Ten", "J": "Jack", "Q": "Queen", "K": "King",
}  # fmt: skip
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
POINTS = {rank: min(position, 10) for position, rank in enumerate(RANKS, start=1)}


@dataclass(frozen=True, slots=True)
class Card:
    rank: str
    suit: str

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def points(self) -> int:
        """What the card counts, with an ace as 1."""
        return POINTS[self.rank]

    @property
    def is_ace(self) -> bool:
        return self.rank == "A"

    @property
    def is_red(self) -> bool:
        return self.suit in "DH"

    @property
    def name(self) -> str:
        return f"{RANKS[self.rank]} of {SUITS[self.suit]}"


Cards = tuple[Card, ...]


class Deck(Cards):
    """The cards of one deck."""

    @property
    def size(self) -> int:
        return len(self)

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """How many aces, twos … nines and ten-values it holds."""
        return tuple(sum(card.points == points for card in self) for points in range(1, 11))

    @cached_property
    def lacks(self) -> str:
        """The ranks that are left out of it, as `without` takes them."""
        return " ".join([rank for rank in RANKS if all(card.rank != rank for card in self)])

    def without(self, ranks: str) -> "Deck":
        return Deck(card for card in self if card.rank not in ranks.split())

    def numbers(self, decks: int) -> list[int]:
        """The shuffle's numbers for so many decks. A card that the deck lacks leaves a gap."""
        held = set(self)
        places = [place for place, card in enumerate(DECK) if card in held]
        return [DECK.size * deck + place for deck in range(decks) for place in places]


# The published shuffle numbers the cards in this order.
DECK = Deck(Card(rank, suit) for suit in SUITS for rank in RANKS)
_BY_CODE = {str(card): card for card in DECK}


def read_cards(text: str) -> Cards:
    try:
        return tuple([_BY_CODE[code] for code in text.upper().replace(",", " ").split()])
    except KeyError as error:
        raise BadInput(
            f"{quoted(error.args[0])} is not a card. Write rank then suit, as in AS, 10H or QD."
        ) from None


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join([card.rank + card.suit for card in cards])
