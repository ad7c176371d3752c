"""The side bets: the lines of each one's pay table, and the cards that make them."""

from collections.abc import Callable
from dataclasses import dataclass

from webapp.engine.cards import RANKS, Card, Cards
from webapp.engine.errors import BadInput, quoted
from webapp.engine.hands import Hand

Test = Callable[[Cards], bool]

_ACE_HIGH_OR_LOW = [*RANKS, "A"]
_STRAIGHTS = [set(_ACE_HIGH_OR_LOW[low : low + 3]) for low in range(len(RANKS) - 1)]


def _one_rank(cards: Cards) -> bool:
    return len({card.rank for card in cards}) == 1


def _one_suit(cards: Cards) -> bool:
    return len({card.suit for card in cards}) == 1


def _one_colour(cards: Cards) -> bool:
    return len({card.is_red for card in cards}) == 1


def _straight(cards: Cards) -> bool:
    return {card.rank for card in cards} in _STRAIGHTS


def _twenty(cards: Cards) -> bool:
    return Hand(cards).total == 20


def _queens_of_hearts(cards: Cards) -> bool:
    return set(cards) == {Card("Q", "H")}


@dataclass(frozen=True, slots=True)
class Line:
    name: str
    # What it pays, to one.
    pays: int
    # The cards make the line if they pass all of these.
    tests: tuple[Test, ...]
    needs_dealer_natural: bool = False


@dataclass(frozen=True, eq=False)
class SideBet:
    # This is stored, and so is the position of a line that has won.
    name: str
    title: str
    # What is printed in its spot on the felt.
    mark: str
    # The best first. Only the best that the cards make is paid.
    lines: tuple[Line, ...]
    uses_upcard: bool = False

    @property
    def pays(self) -> list[int]:
        return [line.pays for line in self.lines]

    def line_of(self, dealt: Cards, dealer: Hand) -> int | None:
        """The position of the line that a box's two dealt cards win, if they win any."""
        cards = dealt + dealer.cards[: self.uses_upcard]
        for at, line in enumerate(self.lines):
            is_open = dealer.is_natural or not line.needs_dealer_natural
            if is_open and all(test(cards) for test in line.tests):
                return at
        return None


_PAIRS = (
    Line("Perfect pair", 25, (_one_rank, _one_suit)),
    Line("Coloured pair", 12, (_one_rank, _one_colour)),
    Line("Mixed pair", 6, (_one_rank,)),
)
_POKER_HANDS = (
    Line("Suited three of a kind", 100, (_one_rank, _one_suit)),
    Line("Straight flush", 40, (_straight, _one_suit)),
    Line("Three of a kind", 30, (_one_rank,)),
    Line("Straight", 10, (_straight,)),
    Line("Flush", 5, (_one_suit,)),
)
_TWENTIES = (
    Line("Two queens of hearts, and a dealer blackjack", 1000, (_queens_of_hearts,), True),
    Line("Two queens of hearts", 125, (_queens_of_hearts,)),
    Line("Matched 20", 19, (_twenty, _one_rank, _one_suit)),
    Line("Suited 20", 9, (_twenty, _one_suit)),
    Line("Any 20", 4, (_twenty,)),
)
SIDE_BETS = {
    bet.name: bet
    for bet in (
        SideBet("pairs", "Perfect Pairs", "PP", _PAIRS),
        SideBet("21+3", "21+3", "21+3", _POKER_HANDS, uses_upcard=True),
        SideBet("ladies", "Lucky Ladies", "LL", _TWENTIES),
    )
}


def _letters(text: str) -> str:
    """A name as its letters and digits alone: in a URL, the plus of `21+3` arrives as a space."""
    return "".join(filter(str.isalnum, text.lower().replace("plus", ""))).removesuffix("s")


_BY_LETTERS = {
    _letters(text): bet for bet in SIDE_BETS.values() for text in (bet.name, bet.title, bet.mark)
}


def read_side_bet(typed: str) -> SideBet:
    if bet := _BY_LETTERS.get(_letters(typed)):
        return bet
    raise BadInput(f"{quoted(typed)} is not a side bet. They are {', '.join(SIDE_BETS)}.", "side")
