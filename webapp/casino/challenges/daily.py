"""The daily ten. It is dealt when the day's first player begins, so nobody can know it sooner."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

import sqlalchemy as sa

from webapp.casino.challenges import attempts, challenge
from webapp.casino.challenges.attempts import Attempt, Score
from webapp.casino.challenges.challenge import Challenge
from webapp.casino.challenges.dealing import HANDS
from webapp.casino.people.players import Player
from webapp.casino.saved import SavedGame
from webapp.casino.store import schema
from webapp.casino.store.database import Transaction, now
from webapp.engine.tables import TABLES, Table

ONE_DAY = timedelta(days=1)
_FROM_MONDAY = ("strip", "downtown", "six-five", "european", "strip", "single", "macau")


def today() -> date:
    return datetime.fromtimestamp(now(), UTC).date()


def table_on(day: date) -> Table:
    return TABLES[_FROM_MONDAY[day.weekday()]]


def find(db: Transaction, day: date) -> Challenge | None:
    return challenge.find(db, day.isoformat())


def current(db: Transaction, player: Player | None) -> tuple[date, Challenge | None, Attempt]:
    """Today's, unless midnight has come while the player was in the middle of yesterday's."""
    day = today()
    found, before = find(db, day), find(db, day - ONE_DAY)
    attempt, earlier = attempts.load(db, player, found), attempts.load(db, player, before)
    if earlier.is_on_the_felt and not attempt.moves:
        return day - ONE_DAY, before, earlier
    return day, found, attempt


def begin(db: Transaction, saved: SavedGame, day: date) -> None:
    """It needs the chart of that day's table."""
    ten = find(db, day) or challenge.dealt(day.isoformat(), table_on(day), days=None)
    player = saved.lock()
    challenge.add(db, ten)
    attempts.join(db, player, ten)
    attempts.begin(db, player, ten)


@dataclass(frozen=True)
class Record:
    """The cost of each daily ten that a player has finished, by its day."""

    costs: dict[date, int]

    @property
    def streak(self) -> int:
        """It lasts until a whole day has gone by without one."""
        return self._run_to(today()) or self._run_to(today() - ONE_DAY)

    @property
    def longest_streak(self) -> int:
        ends = [day for day in self.costs if day + ONE_DAY not in self.costs]
        return max(map(self._run_to, ends), default=0)

    @property
    def best_day(self) -> date:
        """Of equal ones, the latest."""
        return min(sorted(self.costs, reverse=True), key=self.costs.__getitem__)

    @property
    def perfect(self) -> int:
        return list(self.costs.values()).count(0)

    def _run_to(self, last: date) -> int:
        days = 0
        while last - days * ONE_DAY in self.costs:
            days += 1
        return days


def record_of(db: Transaction, player: Player | None) -> Record:
    if player is None:
        return Record({})
    tries, tens = schema.attempts, schema.challenges
    finished = sa.select(tens.c.id, tries.c.cost).join_from(tries, tens)
    theirs = tries.c.player_id == player.id, tries.c.cost.is_not(None), tens.c.expires_at.is_(None)
    rows = db.read(finished.where(*theirs))
    return Record({date.fromisoformat(row.id): row.cost for row in rows})


@dataclass(frozen=True)
class Crowd:
    """The other players who have finished a day's ten."""

    # How many there are with each value of `Score.missed`.
    by_misses: Counter[int]
    # How many of them lost less by their mistakes than the player did, and how many more.
    better: int
    worse: int

    @property
    def size(self) -> int:
        return self.by_misses.total()

    def by_hands_right(self, own: Score) -> list[int]:
        """How many got no hand right, one hand, and so on, with the player among them."""
        players = [int(hands == own.right) for hands in range(HANDS + 1)]
        for missed, count in self.by_misses.items():
            players[HANDS - missed.bit_count()] += count
        return players

    def right_on(self, hand: int) -> int:
        return sum(n for missed, n in self.by_misses.items() if not missed >> hand & 1)


def crowd_beside(db: Transaction, ten: Challenge, score: Score) -> Crowd:
    """`score` is that of one who has finished, and is left out."""
    tries = schema.attempts.c
    counts = (
        sa.func.count().label("players"),
        sa.func.count().filter(tries.cost < score.cost).label("better"),
        sa.func.count().filter(tries.cost > score.cost).label("worse"),
    )
    finished = tries.challenge_id == ten.id, tries.missed.is_not(None)
    rows = db.read(sa.select(tries.missed, *counts).where(*finished).group_by(tries.missed)).all()
    by_misses = Counter({row.missed: row.players for row in rows}) - Counter([score.missed])
    return Crowd(by_misses, sum(row.better for row in rows), sum(row.worse for row in rows))
