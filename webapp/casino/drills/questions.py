"""One hand to decide, in a drill, a lesson or the exam: dealing it, and marking the answer."""

import random
from dataclasses import dataclass, replace

from webapp.analysis.advice import Advice, advise_by_chart
from webapp.analysis.grading import rule_for
from webapp.analysis.position import Position, shoe_less
from webapp.analysis.strategy.cells import CELLS, INSURANCE, example_hands
from webapp.analysis.strategy.charts import topic_of
from webapp.casino.people.progress import Question
from webapp.casino.review.mistakes import Mistake
from webapp.engine.cards import DECK, Card, read_cards, write_cards
from webapp.engine.errors import IllegalMove
from webapp.engine.hands import Hand
from webapp.engine.legal import INSURANCE_MOVES, legal_moves
from webapp.engine.round import Move, round_with
from webapp.engine.tables import Table, find_table


@dataclass(frozen=True)
class Marking:
    move: Move
    advice: Advice
    # The sentence to quote.
    rule: str

    @property
    def topic(self) -> str:
        return topic_of(self.advice.position)

    @property
    def beats_the_rule(self) -> bool:
        """Whether the move is right only for these very cards. The rule then says otherwise."""
        return self.move is not self.advice.chart and not self.cost

    @property
    def cost(self) -> float:
        """Per unit bet."""
        return self.advice.cost(self.move)


def mark(position: Position, move: Move) -> Marking:
    if move not in position.legal:
        raise IllegalMove(f"You cannot {move} with this hand.")
    return Marking(move, advise_by_chart(position), rule_for(position, move))


def from_a_full_shoe(
    table: Table, hand: Hand, upcard: Card, legal: tuple[Move, ...], hands: int = 1
) -> Position:
    return Position(table, hand, upcard, shoe_less(table, (*hand.cards, upcard)), legal, hands)


def position_of(question: Question, rules: str) -> Position:
    """`rules` are the drill's, for a question that has none of its own."""
    table, [upcard] = find_table(question.rules or rules), read_cards(question.upcard)
    hand = Hand(read_cards(question.cards), is_split=question.hands > 1)
    usual = legal_moves(round_with(table, (hand,), upcard))
    legal = INSURANCE_MOVES if question.topic == INSURANCE else question.legal or usual
    return from_a_full_shoe(table, hand, upcard, legal, question.hands)


def answered(question: Question, marking: Marking) -> Question:
    return replace(question, answer=marking.move, is_right=not marking.cost)


def any_hand_of(topic: str, cards: str = "") -> Question:
    """These cards, or else any of the cell's. They come from one deck, so none shows twice."""
    cell, deck = CELLS.get(topic) or CELLS["hard-19-A"], random.sample(DECK, len(DECK))

    def take(points: int) -> Card:
        deck.remove(card := next(card for card in deck if card.points == points))
        return card

    given = read_cards(cards) if topic != INSURANCE else ()
    hand = given if 0 < len(given) <= 3 else random.choice(example_hands(cell.row)).cards
    if hand is given and len(set(given)) == len(given):
        deck = [card for card in deck if card not in given]
    else:
        hand = tuple(take(card.points) for card in hand)
    return Question(topic, write_cards(hand), str(take(cell.upcard)))


def as_it_happened(mistake: Mistake) -> Question:
    decision = mistake.decision
    return Question(
        decision.topic,
        decision.cards,
        decision.upcard,
        rules=mistake.table.code,
        hands=decision.hands,
        legal=decision.legal,
    )
