"""The questions of the counter's quizzes."""

import random
from dataclasses import dataclass
from enum import StrEnum

from webapp.analysis.counter.hilo import Count, running_count
from webapp.engine.cards import DECK, Cards, write_cards
from webapp.engine.hands import Hand

# A deck is counted down without so many of its cards, or the answer would always be 0.
HELD_BACK = 4
_COUNTS_OF_A_HAND = range(-4, 5)
_TRUE_COUNTS = range(-4, 8)


class Kind(StrEnum):
    DECK = "deck"
    HANDS = "hands"
    TRAY = "tray"
    TRUE_COUNT = "true-count"


@dataclass(frozen=True, slots=True)
class Exercise:
    """These field names are a stored format."""

    # The first is the best.
    answers: tuple[float, ...]
    cards: str = ""
    # How many cards lie in the discard tray, and their running count.
    dealt: int = 0
    running: int = 0
    # The nearest estimate of the decks left.
    decks_left: float = 0


def exercises(kind: Kind, decks: int) -> list[Exercise]:
    match kind:
        case Kind.DECK:
            return [_count(tuple(random.sample(DECK, len(DECK) - HELD_BACK)))]
        case Kind.HANDS:
            pairs = [tuple(random.sample(DECK, 2)) for _ in range(10)]
            return list(map(_count, pairs + [_whole_hand() for _ in range(10)]))
        case Kind.TRAY:
            return [Exercise((left,), dealt=_dealt(decks, left)) for left in _depths(decks)]
        case Kind.TRUE_COUNT:
            return [_true_count(decks, left) for left in _depths(decks)]


def choices(kind: Kind, decks: int) -> list[float]:
    """The answers to offer as buttons. Small shoes are judged to a quarter of a deck."""
    if kind is not Kind.TRAY:
        return list(_TRUE_COUNTS if kind is Kind.TRUE_COUNT else _COUNTS_OF_A_HAND)
    parts = 4 if decks <= 2 else 2
    return [part / parts for part in range(1 if decks == 1 else 2, decks * parts + 1)]


def _count(cards: Cards) -> Exercise:
    return Exercise((running_count(cards),), write_cards(cards))


def _whole_hand() -> Cards:
    """Three or four cards, of which only the last reaches 17."""
    while True:
        cards = tuple(random.sample(DECK, random.choice((3, 4))))
        if Hand(cards[:-1]).total < 17 <= Hand(cards).total:
            return cards


def _depths(decks: int) -> list[float]:
    """Ten numbers of decks left. Each comes once before any comes again."""
    possible = choices(Kind.TRAY, decks)[:-1]
    return [left for _ in range(10) for left in random.sample(possible, len(possible))][:10]


def _dealt(decks: int, left: float) -> int:
    return round(DECK.size * (decks - left)) + random.randint(-1, 1) * (1 if decks <= 2 else 3)


def _true_count(decks: int, left: float) -> Exercise:
    """Ask for a true count. It may go by the estimate of the decks left, or by the exact cards."""
    dealt = _dealt(decks, left)
    estimated = round(DECK.size * left)
    fitting = [
        running
        for running in range(-dealt // 2, dealt // 2 + 1)
        if running and Count(running, estimated).true in _TRUE_COUNTS and abs(running) <= 24
    ]
    running = random.choice(fitting)
    answers = Count(running, estimated).true, Count(running, DECK.size * decks - dealt).true
    return Exercise(answers, dealt=dealt, running=running, decks_left=left)
