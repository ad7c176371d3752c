"""What a seat, or a watcher, can see. A view holds no hole card, shoe order or secret."""

from typing import NamedTuple

from webapp.engine.cards import Card, Cards
from webapp.engine.game import Game
from webapp.engine.hands import Hand, Outcome
from webapp.engine.legal import (
    INSURANCE_MOVES,
    is_free,
    name_of,
    objection,
    table_moves,
    unaffordable_moves,
)
from webapp.engine.round import DEALER, LONE, Box, Move, Phase, Place, Result, Round
from webapp.engine.rules import HoleCard
from webapp.engine.tables import Table
from webapp.engine.wagers import INSURANCE, Wager

WATCHER = None


class RoundView(NamedTuple):
    table: Table
    boxes: tuple[Box, ...]
    # The seats of computer players.
    computers: frozenset[int]
    turn: Place
    # The dealer's face-up cards only.
    dealer: Hand
    has_hole_card: bool
    phase: Phase
    latest: tuple[Place, ...]
    # The viewer's boxes, by their position. The fields below are the viewer's too.
    own_boxes: tuple[int, ...]
    # In the viewer's turn: every move that the table has in this phase, in the buttons' order.
    buttons: tuple[Move, ...]
    legal: tuple[Move, ...]
    # The buttons that are not `legal`, each with the reason why.
    barred: tuple[tuple[Move, str], ...]
    unaffordable: tuple[Move, ...]
    moves: tuple[Move, ...]
    staked: int
    # Both are None until the round is over, and for a watcher.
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
    def places(self) -> list[Place]:
        """Where the viewer's own hands lie, from the left."""
        return [place for box in self.own_boxes for place in self._places_in(box)]

    @property
    def other_boxes(self) -> list[int]:
        return [box for box in range(len(self.boxes)) if box not in self.own_boxes]

    @property
    def other_places(self) -> list[Place]:
        return [place for box in self.other_boxes for place in self._places_in(box)]

    @property
    def hands(self) -> list[Hand]:
        return [self.hand_at(place) for place in self.places]

    @property
    def move_names(self) -> list[str]:
        """The viewer's moves as players call them, so that a rescue is no surrender."""
        given_up = iter([hand for hand in self.hands if hand.outcome is Outcome.SURRENDER])
        return [
            name_of(move, next(given_up)) if move is Move.SURRENDER else move for move in self.moves
        ]

    @property
    def face_up(self) -> Cards:
        hands = [self.dealer, *[hand for box in self.boxes for hand in box.hands]]
        return tuple([card for hand in hands for card in hand.cards])

    @property
    def offers_even_money(self) -> bool:
        insures_a_natural = self.phase is Phase.INSURANCE and self.hand.is_natural
        return insures_a_natural and self.table.rules.offers_even_money

    @property
    def could_not_insure(self) -> bool:
        """Whether a box has just been passed over, since the chips did not cover its insurance."""
        was_on_offer = self.table.rules.insurance and self.upcard.is_ace
        was_passed_over = len(self.moves) < len(self.own_boxes)
        return was_on_offer and self.is_just_past_insurance and was_passed_over

    @property
    def is_as_dealt(self) -> bool:
        """Whether the viewer has made no move yet but about insurance."""
        return set(self.moves) <= set(INSURANCE_MOVES)

    @property
    def is_just_past_insurance(self) -> bool:
        return self.phase is not Phase.INSURANCE and self.is_as_dealt

    @property
    def has_lost_insurance(self) -> bool:
        """Whether play goes on after a peek, which settles any insurance."""
        return self.insurance > 0 and self.has_hole_card and self.phase is Phase.PLAY

    @property
    def insurance(self) -> int:
        return sum([self.boxes[box].insurance for box in self.own_boxes])

    @property
    def insurance_paid(self) -> int:
        wagers = [wager for box in self.own_boxes for wager in self.boxes[box].wagers]
        return sum([wager.paid for wager in wagers if wager.kind == INSURANCE])

    @property
    def side_bets(self) -> list[Wager]:
        """The viewer's side bets, box by box. They are all of one kind."""
        return [side for box in self.own_boxes if (side := self.boxes[box].side)]

    @property
    def side_staked(self) -> int:
        return sum([side.stake for side in self.side_bets])

    @property
    def side_paid(self) -> int:
        return sum([side.paid for side in self.side_bets])

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    def hand_at(self, place: Place) -> Hand:
        return self.dealer if place == DEALER else self.boxes[place.box].hands[place.hand]

    def name_of(self, place: Place) -> str:
        """`You` or `Hand 2` at one's only box, `Box 2` or `Box 2b`, or `Computer 1`."""
        box = self.boxes[place.box]
        part = "abcd"[place.hand] if len(box.hands) > 1 else ""
        if place.box not in self.own_boxes:
            return f"{'Computer' if box.seat in self.computers else 'Seat'} {box.seat + 1}{part}"
        if len(self.own_boxes) > 1:
            return f"Box {self.own_boxes.index(place.box) + 1}{part}"
        return f"Hand {place.hand + 1}" if part else "You"

    def label(self, move: Move) -> str:
        """A move of the hand in play, such as `Hit`, `Free double` or `Rescue`."""
        free = "free " * (move in self.legal and is_free(self.table.rules, self.hand, move))
        return (free + name_of(move, self.hand)).capitalize()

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

    def _places_in(self, box: int) -> list[Place]:
        return [Place(box, hand) for hand in range(len(self.boxes[box].hands))]


class Seen(NamedTuple):
    """What has been seen of a shoe."""

    shoe_size: int
    # The cards of its finished rounds. Every one of them was turned face up.
    discards: Cards
    # The face-up cards of the round in play.
    on_table: Cards

    @property
    def has_run_out(self) -> bool:
        """Whether the shoe is empty, so that the round goes on with the reshuffled discards."""
        return len(self.discards) + len(self.on_table) >= self.shoe_size

    @property
    def cards(self) -> Cards:
        """Every card that is known not to be in the shoe."""
        return self.on_table if self.has_run_out else self.discards + self.on_table


class GameView(NamedTuple):
    table: Table
    round: RoundView | None
    commitment: str
    remaining: int
    is_shuffled: bool
    # Whether the cut card has come out, so that this round is the shoe's last.
    is_cut: bool
    seen: Seen

    @property
    def in_round(self) -> bool:
        return self.round is not None and not self.round.is_over

    @property
    def was_reshuffled(self) -> bool:
        """Whether the shoe was retired after the last round, at a table where that is news."""
        is_news = not self.table.rules.shuffles_every_round
        return is_news and self.round is not None and not self.is_shuffled


def view_round(round: Round, seat: int | None = LONE) -> RoundView:
    """The round as this seat sees it, or a `WATCHER`."""
    is_hidden = round.rules.hole_card is HoleCard.PEEK and not round.is_over
    number, part = (None, None) if seat is None else (round.number_of(seat), round.part(seat))
    is_in_turn = round.box.seat == number and not round.is_over
    buttons = table_moves(round.rules, round.phase) if is_in_turn else ()
    reasons = {move: objection(round, move) for move in buttons}
    return RoundView(
        table=round.table,
        boxes=round.boxes,
        computers=frozenset([at for at, each in enumerate(round.seats) if each.is_computer]),
        turn=round.turn,
        dealer=Hand(round.dealer.cards[:1]) if is_hidden else round.dealer,
        has_hole_card=is_hidden,
        phase=round.phase,
        latest=round.latest,
        own_boxes=tuple([at for at, box in enumerate(round.boxes) if box.seat == number]),
        buttons=buttons,
        legal=tuple([move for move, reason in reasons.items() if reason is None]),
        barred=tuple([(move, reason) for move, reason in reasons.items() if reason]),
        unaffordable=unaffordable_moves(round) if is_in_turn else (),
        moves=part.seat.moves if part else (),
        staked=part.staked if part else 0,
        result=part.result if part and round.is_over else None,
        net=part.net if part and round.is_over else None,
    )


def view_game(game: Game, seat: int | None = LONE) -> GameView:
    round = view_round(game.round, seat) if game.round else None
    rules, shoe = game.table.rules, game.shoe
    drawn = len(game.round.drawn) if game.round and game.in_round else 0
    return GameView(
        table=game.table,
        round=round,
        commitment=shoe.commitment,
        remaining=shoe.remaining(drawn),
        is_shuffled=shoe.is_shuffled,
        is_cut=shoe.is_cut(rules, drawn) and not rules.shuffles_every_round,
        seen=Seen(shoe.size, shoe.discards, round.face_up if round and drawn else ()),
    )
