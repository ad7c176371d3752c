"""The Hi-Lo count."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from webapp.engine.cards import DECK, Card
from webapp.engine.view import Seen

# True counts further from zero than this are taken together.
HIGHEST_COUNT = 12
HALF_A_DECK = DECK.size // 2


@dataclass(frozen=True)
class Count:
    running: int
    # Cards not yet seen.
    unseen: int
    # By how many of them a fair estimate may be out.
    leeway: int = HALF_A_DECK

    @property
    def decks(self) -> float:
        return self.unseen / DECK.size

    @property
    def true(self) -> int:
        """The running count for each unseen deck, floored: +2.9 is +2, and −1.1 is −2."""
        return self.running * DECK.size // self.unseen

    @property
    def close(self) -> range:
        """The true counts that a fair estimate of the decks could give."""
        fewest, most = max(self.unseen - self.leeway, DECK.size // 4), self.unseen + self.leeway
        counts = [Count(self.running, unseen).true for unseen in (fewest, self.unseen, most)]
        return range(min(counts), max(counts) + 1)


def tag(card: Card) -> int:
    return 1 if 2 <= card.points <= 6 else -1 if card.points in (1, 10) else 0


def running_count(cards: Iterable[Card]) -> int:
    return sum(map(tag, cards))


def count_of(seen: Seen) -> Count:
    """The count now. A small shoe can be judged more finely, so it has less leeway."""
    leeway = min(math.ceil(seen.shoe_size / 8), HALF_A_DECK)
    return Count(running_count(seen.cards), seen.shoe_size - len(seen.cards), leeway)


def exactly(true_count: int) -> Count:
    """A true count that is given, and so leaves nothing to estimate."""
    return Count(true_count, unseen=DECK.size, leeway=0)
