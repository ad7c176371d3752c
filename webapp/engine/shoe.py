"""The shoe, and the committed shuffle that lets a player check it afterwards."""

import hashlib
import hmac
import math
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from webapp.engine.cards import DECK, Card, Cards, Deck
from webapp.engine.errors import BadInput, in_field
from webapp.engine.rules import MOST_HANDS, Rules

SECRET_BYTES = 32
MAX_ENTROPY = 64
# With aces as 1, the most that one hand can reach: 21, and then a ten.
_MOST_POINTS_IN_A_HAND = 31
MOST_DECKS = 8
LARGEST_SHOE = DECK * MOST_DECKS
# A round takes at least three cards.
MOST_ROUNDS_IN_A_SHOE = len(LARGEST_SHOE) // 3


def commit(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def shuffle(numbers: Iterable[int], secret: bytes, entropy: str, pass_: int = 0) -> list[int]:
    """Put numbered cards in dealing order. This is the algorithm of docs/fairness.md."""
    prefix = f"v1:{entropy.encode().hex()}:{pass_}:"
    return sorted(numbers, key=lambda i: hmac.digest(secret, f"{prefix}{i}".encode(), "sha256"))


def faces(numbers: Iterable[int]) -> Cards:
    return tuple(map(LARGEST_SHOE.__getitem__, numbers))


def hands_that_fit(rules: Rules) -> int:
    """How many hands, beside the dealer's, can be played without using up every card."""
    return sum([card.points for card in rules.deck]) * rules.decks // _MOST_POINTS_IN_A_HAND - 1


def behind_the_cut(rules: Rules) -> int:
    """A shoe is retired when a round leaves fewer cards than this."""
    return math.ceil(rules.shoe_size * (100 - rules.penetration) / 100)


@in_field("entropy")
def read_entropy(entropy: str) -> str:
    if len(entropy) > MAX_ENTROPY:
        raise BadInput(
            f"Your text for the shuffle has {len(entropy)} characters. The most is {MAX_ENTROPY}."
        )
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in entropy):
        raise BadInput("Your text for the shuffle cannot contain control characters.")
    return entropy


@dataclass(frozen=True, slots=True)
class Shoe:
    decks: int
    secret: bytes
    entropy: str = ""
    # Card numbers in dealing order. Empty until the first bet shuffles the shoe.
    order: tuple[int, ...] = ()
    # How many cards the finished rounds took.
    dealt: int = 0
    deck: Deck = DECK

    @classmethod
    def of(cls, rules: Rules, secret: bytes) -> "Shoe":
        """A table's shoe, not yet shuffled."""
        return cls(rules.decks, secret, deck=rules.deck)

    @property
    def commitment(self) -> str:
        return commit(self.secret)

    @property
    def size(self) -> int:
        return self.deck.size * self.decks

    @property
    def is_shuffled(self) -> bool:
        return bool(self.order)

    @property
    def discards(self) -> Cards:
        return faces(self.order[: self.dealt])

    def remaining(self, on_table: int = 0) -> int:
        """Undealt cards. Once the shoe has run out, the discards are undealt again."""
        left = self.size - self.dealt - on_table
        return left if left >= 0 else self.size - on_table

    def is_cut(self, rules: Rules, on_table: int = 0) -> bool:
        """Whether the cut card has come out."""
        return self.size - self.dealt - on_table < behind_the_cut(rules)

    def shuffled(self, entropy: str = "", stacked: Cards = ()) -> "Shoe":
        order = shuffle(self.deck.numbers(self.decks), self.secret, read_entropy(entropy))
        top = [_take(order, card) for card in stacked]
        return replace(self, entropy=entropy, order=(*top, *order))

    def upcoming(self, hands: int = MOST_HANDS) -> Cards:
        """Every card that a round of so many hands, and the dealer's, could need."""
        cards, room = [], _MOST_POINTS_IN_A_HAND * (hands + 1)
        for number in self._still_to_come():
            cards.append(LARGEST_SHOE[number])
            room -= cards[-1].points
            if room <= 0:
                break
        return tuple(cards)

    def _still_to_come(self) -> Iterator[int]:
        """The undealt cards, and then the discards, shuffled again."""
        yield from self.order[self.dealt :]
        yield from shuffle(self.order[: self.dealt], self.secret, self.entropy, pass_=1)


def _take(order: list[int], card: Card) -> int:
    for position, number in enumerate(order):
        if LARGEST_SHOE[number] == card:
            return order.pop(position)
    raise BadInput(f"The shoe does not hold that many of {card}.")
