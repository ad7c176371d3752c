"""Skill and luck over a span of a player's rounds.

Each round is stored with the player's totals so far. So a span is the difference of two rows, and
a plot under two hundred of them, however many rounds there are.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise

import msgspec
import sqlalchemy as sa

from webapp.casino.people.players import Player
from webapp.casino.people.progress import CountTotals, Totals, accuracy
from webapp.casino.review.peaks import turning_points
from webapp.casino.store.database import Transaction
from webapp.casino.store.schema import rounds

RECENT_ROUNDS = 100
_MOST_STAGES, _SHORTEST_STAGE = 10, 5


class Span(StrEnum):
    TODAY = "today"
    RECENT = "100"
    ALL = "all"


@dataclass(frozen=True)
class Summary:
    """Amounts are whole hundredths, so that net = expected − cost + luck exactly."""

    first: int
    last: int
    net: int = 0
    expected: int = 0
    cost: int = 0
    decisions: int = 0
    mistakes: int = 0
    squared_bets: float = 0.0
    counted: CountTotals = field(default_factory=CountTotals)
    # The part of `expected` that is for side bets, and the variance of their results.
    side_bets: int = 0
    side_variance: float = 0.0

    @property
    def rounds(self) -> int:
        return self.last - self.first + 1

    @property
    def luck(self) -> int:
        return self.net - self.expected + self.cost

    @property
    def cost_of_mistakes(self) -> int:
        """The cost, less what the count excused. With the next three, it splits the result."""
        return self.cost - round(self.counted.excused)

    @property
    def expected_on_least_bets(self) -> int:
        """What a counter's raised bets were worth belongs to counting, house edge and all."""
        return self.expected - self.side_bets + round(self.counted.charged)

    @property
    def gain_by_counting(self) -> int:
        return round(self.counted.gain_by_bets + self.counted.gain_by_plays)

    @property
    def sheer_luck(self) -> int:
        skill = self.gain_by_counting - self.cost_of_mistakes
        return self.net - self.expected_on_least_bets - self.side_bets - skill

    @property
    def accuracy(self) -> float | None:
        return accuracy(self.mistakes, self.decisions)


@dataclass(frozen=True)
class Review:
    # Round numbers across the span, from the one before its first, with the totals after each.
    points: list[tuple[int, Totals]]

    @property
    def whole(self) -> Summary:
        return self._between(0, -1)

    @property
    def so_far(self) -> list[Summary]:
        return [self._between(0, index) for index in range(len(self.points))]

    @property
    def stages(self) -> list[Summary]:
        """The span in a few even parts, to show a trend."""
        numbers = [number for number, _ in self.points]
        ends = map(numbers.index, _ends_of_stages(numbers[0], numbers[-1]))
        return [self._between(start, end) for start, end in pairwise(ends)]

    def _between(self, start: int, end: int) -> Summary:
        (before, old), (last, new) = self.points[start], self.points[end]
        return Summary(
            before + 1,
            last,
            new.net - old.net,
            round(new.expected - old.expected),
            round(new.cost - old.cost),
            new.decisions - old.decisions,
            new.mistakes - old.mistakes,
            new.squared_bets - old.squared_bets,
            (new.counted or CountTotals()).since(old.counted or CountTotals()),
            round(new.side_bets - old.side_bets),
            new.side_variance - old.side_variance,
        )


def review(db: Transaction, player: Player, span: Span, midnight: int) -> Review:
    """The totals at points across the span. `midnight` is when the player's day began."""
    before = round_before(db, player, span, midnight)
    stages = _ends_of_stages(before, player.tally.rounds)
    sampled = rounds.c.number.in_({*stages, *turning_points(db, player, before)})
    query = sa.select(rounds.c.number, rounds.c.totals).order_by(rounds.c.number)
    rows = db.read(query.where(rounds.c.player_id == player.id, sampled))
    points = [(row.number, msgspec.convert(row.totals, Totals)) for row in rows]
    # A bet that was missed by watching since the last round is in no round's totals yet.
    points[-1:] = [(number, player.totals) for number, _ in points[-1:]]
    return Review(points if before else [(0, Totals()), *points])


def _ends_of_stages(before: int, last: int) -> list[int]:
    """Round numbers at even steps, with both of these."""
    stages = max(min(_MOST_STAGES, (last - before) // _SHORTEST_STAGE), 1)
    return [before + (last - before) * stage // stages for stage in range(stages + 1)]


def round_before(db: Transaction, player: Player, span: Span, midnight: int) -> int:
    """The number of the last round before the span, or 0 if there is none."""
    if span is Span.ALL:
        return 0
    if span is Span.RECENT:
        return max(player.tally.rounds - RECENT_ROUNDS, 0)
    earlier = rounds.c.player_id == player.id, rounds.c.finished_at < midnight
    newest_first = rounds.c.finished_at.desc(), rounds.c.number.desc()
    query = sa.select(rounds.c.number).where(*earlier).order_by(*newest_first).limit(1)
    return int(db.read(query).scalar() or 0)
