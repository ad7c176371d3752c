"""The cells of a strategy chart: a kind of hand against an upcard."""

from enum import StrEnum
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from webapp.engine.cards import Card
from webapp.engine.hands import Hand


class HandKind(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"


def label(points: int) -> str:
    return "A" if points == 1 else str(points)


def upcard_name(points: int) -> str:
    return "an ace" if points == 1 else str(points)


class Row(NamedTuple):
    kind: HandKind
    # The hand's total or, for a pair, one card's points.
    number: int

    @property
    def key(self) -> str:
        return label(self.number)

    @property
    def heading(self) -> str:
        if self.kind is HandKind.PAIRS:
            return f"{self.key},{self.key}"
        return f"A,{self.number - 11}" if self.kind is HandKind.SOFT else self.key

    @property
    def name(self) -> str:
        if self.kind is not HandKind.PAIRS:
            return f"{self.kind} {self.number}"
        return "a pair of aces" if self.number == 1 else f"a pair of {self.number}s"


class Cell(NamedTuple):
    row: Row
    upcard: int

    @property
    def upcard_label(self) -> str:
        return label(self.upcard)

    @property
    def id(self) -> str:
        return f"{self.row.kind}-{self.row.key}-{self.upcard_label}"

    @property
    def name(self) -> str:
        return f"{self.row.name} against {upcard_name(self.upcard)}"


UPCARDS = (*range(2, 11), 1)
ROWS = (
    *(Row(HandKind.HARD, total) for total in range(5, 22)),
    *(Row(HandKind.SOFT, total) for total in range(13, 22)),
    *(Row(HandKind.PAIRS, points) for points in UPCARDS),
)
CELLS = {cell.id: cell for cell in (Cell(row, upcard) for row in ROWS for upcard in UPCARDS)}


# A topic is a cell's id, or this.
INSURANCE = "insurance"


def topic_name(topic: str) -> str:
    return CELLS[topic].name if topic in CELLS else topic


def heading_of(rows: list[Row]) -> str:
    """For one row, or for several that are printed as one: `5–8`, `17+`, `A,8+`."""
    first, last = rows[0], rows[-1]
    if first == last:
        return first.heading
    end = last.heading.removeprefix("A,")
    return f"{first.heading}+" if last.number == 21 else f"{first.heading}–{end}"


def row_of(hand: Hand) -> Row:
    if hand.is_pair:
        return Row(HandKind.PAIRS, hand.cards[0].points)
    return Row(HandKind.SOFT if hand.is_soft else HandKind.HARD, hand.total)


def example_hands(row: Row) -> list[Hand]:
    """The row's hands of two cards, the likeliest first, or else those of three."""
    return hands_in(row, 2) or hands_in(row, 3)


@cache
def hands_in(row: Row, size: int) -> list[Hand]:
    hands = [
        Hand(tuple(Card(label(points), suit) for points, suit in zip(cards, "SHC", strict=False)))
        for cards in combinations_with_replacement((1, *range(10, 1, -1)), size)
    ]
    return [hand for hand in hands if row_of(hand) == row]
