"""A challenge's hand as one player played it, marked against the chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from webapp.analysis.advice import advise
from webapp.analysis.grading import rule_for
from webapp.analysis.position import Position, shoe_less
from webapp.analysis.strategy.charts import by_the_chart
from webapp.casino.challenges.challenge import Challenge
from webapp.casino.drills.questions import Marking
from webapp.engine.cards import read_cards
from webapp.engine.legal import legal_moves
from webapp.engine.money import CHIP
from webapp.engine.play import deal, play
from webapp.engine.round import Move, Round

BET = 100 * CHIP


@dataclass(frozen=True)
class MarkedHand:
    round: Round
    # One for each move.
    markings: list[Marking]
    # What the chart's moves would have won with the same cards.
    chart_net: int

    @property
    def mistakes(self) -> list[Marking]:
        return [marking for marking in self.markings if marking.cost]

    @property
    def cost(self) -> float:
        """In hundredths of a chip."""
        return BET * sum(marking.cost for marking in self.markings)

    @property
    def opening(self) -> Marking:
        """The decision that the hand was chosen for, which comes after any offer of insurance."""
        return next(each for each in self.markings if Move.INSURE not in each.advice.values)


def rounds(challenge: Challenge, hand: int, moves: Sequence[Move]) -> list[Round]:
    """The round as it was dealt, and after each move."""
    first = deal(challenge.table, BET, read_cards(challenge.deals[hand]))
    return list(accumulate(moves, play, initial=first))


def mark_hands(challenge: Challenge, moves: Sequence[Sequence[Move]]) -> list[MarkedHand]:
    """This is slow enough to do before the lock, and it needs the table's chart."""
    return [_mark(rounds(challenge, hand, made)) for hand, made in enumerate(moves)]


def _mark(stages: list[Round]) -> MarkedHand:
    *before, last = stages
    markings = [
        Marking(move, advise(position), rule_for(position, move))
        for position, move in zip(map(_position, before), last.moves, strict=True)
    ]
    return MarkedHand(last, markings, _played_by_the_chart(stages[0]).net)


def _position(round: Round) -> Position:
    """Each hand has a shoe of its own, so only this round's cards have been seen."""
    hands = round.box.hands
    unseen = shoe_less(round.table, [round.upcard, *(c for hand in hands for c in hand.cards)])
    return Position(round.table, round.hand, round.upcard, unseen, legal_moves(round), len(hands))


def _played_by_the_chart(round: Round) -> Round:
    while not round.is_over:
        round = play(round, by_the_chart(round.rules, round.hand, round.upcard, legal_moves(round)))
    return round
