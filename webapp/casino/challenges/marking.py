"""A challenge's hands as one player played them, graded against the chart."""

from collections.abc import Sequence
from dataclasses import dataclass

from webapp.analysis.strategy.cells import INSURANCE
from webapp.casino.challenges.challenge import Challenge
from webapp.engine.legal import legal_moves
from webapp.engine.round import Move, Round
from webapp.moves.grades import Grade
from webapp.moves.played import make_move, replay
from webapp.moves.prepared import Prepared


@dataclass(frozen=True)
class MarkedHand:
    round: Round
    # One for each move.
    grades: list[Grade]
    # What the chart's moves would have won with the same cards.
    chart_net: int

    @property
    def net(self) -> int:
        return self.round.part().net

    @property
    def mistakes(self) -> list[Grade]:
        return [grade for grade in self.grades if grade.is_wrong]

    @property
    def cost(self) -> float:
        """In hundredths of a chip."""
        return sum(grade.cost for grade in self.grades)

    @property
    def opening(self) -> Grade:
        """The decision that the hand was chosen for, which comes after any offer of insurance."""
        return next(grade for grade in self.grades if grade.topic != INSURANCE)


def mark_hands(
    challenge: Challenge, moves: Sequence[Sequence[Move]], prepared: Prepared
) -> list[MarkedHand]:
    """Grade each hand's moves. Each has a shoe of its own, so only its own cards have been seen."""
    dealt = [challenge.round(hand) for hand in range(len(moves))]
    return [
        MarkedHand(*replay(round, made, prepared), _net_by_the_chart(round, prepared))
        for round, made in zip(dealt, moves, strict=True)
    ]


def _net_by_the_chart(round: Round, prepared: Prepared) -> int:
    while not round.is_over:
        move = prepared.chart.move(round.hand, round.upcard, legal_moves(round))
        round = make_move(round, move).round
    return round.part().net
