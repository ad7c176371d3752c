"""The cells of a strategy chart: a kind of hand against an upcard."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from functools import cache
from itertools import combinations_with_replacement, cycle
from typing import NamedTuple

from webapp.engine.cards import Card, Cards, read_cards
from webapp.engine.hands import Hand
from webapp.engine.payouts import BONUS_CARDS, SUIT_WORDS, suit_grade


class HandKind(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"


def label(points: int) -> str:
    return "A" if points == 1 else str(points)


def upcard_name(points: int) -> str:
    return "an ace" if points == 1 else str(points)


class Case(NamedTuple):
    """What sets a hand apart from the usual ones of its row, at tables where that can matter."""

    # In the order of these fields, a case sorts after those that it departs from.
    is_free: bool = False
    # So many cards or more.
    cards: int = 0
    # Two cards of a 6-7-8 or a 7-7-7: 1 in any suits, 2 in one suit, or 3 in spades.
    bonus: int = 0
    is_doubled: bool = False

    @property
    def id(self) -> str:
        """A stored format, such as `free-4cards`. It is empty for the usual case."""
        parts = "free" * self.is_free, f"{self.cards}cards" * bool(self.cards)
        return "-".join(filter(None, (*parts, _BONUS_IDS[self.bonus], "doubled" * self.is_doubled)))

    @property
    def suits(self) -> str:
        return SUIT_WORDS[self.bonus - 1] if self.bonus else ""


_BONUS_IDS = ("", "bonus", "suited", "spades")
# A hand of more cards is played as one of so many, and a doubled hand under 16 as one of 16.
MOST_CARDS, LOWEST_DOUBLED = 6, 16
USUAL, FREE, DOUBLED = Case(), Case(is_free=True), Case(is_doubled=True)
CASES = {
    case.id: case
    for case in (
        *(Case(is_free, cards) for is_free in (False, True) for cards in (0, 3, 4, 5, MOST_CARDS)),
        *(Case(bonus=grade) for grade in (1, 2, 3)),
        DOUBLED,
    )
}


class Row(NamedTuple):
    kind: HandKind
    # The hand's total or, for a pair, one card's points.
    number: int
    case: Case = USUAL

    @property
    def usual(self) -> "Row":
        return Row(self.kind, self.number)

    @property
    def bonus_name(self) -> str:
        return "7-7-7" if self.kind is HandKind.PAIRS else "6-7-8"

    @property
    def lead_in(self) -> str:
        """What sets a hand that has not been doubled apart, to open a sentence."""
        case, cards = self.case, f"{self.case.cards} or more cards"
        if case.bonus:
            return f"If {self.bonus_name} is possible{case.suits}"
        if case.is_free:
            return "With a free hand" + f" of {cards}" * bool(case.cards)
        return f"With {cards}"

    @property
    def key(self) -> str:
        return label(self.number)

    @property
    def heading(self) -> str:
        if self.kind is HandKind.PAIRS:
            return f"{self.key},{self.key}"
        if self.case.is_doubled and self.number == LOWEST_DOUBLED:
            return f"≤{self.number}"
        return f"A,{self.number - 11}" if self.kind is HandKind.SOFT else self.key

    @property
    def name(self) -> str:
        case, name = self.case, f"{self.kind} {self.number}"
        if case.is_doubled:
            return f"a doubled {self.number}" + " or less" * (self.number == LOWEST_DOUBLED)
        if self.kind is HandKind.PAIRS:
            name = "a pair of aces" if self.number == 1 else f"a pair of {self.number}s"
        name += f" of {case.cards} or more cards" * bool(case.cards)
        name += f" that could make {self.bonus_name}{case.suits}" * bool(case.bonus)
        return name + " on a free hand" * case.is_free


class Cell(NamedTuple):
    row: Row
    upcard: int

    @property
    def upcard_label(self) -> str:
        return label(self.upcard)

    @property
    def id(self) -> str:
        usual, case = f"{self.row.kind}-{self.row.key}-{self.upcard_label}", self.row.case
        return usual if case == USUAL else f"{usual}-{case.id}"

    @property
    def usual(self) -> "Cell":
        return Cell(self.row.usual, self.upcard)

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


def cell_named(topic: str) -> Cell | None:
    """The cell with this id, in any case. `CELLS` has only the usual ones."""
    parts = topic.split("-", 3)
    cell, case = CELLS.get("-".join(parts[:3])), CASES.get("".join(parts[3:]))
    return Cell(cell.row._replace(case=case), cell.upcard) if cell and case else None


def topic_name(topic: str) -> str:
    return cell.name if (cell := cell_named(topic)) else topic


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


def rows_for(hand: Hand) -> Iterator[Row]:
    """The rows in which a chart may have this hand, the most particular first."""
    kind, number, _ = usual = row_of(hand)
    if hand.is_doubled:
        yield Row(HandKind.HARD, max(hand.total, LOWEST_DOUBLED), DOUBLED)
        return
    if makes_a_bonus(hand):
        yield from [Row(kind, number, Case(bonus=at + 1)) for at in range(suit_grade(hand), -1, -1)]
    for cards in range(min(len(hand.cards), MOST_CARDS), 2, -1):
        yield Row(kind, number, Case(hand.is_free, cards))
    if hand.is_free:
        yield Row(kind, number, FREE)
    yield usual


def makes_a_bonus(hand: Hand) -> bool:
    """Whether one more card could make it a 6-7-8 or a 7-7-7."""
    points = [card.points for card in hand.cards]
    return len(points) == 2 and tuple(sorted([*points, 21 - sum(points)])) in BONUS_CARDS


def example_hands(row: Row) -> list[Hand]:
    """The row's hands of the fewest cards, the likeliest first. A rare case may have none."""
    case = row.case
    if case.is_doubled:
        totals = (14, 15, 16) if row.number == LOWEST_DOUBLED else (row.number,)
        hands = [Hand(read_cards(f"6S 4H {total - 10}C")) for total in totals]
        return [replace(hand, is_doubled=True) for hand in hands]
    if case.cards:
        hands = hands_in(row.usual, case.cards)
    else:
        hands = hands_in(row.usual, 2) or hands_in(row.usual, 3)
    if case.bonus:
        suits = ("SH", "HH", "SS")[case.bonus - 1]
        ranks = [[card.rank for card in hand.cards] for hand in hands if makes_a_bonus(hand)]
        return [Hand(tuple(map(Card, each, suits))) for each in ranks]
    return _as_free(hands) if case.is_free else hands


def _as_free(hands: list[Hand]) -> list[Hand]:
    """Those that can be free hands: led by a card that is split for free, and may then draw."""
    ordered = [sorted(hand.cards, key=lambda card: card.points in (1, 10)) for hand in hands]
    free = [Hand(tuple(cards), is_split=True, free=1) for cards in ordered]
    return [
        hand for hand in free if hand.cards[0].points not in (1, 10) and can_be_drawn(hand.cards)
    ]


def can_be_drawn(cards: Cards) -> bool:
    """Whether a hand can take these cards in this order, without stopping at 21 on the way."""
    return all(Hand(cards[:size]).total < 21 for size in range(2, len(cards)))


def hands_in(row: Row, size: int) -> list[Hand]:
    return _hands_of(size).get(row, [])


@cache
def _hands_of(size: int) -> dict[Row, list[Hand]]:
    """The hands of so many cards, by row.

    None holds all four of a rank, so that one deck can deal it and any upcard.
    """
    every = combinations_with_replacement((1, *range(10, 1, -1)), size)
    fitting = [each for each in every if sum(each) <= 21 and max(map(each.count, each)) < 4]
    by_row = defaultdict(list)
    for each in sorted(fitting, key=lambda each: -len(set(each)) * (size > 3)):
        hand = Hand(tuple(map(Card, map(label, each), cycle("SHCD"))))
        by_row[row_of(hand)].append(hand)
    return by_row
