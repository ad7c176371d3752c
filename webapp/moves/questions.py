"""One hand to decide. It carries its own rules and strategy, so it means the same anywhere."""

import random
from dataclasses import dataclass, replace
from enum import StrEnum

from webapp.analysis.counter.plays import Play
from webapp.analysis.position import Counts, Position, shoe_less
from webapp.analysis.strategy.cells import CELLS, INSURANCE, Cell, example_hands, row_of
from webapp.engine.cards import DECK, Card, Cards, read_cards, write_cards
from webapp.engine.hands import Hand
from webapp.engine.legal import INSURANCE_MOVES, legal_moves
from webapp.engine.round import Move, round_with
from webapp.engine.tables import Table, find_table


class Missed(StrEnum):
    AT_THE_TABLE = "table"
    IN_PRACTICE = "practice"


@dataclass(frozen=True, slots=True)
class Question:
    """These field names are a stored format."""

    rules: str
    cards: str
    upcard: str
    legal: tuple[Move, ...]
    # How many hands the box holds, this one included.
    hands: int = 1
    # In a real round: the cards not yet seen. Otherwise the hand is valued as its cell is.
    unseen: Counts | None = None
    is_approximate: bool = False
    # For a counter: the count, and those of their plays that bear on this hand.
    true_count: int | None = None
    plays: tuple[Play, ...] = ()
    # In the drill of those plays: the side of an index that is being asked about.
    side: str = ""
    # For a hand that has come back.
    missed: Missed | None = None

    @property
    def table(self) -> Table:
        return find_table(self.rules)

    @property
    def hand(self) -> Hand:
        return Hand(read_cards(self.cards), is_split=self.hands > 1)

    @property
    def cell(self) -> Cell:
        return Cell(row_of(self.hand), read_cards(self.upcard)[0].points)

    @property
    def topic(self) -> str:
        return INSURANCE if Move.INSURE in self.legal else self.cell.id

    @property
    def position(self) -> Position:
        table, hand, [upcard] = self.table, self.hand, read_cards(self.upcard)
        unseen = self.unseen or shoe_less(table, (*hand.cards, upcard))
        return Position(table, hand, upcard, unseen, self.legal, self.hands, self.is_approximate)

    def at_count(self, true_count: int, plays: tuple[Play, ...]) -> "Question":
        """The same hand, for a counter who makes these plays."""
        topic = self.topic
        bearing = tuple(play for play in plays if topic in play.topics)
        return replace(self, true_count=true_count, plays=bearing)

    def to_ask_again(self, missed: Missed) -> "Question":
        """The same hand from a full shoe, since a drill cannot show the cards that had gone.

        It keeps its count only if a count play bears on it.
        """
        count, missed = self.true_count if self.plays else None, self.missed or missed
        return replace(self, unseen=None, is_approximate=False, true_count=count, missed=missed)


def question_of(position: Position) -> Question:
    return Question(
        rules=position.table.code,
        cards=write_cards(position.hand.cards),
        upcard=str(position.upcard),
        legal=position.legal,
        hands=position.hands,
        unseen=position.unseen,
        is_approximate=position.is_approximate,
    )


def as_dealt(table: Table, cards: Cards, upcard: Card, topic: str) -> Question:
    """These cards, with every move that the table allows them."""
    usual = legal_moves(round_with(table, (Hand(cards),), upcard))
    legal = INSURANCE_MOVES if topic == INSURANCE else usual
    return Question(table.code, write_cards(cards), str(upcard), legal)


def any_hand_of(table: Table, topic: str, among: list[Hand] | None = None) -> Question:
    """A hand of this topic, in any suits. The cards come from one deck, so none shows twice."""
    cell, deck = CELLS.get(topic) or CELLS["hard-19-A"], random.sample(DECK, len(DECK))

    def take(points: int) -> Card:
        deck.remove(card := next(card for card in deck if card.points == points))
        return card

    like = random.choice(among or example_hands(cell.row))
    cards = tuple(take(card.points) for card in like.cards)
    return as_dealt(table, cards, take(cell.upcard), topic)
