"""What the player can see. A view holds no hole card, shoe order or secret."""

from dataclasses import dataclass

from webapp.engine.cards import Card, Cards
from webapp.engine.game import Game
from webapp.engine.hands import Hand
from webapp.engine.legal import INSURANCE_MOVES, objection, table_moves, unaffordable_moves
from webapp.engine.round import DEALER, Box, Move, Owner, Phase, Place, Result, Round
from webapp.engine.rules import HoleCard
from webapp.engine.seating import Seating
from webapp.engine.tables import Table


@dataclass(frozen=True, slots=True)
class RoundView:
    table: Table
    boxes: tuple[Box, ...]
    turn: Place
    # The dealer's face-up cards only.
    dealer: Hand
    has_hole_card: bool
    phase: Phase
    # Every move that the table has in this phase, in the order of its buttons.
    buttons: tuple[Move, ...]
    legal: tuple[Move, ...]
    # The others, each with the reason why it is not legal now.
    barred: tuple[tuple[Move, str], ...]
    unaffordable: tuple[Move, ...]
    moves: tuple[Move, ...]
    latest: tuple[Place, ...]
    staked: int
    # Both are None until the round is over.
    result: Result | None
    net: int | None

    @property
    def box(self) -> Box:
        return self.boxes[self.turn.box]

    @property
    def hand(self) -> Hand:
        return self.hand_at(self.turn)

    @property
    def upcard(self) -> Card:
        return self.dealer.cards[0]

    @property
    def seating(self) -> Seating:
        neighbours = sum([box.owner is Owner.NEIGHBOUR for box in self.boxes])
        return Seating(len(self.boxes) - neighbours, neighbours)

    @property
    def places(self) -> list[Place]:
        """Where the player's own hands lie, from the left."""
        return self._places_of(Owner.PLAYER)

    @property
    def neighbours_places(self) -> list[Place]:
        return self._places_of(Owner.NEIGHBOUR)

    @property
    def hands(self) -> list[Hand]:
        return [self.hand_at(place) for place in self.places]

    @property
    def neighbours_hands(self) -> list[Hand]:
        return [self.hand_at(place) for place in self.neighbours_places]

    @property
    def offers_even_money(self) -> bool:
        insures_a_natural = self.phase is Phase.INSURANCE and self.hand.is_natural
        return insures_a_natural and self.table.rules.offers_even_money

    @property
    def could_not_insure(self) -> bool:
        """Whether a box has just been passed over, since the chips did not cover its insurance."""
        was_on_offer = self.table.rules.insurance and self.upcard.is_ace
        return was_on_offer and self.is_just_past_insurance and len(self.moves) < self.seating.boxes

    @property
    def is_just_past_insurance(self) -> bool:
        return self.phase is not Phase.INSURANCE and set(self.moves) <= set(INSURANCE_MOVES)

    @property
    def has_lost_insurance(self) -> bool:
        """Whether play goes on after a peek, which settles any insurance."""
        return self.insurance > 0 and self.has_hole_card and self.phase is Phase.PLAY

    @property
    def insurance(self) -> int:
        return sum([box.insurance for box in self.boxes])

    @property
    def insurance_paid(self) -> int:
        return sum([box.insurance_paid for box in self.boxes])

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    def hand_at(self, place: Place) -> Hand:
        return self.dealer if place == DEALER else self.boxes[place.box].hands[place.hand]

    def name_of(self, place: Place) -> str:
        """`You` or `Hand 2` at a single box, `Box 2` or `Box 2b` at several, or `Bot 1`."""
        seating, is_split = self.seating, len(self.boxes[place.box].hands) > 1
        part = "abcd"[place.hand] * is_split
        if place.box < seating.neighbours:
            return f"Bot {place.box + 1}{part}"
        if seating.boxes > 1:
            return f"Box {place.box - seating.neighbours + 1}{part}"
        return f"Hand {place.hand + 1}" if is_split else "You"

    def cards_at(self, place: Place) -> tuple[Card | None, ...]:
        """A hand's cards, with None for one that lies face down."""
        cards = self.hand_at(place).cards
        return (*cards, None) if place == DEALER and self.has_hole_card else cards

    def arrivals(self) -> list[tuple[Place, int]]:
        """The cards dealt since the last move, in order: to which hand, and at which position."""
        return [
            (place, len(self.cards_at(place)) - self.latest[index:].count(place))
            for index, place in enumerate(self.latest)
        ]

    def _places_of(self, owner: Owner) -> list[Place]:
        boxes = [(at, box) for at, box in enumerate(self.boxes) if box.owner is owner]
        return [Place(at, hand) for at, box in boxes for hand in range(len(box.hands))]


@dataclass(frozen=True, slots=True)
class GameView:
    table: Table
    round: RoundView | None
    commitment: str
    remaining: int
    shoe_size: int
    is_shuffled: bool
    # Whether the cut card has come out, so that this round is the shoe's last.
    is_cut: bool
    # The cards of this shoe's finished rounds. Every one of them was turned face up.
    discards: Cards
    # The face-up cards of the round in play.
    on_table: Cards

    @property
    def in_round(self) -> bool:
        return self.round is not None and not self.round.is_over

    @property
    def has_run_out(self) -> bool:
        """Whether the shoe is empty, so that the round goes on with the reshuffled discards."""
        return len(self.discards) + len(self.on_table) >= self.shoe_size

    @property
    def seen(self) -> Cards:
        """Every card that is known not to be in the shoe."""
        return self.on_table if self.has_run_out else self.discards + self.on_table

    @property
    def was_reshuffled(self) -> bool:
        """Whether the shoe was retired after the last round, at a table where that is news."""
        is_news = not self.table.rules.shuffles_every_round
        return is_news and self.round is not None and not self.is_shuffled


def view_round(round: Round) -> RoundView:
    hidden = round.rules.hole_card is HoleCard.PEEK and not round.is_over
    reasons = {move: objection(round, move) for move in table_moves(round.rules, round.phase)}
    return RoundView(
        table=round.table,
        boxes=round.boxes,
        turn=round.turn,
        dealer=Hand(round.dealer.cards[:1]) if hidden else round.dealer,
        has_hole_card=hidden,
        phase=round.phase,
        buttons=tuple(reasons),
        legal=tuple([move for move, reason in reasons.items() if reason is None]),
        barred=tuple([(move, reason) for move, reason in reasons.items() if reason]),
        unaffordable=unaffordable_moves(round),
        moves=round.moves,
        latest=round.latest,
        staked=round.staked,
        result=round.result if round.is_over else None,
        net=round.net if round.is_over else None,
    )


def view_game(game: Game) -> GameView:
    round = view_round(game.round) if game.round else None
    rules, hands, drawn = game.table.rules, [], 0
    if round and game.round and game.in_round:
        hands = [round.dealer, *(hand for box in round.boxes for hand in box.hands)]
        drawn = len(game.round.drawn)
    return GameView(
        table=game.table,
        round=round,
        commitment=game.shoe.commitment,
        remaining=game.shoe.remaining(drawn),
        shoe_size=game.shoe.size,
        is_shuffled=game.shoe.is_shuffled,
        is_cut=game.shoe.is_cut(rules, drawn) and not rules.shuffles_every_round,
        discards=game.shoe.discards,
        on_table=tuple([card for hand in hands for card in hand.cards]),
    )
