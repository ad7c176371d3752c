"""One hand to decide. It carries its own rules and strategy, so it means the same anywhere."""

import random
from dataclasses import dataclass, replace
from enum import StrEnum

from webapp.analysis.counter.plays import Play
from webapp.analysis.position import Counts, Position, bearing_on_a_bonus, shoe_less
from webapp.analysis.strategy.cells import (
    CELLS,
    INSURANCE,
    USUAL,
    Cell,
    cell_named,
    example_hands,
    makes_a_bonus,
    row_of,
)
from webapp.engine.cards import Card, Cards, read_cards, write_cards
from webapp.engine.hands import Hand
from webapp.engine.legal import INSURANCE_MOVES, legal_moves
from webapp.engine.round import Move, round_with
from webapp.engine.tables import Table, find_table


class Missed(StrEnum):
    AT_THE_TABLE = "table"
    IN_PRACTICE = "practice"


@dataclass(frozen=True, slots=True)
class Question:
    """A hand, an upcard and the moves to choose from. These field names are a stored format."""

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
    # In other games: the hand's stake, `Position.gone`, and its cell's id if that is no usual one.
    is_free: bool = False
    is_doubled: bool = False
    gone: str = ""
    special: str = ""

    @property
    def table(self) -> Table:
        return find_table(self.rules)

    @property
    def hand(self) -> Hand:
        return Hand(
            read_cards(self.cards), 0, self.hands > 1, self.is_doubled, free=int(self.is_free)
        )

    @property
    def cell(self) -> Cell:
        if self.special and (cell := cell_named(self.special)):
            return cell
        return Cell(row_of(self.hand), read_cards(self.upcard)[0].points)

    @property
    def topic(self) -> str:
        return INSURANCE if Move.INSURE in self.legal else self.cell.id

    @property
    def position(self) -> Position:
        table, hand, [upcard] = self.table, self.hand, read_cards(self.upcard)
        unseen = self.unseen or shoe_less(table, (*hand.cards, upcard))
        gone = read_cards(self.gone) or bearing_on_a_bonus(table, hand, (*hand.cards, upcard))
        return Position(
            table, hand, upcard, unseen, self.legal, self.hands, self.is_approximate, gone=gone
        )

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
        fresh = replace(self, unseen=None, is_approximate=False, gone="")
        return replace(fresh, true_count=count, missed=missed)


def question_of(position: Position) -> Question:
    return Question(
        rules=position.table.code,
        cards=write_cards(position.hand.cards),
        upcard=str(position.upcard),
        legal=position.legal,
        hands=position.hands,
        unseen=position.unseen,
        is_approximate=position.is_approximate,
        is_free=position.hand.is_free,
        is_doubled=position.hand.is_doubled,
        gone=write_cards(position.gone),
    )


def as_dealt(table: Table, cards: Cards, upcard: Card, topic: str) -> Question:
    """These cards, with every move that the table allows them in this topic."""
    cell = cell_named(topic)
    case = cell.row.case if cell else USUAL
    question = Question(
        table.code,
        write_cards(cards),
        str(upcard),
        INSURANCE_MOVES,
        hands=1 + case.is_free,
        is_free=case.is_free,
        is_doubled=case.is_doubled,
        special=topic * (case != USUAL),
    )
    round = round_with(table, (question.hand,) * question.hands, upcard)
    return question if topic == INSURANCE else replace(question, legal=legal_moves(round))


def any_hand_of(table: Table, topic: str, among: list[Hand] | None = None) -> Question:
    """A hand of this topic, from one deck. It is in any suits, unless those are its point."""
    # Insurance has no cell, so it is asked of a hard 19 against an ace.
    cell = cell_named(topic) or CELLS["hard-19-A"]
    deck = random.sample(table.rules.deck, table.rules.deck.size)

    def take(points: int) -> Card:
        deck.remove(card := next(card for card in deck if card.points == points))
        return card

    hands = among or example_hands(cell.row)
    # A hand that could make a bonus may have a cell of its own.
    plain = [hand for hand in hands if not (table.rules.pays_bonuses and makes_a_bonus(hand))]
    like = random.choice(plain or hands)
    cards = like.cards if cell.row.case.bonus else tuple(take(card.points) for card in like.cards)
    return as_dealt(table, cards, take(cell.upcard), topic)
