"""What the felt's picture needs worked out: stacks of chips, the arc, and labels on aces."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from webapp.engine.cards import Card
from webapp.engine.hands import Hand
from webapp.engine.money import CHIP
from webapp.engine.round import DEALER, Phase, Place
from webapp.engine.rules import Aces
from webapp.engine.view import RoundView
from webapp.site.staging import Staging

# In whole chips, as they are printed.
DENOMINATIONS = (1, 5, 25, 100, 500)
TALLEST_STACK = 8


class Slot(NamedTuple):
    """One card's place in a hand."""

    # None lies face down.
    card: Card | None
    # The beats on which it arrives and is turned over, if that is being shown.
    arrives: int | None
    turns: int | None
    mark: str | None


@lru_cache(maxsize=1024)
def stack(amount: int) -> tuple[int, ...]:
    """The chips that show an amount, from the bottom up. A tall stack leaves out its small ones."""
    chips: list[int] = []
    left = -(-amount // CHIP)
    for value in reversed(DENOMINATIONS):
        many, left = divmod(left, value)
        chips += [value] * min(many, TALLEST_STACK)
    return tuple(chips[:TALLEST_STACK])


def rise(position: int, hands: int) -> int:
    """How far up the table's arc a hand lies: 0 in the middle, and 9 at a full table's ends."""
    middle = (hands - 1) / 2
    return round(9 * ((position - middle) / max(middle, 3)) ** 2)


def slots(round: RoundView, staging: Staging, place: Place) -> Iterator[Slot]:
    marks = {} if place == DEALER else _ace_marks(round, round.hand_at(place))
    for position, card in enumerate(round.cards_at(place)):
        turn = staging.turn if (place, position) == (DEALER, 1) else None
        yield Slot(card, staging.cards.get((place, position)), turn, marks.get(position))


def _ace_marks(round: RoundView, hand: Hand) -> dict[int, str]:
    """By position: what the player fixed each ace at, and a "?" on the one being asked about."""
    if round.table.rules.aces is not Aces.CHOSEN:
        return {}
    marks = dict(zip(hand.ace_positions, map(str, hand.fixed_aces), strict=False))
    return marks | ({hand.next_open_ace: "?"} if round.phase is Phase.ACE else {})
