"""The shoe, and the committed shuffle that lets a player check it afterwards."""

import hashlib
import hmac
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace

from webapp.engine.cards import DECK, Cards
from webapp.engine.errors import BadInput, in_field

SECRET_BYTES = 32
MAX_ENTROPY = 64
FEWEST_CARDS = 26
# Four hands of 21 cards and a dealer's hand of 17: no round can use more.
MOST_CARDS_IN_A_ROUND = 101
_LARGEST_SHOE = DECK * 8


def commit(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def shuffle(numbers: Iterable[int], secret: bytes, entropy: str, pass_: int = 0) -> list[int]:
    """Put numbered cards in dealing order. This is the algorithm of docs/fairness.md."""
    prefix = f"v1:{entropy.encode().hex()}:{pass_}:"
    return sorted(numbers, key=lambda i: hmac.digest(secret, f"{prefix}{i}".encode(), "sha256"))


def faces(numbers: Iterable[int]) -> Cards:
    return tuple(map(_LARGEST_SHOE.__getitem__, numbers))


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

    @property
    def commitment(self) -> str:
        return commit(self.secret)

    @property
    def size(self) -> int:
        return 52 * self.decks

    @property
    def is_shuffled(self) -> bool:
        return bool(self.order)

    @property
    def is_spent(self) -> bool:
        """Whether the cut card has come out."""
        left = self.size - self.dealt
        return left < FEWEST_CARDS or 4 * left < self.size

    @property
    def discards(self) -> Cards:
        return faces(self.order[: self.dealt])

    def remaining(self, on_table: int = 0) -> int:
        """Undealt cards. Once the shoe has run out, the discards are undealt again."""
        left = self.size - self.dealt - on_table
        return left if left >= 0 else self.size - on_table

    def shuffled(self, entropy: str = "", stacked: Cards = ()) -> "Shoe":
        order = shuffle(range(self.size), self.secret, read_entropy(entropy))
        top = [_take(order, DECK.index(card)) for card in stacked]
        return replace(self, entropy=entropy, order=(*top, *order))

    def upcoming(self) -> Cards:
        """Every card that the next round could need: the undealt ones, then the discards."""
        numbers = self.order[self.dealt :]
        if len(numbers) < MOST_CARDS_IN_A_ROUND:
            numbers += tuple(shuffle(self.order[: self.dealt], self.secret, self.entropy, pass_=1))
        return faces(numbers[:MOST_CARDS_IN_A_ROUND])


def _take(order: list[int], face: int) -> int:
    for position, number in enumerate(order):
        if number % 52 == face:
            return order.pop(position)
    raise BadInput(f"The shoe does not hold that many of {DECK[face]}.")
