"""What the player can see. A view holds no hole card, shoe order or secret."""

from dataclasses import dataclass

from webapp.engine.cards import Card, Cards
from webapp.engine.hands import Hand
from webapp.engine.legal import legal_moves
from webapp.engine.round import DEALER, Move, Phase, Result, Round
from webapp.engine.rules import HoleCard
from webapp.engine.seat import Seat
from webapp.engine.tables import Table


@dataclass(frozen=True, slots=True)
class RoundView:
    table: Table
    bet: int
    hands: tuple[Hand, ...]
    active: int
    # The dealer's face-up cards only.
    dealer: Hand
    has_hole_card: bool
    phase: Phase
    legal: tuple[Move, ...]
    moves: tuple[Move, ...]
    latest: tuple[int, ...]
    insurance: int
    insurance_paid: int
    staked: int
    # Both are None until the round is over.
    result: Result | None
    net: int | None

    @property
    def hand(self) -> Hand:
        return self.hands[self.active]

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    def cards_of(self, who: int) -> tuple[Card | None, ...]:
        """The cards of a hand, or of DEALER, with None for one that lies face down."""
        if who != DEALER:
            return self.hands[who].cards
        return (*self.dealer.cards, None) if self.has_hole_card else self.dealer.cards

    def arrivals(self) -> list[tuple[int, int]]:
        """The cards dealt since the player last acted, in order: whose, and at which position."""
        return [
            (who, len(self.cards_of(who)) - self.latest[index:].count(who))
            for index, who in enumerate(self.latest)
        ]


@dataclass(frozen=True, slots=True)
class SeatView:
    table: Table
    chips: int
    next_bet: int
    largest_bet: int
    was_refilled: bool
    round: RoundView | None
    commitment: str
    remaining: int
    shoe_size: int
    is_shuffled: bool
    # The cards of this shoe's finished rounds. Every one of them was turned face up.
    discards: Cards

    @property
    def in_round(self) -> bool:
        return self.round is not None and not self.round.is_over

    @property
    def on_table(self) -> Cards:
        """The face-up cards of the round in play."""
        hands = (self.round.dealer, *self.round.hands) if self.round and self.in_round else ()
        return tuple([card for hand in hands for card in hand.cards])

    @property
    def has_run_out(self) -> bool:
        """Whether the round in play has gone on into the reshuffled discards."""
        return self.remaining + len(self.discards) + len(self.on_table) > self.shoe_size

    @property
    def seen(self) -> Cards:
        """Every card that is known not to be in the shoe."""
        return self.on_table if self.has_run_out else self.discards + self.on_table

    @property
    def was_reshuffled(self) -> bool:
        """Whether the shoe was retired after the last round, at a table where that is news."""
        return self.round is not None and not self.is_shuffled and not self.table.rules.fresh_deck


def view_round(round: Round) -> RoundView:
    hidden = round.rules.hole_card is HoleCard.PEEK and not round.is_over
    return RoundView(
        table=round.table,
        bet=round.bet,
        hands=round.hands,
        active=round.active,
        dealer=Hand(round.dealer.cards[:1]) if hidden else round.dealer,
        has_hole_card=hidden,
        phase=round.phase,
        legal=legal_moves(round),
        moves=round.moves,
        latest=round.latest,
        insurance=round.insurance,
        insurance_paid=round.insurance_paid,
        staked=round.staked,
        result=round.result if round.is_over else None,
        net=round.net if round.is_over else None,
    )


def view_seat(seat: Seat) -> SeatView:
    on_table = len(seat.round.drawn) if seat.round and seat.in_round else 0
    return SeatView(
        table=seat.table,
        chips=seat.chips,
        next_bet=seat.next_bet,
        largest_bet=seat.largest_bet,
        was_refilled=seat.was_refilled,
        round=view_round(seat.round) if seat.round else None,
        commitment=seat.shoe.commitment,
        remaining=seat.shoe.remaining(on_table),
        shoe_size=seat.shoe.size,
        is_shuffled=seat.shoe.is_shuffled,
        discards=seat.shoe.discards,
    )
