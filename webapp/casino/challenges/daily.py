"""The daily ten. It is dealt when the day's first player begins, so nobody can know it sooner."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

import sqlalchemy as sa

from webapp.casino.challenges import attempts, challenge
from webapp.casino.challenges.attempts import Attempt, Score
from webapp.casino.challenges.challenge import Challenge
from webapp.casino.challenges.dealing import HANDS
from webapp.casino.people.players import Player
from webapp.casino.saved import SavedGame
from webapp.casino.store import schema
from webapp.casino.store.database import Transaction, now
from webapp.engine.money import CHIP
from webapp.engine.tables import TABLES, Table

ONE_DAY = timedelta(days=1)
# Where each band of costs begins. The first holds the perfect scores alone.
COST_BANDS = (0, 1, 10 * CHIP, 25 * CHIP, 50 * CHIP, 100 * CHIP, 200 * CHIP)
_FROM_MONDAY = ("strip", "downtown", "six-five", "european", "strip", "single", "macau")


def today() -> date:
    return datetime.fromtimestamp(now(), UTC).date()


def is_open(day: date) -> bool:
    """Whether a ten that was begun on this day may still be played."""
    return day >= today() - ONE_DAY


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
    """It needs the chart of that day's table. Dealing is slow, and holds no connection."""
    ten = find(db, day)
    db.close()
    ten = ten or challenge.dealt(day.isoformat(), table_on(day), days=None)
    player = saved.lock()
    challenge.add(db, ten)
    attempts.join(db, player, ten)
    attempts.begin(db, player, ten)


@dataclass(frozen=True)
class Results:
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


def results_of(db: Transaction, player: Player | None) -> Results:
    if player is None:
        return Results({})
    tries, tens = schema.attempts, schema.challenges
    finished = sa.select(tens.c.id, tries.c.cost).join_from(tries, tens)
    theirs = tries.c.player_id == player.id, tries.c.cost.is_not(None), tens.c.expires_at.is_(None)
    rows = db.read(finished.where(*theirs))
    return Results({date.fromisoformat(row.id): row.cost for row in rows})


@dataclass(frozen=True)
class Crowd:
    """The other players who have finished a day's ten."""

    size: int
    # How many of them lost less by their mistakes than the player did, and how many more.
    better: int
    worse: int
    # How many got each hand right.
    right_on: list[int]
    # How many players, this one included, are in each of COST_BANDS.
    spread: list[int]


def band_of(cost: int) -> int:
    return bisect_right(COST_BANDS, cost) - 1


def crowd_beside(db: Transaction, ten: Challenge, own: Score) -> Crowd:
    """`own` is the player's score. It is stored too, so it is taken out of the others' figures."""
    tries = schema.attempts.c
    finished = tries.challenge_id == ten.id, tries.missed.is_not(None)

    def count(*conditions: sa.ColumnElement[bool]) -> list[int]:
        counts = (sa.func.count().filter(condition) for condition in conditions)
        return list(db.read(sa.select(*counts).where(*finished)).one())

    better, worse, *from_band = count(
        tries.cost < own.cost, tries.cost > own.cost, *(tries.cost >= low for low in COST_BANDS)
    )
    right_on = count(*(tries.missed.bitwise_and(1 << hand) == 0 for hand in range(HANDS)))
    return Crowd(
        size=from_band[0] - 1,
        better=better,
        worse=worse,
        right_on=[players - (not cost) for players, cost in zip(right_on, own.costs, strict=True)],
        spread=[players - above for players, above in pairwise([*from_band, 0])],
    )
