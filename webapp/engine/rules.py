"""What differs from one table to another. The engine reads these fields, never a table's name."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from fractions import Fraction

from webapp.engine.cards import DECK, Deck
from webapp.engine.wagers import insurance_value

# The penetration of a table that starts a fresh shoe for every round.
EVERY_ROUND = 0
USUAL_PENETRATION = 75
# A round never starts with fewer cards than this.
FEWEST_CARDS = 26
# The most hands that a box can be split into, at any table.
MOST_HANDS = 4


def deepest_cut(decks: int, deck: Deck = DECK) -> int:
    """The greatest percentage of a shoe that can be dealt: 50 at one deck, and 75 at two."""
    return 100 * (deck.size * decks - FEWEST_CARDS) // (deck.size * decks)


class Doubling(Enum):
    ANY_TWO = auto()
    NINE_TO_ELEVEN = auto()
    TEN_OR_ELEVEN = auto()
    NEVER = auto()

    def allows(self, total: int) -> bool:
        """Whether a hand of this total may be doubled. No soft total is under 12."""
        lowest = {Doubling.NINE_TO_ELEVEN: 9, Doubling.TEN_OR_ELEVEN: 10}.get(self)
        return lowest <= total <= 11 if lowest else self is Doubling.ANY_TWO


class HoleCard(Enum):
    PEEK = auto()
    NONE = auto()  # a dealer natural takes every stake
    ORIGINAL_BETS_ONLY = auto()  # none either, but a natural takes only each box's first bet
    FACE_UP = auto()

    @property
    def is_dealt(self) -> bool:
        return self in (HoleCard.PEEK, HoleCard.FACE_UP)


class Surrender(Enum):
    NONE = auto()
    LATE = auto()  # after the peek
    EARLY = auto()  # half comes back even if the dealer then has a natural
    EARLY_BUT_NOT_ACE = auto()


class Aces(Enum):
    BEST = auto()  # 11 unless that busts the hand
    ELEVEN = auto()  # always 11, for both sides
    CHOSEN = auto()  # the player fixes each one; the dealer's are BEST


class DealerDraws(Enum):
    AT_THE_END = auto()
    AFTER_EACH_HIT = auto()


@dataclass(frozen=True, slots=True)
class Rules:
    decks: int = 6
    hits_soft_17: bool = False
    double_after_split: bool = True
    doubling: Doubling = Doubling.ANY_TWO
    surrender: Surrender = Surrender.NONE
    most_hands: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    natural_pays: Fraction = Fraction(3, 2)
    hole_card: HoleCard = HoleCard.PEEK
    # The percentage of a shoe that is dealt before the next shuffle. It is cut to what can be.
    penetration: int = USUAL_PENETRATION
    # A hand of so many cards that is not bust has won. At 0 there is no such rule.
    charlie: int = 0
    dealer_22_pushes: bool = False
    # Whether the house stakes the doubles and splits of `legal.is_free`.
    free_bets: bool = False
    # One token sets these five together, for Spanish 21.
    deck: Deck = field(default=DECK, repr=False)
    wins_at_21: bool = False
    pays_bonuses: bool = False
    # On any number of cards, and on a split ace.
    doubles_any_hand: bool = False
    # Whether a doubled hand may be surrendered.
    rescue: bool = False
    # The shorthand has no tokens for the fields below.
    insurance: bool = True
    stands_at_21: bool = True
    aces: Aces = Aces.BEST
    dealer_draws: DealerDraws = DealerDraws.AT_THE_END
    has_bets: bool = True

    def __post_init__(self) -> None:
        deepest = deepest_cut(self.decks, self.deck)
        object.__setattr__(self, "penetration", min(self.penetration, deepest))

    @property
    def shoe_size(self) -> int:
        return self.deck.size * self.decks

    @property
    def shoe_counts(self) -> list[int]:
        return [count * self.decks for count in self.deck.counts]

    @property
    def as_usually_cut(self) -> "Rules":
        return replace(self, penetration=USUAL_PENETRATION)

    @property
    def shuffles_every_round(self) -> bool:
        return self.penetration == EVERY_ROUND

    @property
    def offers_even_money(self) -> bool:
        """Whether an insured natural wins the same whatever the dealer has, as at 3 to 2."""
        is_even = self.natural_pays + insurance_value(0) == insurance_value(1)
        return self.insurance and is_even and not self.wins_at_21

    def __hash__(self) -> int:
        """Hash a few fields only: every move looks up its rules in several caches."""
        return hash(
            (self.decks, self.hits_soft_17, self.penetration, self.most_hands, self.charlie)
        )
