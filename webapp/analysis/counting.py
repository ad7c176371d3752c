"""The Hi-Lo count."""

from collections.abc import Iterable
from dataclasses import dataclass

from webapp.engine.cards import Card
from webapp.engine.view import GameView


@dataclass(frozen=True)
class Count:
    running: int
    # Cards not yet seen.
    unseen: int

    @property
    def decks(self) -> float:
        return self.unseen / 52

    @property
    def true(self) -> int:
        """The running count for each unseen deck, floored: +2.9 is +2, and −1.1 is −2."""
        return self.running * 52 // self.unseen


def tag(card: Card) -> int:
    return 1 if 2 <= card.points <= 6 else -1 if card.points in (1, 10) else 0


def running_count(cards: Iterable[Card]) -> int:
    return sum(map(tag, cards))


def count_at(game: GameView) -> Count:
    return Count(running_count(game.seen), game.shoe_size - len(game.seen))
