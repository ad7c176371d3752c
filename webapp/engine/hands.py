"""A hand of cards, its total, and how it ended."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from webapp.engine.cards import Card, Cards


class Outcome(StrEnum):
    NATURAL = "natural"
    WIN = "win"
    PUSH = "push"
    LOSS = "loss"
    BUST = "bust"
    SURRENDER = "surrender"
    # A split hand whose stake comes back, since a dealer natural takes original bets only.
    RETURNED = "returned"
    # These two have won without the dealer's drawing.
    CHARLIE = "charlie"
    TWENTY_ONE = "twenty-one"


@dataclass(frozen=True, slots=True)
class Hand:
    cards: Cards = ()
    stake: int = 0
    is_split: bool = False
    is_doubled: bool = False
    # Where the rules fix aces: what each one counts, 1 or 11, from the left.
    fixed_aces: tuple[int, ...] = ()
    outcome: Outcome | None = None
    # What the hand returned to the bankroll, its stake included.
    paid: int = 0
    # A stake that the house has put up. It wins like the real one, and is never lost or returned.
    free: int = 0

    total: int = field(init=False)
    is_soft: bool = field(init=False)

    def __post_init__(self) -> None:
        low = sum([card.points for card in self.cards]) + 10 * self.fixed_aces.count(11)
        soft = low <= 11 and self.open_aces > 0
        object.__setattr__(self, "total", low + 10 * soft)
        object.__setattr__(self, "is_soft", soft)

    @property
    def open_aces(self) -> int:
        """How many aces may still count 1 or 11."""
        return sum([card.is_ace for card in self.cards]) - len(self.fixed_aces)

    @property
    def ace_positions(self) -> list[int]:
        return [position for position, card in enumerate(self.cards) if card.is_ace]

    @property
    def next_open_ace(self) -> int:
        """The position of the first ace that is not yet fixed."""
        return self.ace_positions[len(self.fixed_aces)]

    @property
    def is_bust(self) -> bool:
        return self.total > 21

    @property
    def is_natural(self) -> bool:
        return self.total == 21 and len(self.cards) == 2 and not self.is_split

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and self.cards[0].points == self.cards[1].points

    @property
    def is_split_ace(self) -> bool:
        return self.is_split and self.cards[0].is_ace

    @property
    def faces_the_dealer(self) -> bool:
        """Whether it is left for the dealer to beat."""
        is_decided = self.outcome in (Outcome.SURRENDER, Outcome.CHARLIE, Outcome.TWENTY_ONE)
        return not (self.is_bust or self.is_natural or is_decided)

    @property
    def is_free(self) -> bool:
        """Whether it has no chips of the player's on it."""
        return self.free > 0 and not self.stake

    @property
    def is_rescued(self) -> bool:
        return self.is_doubled and self.outcome is Outcome.SURRENDER

    @property
    def net(self) -> int:
        return self.paid - self.stake

    @property
    def shown_total(self) -> str:
        """Both totals while a soft hand could still use either: `7 / 17`."""
        if self.is_soft and self.total < 21 and self.outcome is None and not self.is_doubled:
            return f"{self.total - 10} / {self.total}"
        return str(self.total)

    def with_card(self, card: Card) -> "Hand":
        return replace(self, cards=(*self.cards, card))

    def with_stake(self, bet: int, is_free: bool) -> "Hand":
        """With one more bet on it."""
        return (
            replace(self, free=self.free + bet)
            if is_free
            else replace(self, stake=self.stake + bet)
        )

    def with_aces(self, value: int, count: int = 1) -> "Hand":
        """Fix the next `count` open aces at this value."""
        return replace(self, fixed_aces=self.fixed_aces + (value,) * count)


class Unit(NamedTuple):
    """One bet's worth of stake on a hand."""

    is_free: bool = False
    is_doubled: bool = False

    def on(self, hand: Hand) -> Hand:
        stake, free = int(not self.is_free), int(self.is_free)
        return replace(hand, stake=stake, free=free, is_doubled=self.is_doubled)
