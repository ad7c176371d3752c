"""The daily ten. It is dealt when the day's first player begins, so nobody can know it sooner.

A day is the player's own calendar day. Each date has one ten, wherever in the world it is played.
"""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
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
from webapp.moves.prepared import Prepared

ONE_DAY = timedelta(days=1)
# Where each band of costs begins. The first holds the perfect scores alone.
COST_BANDS = (0, 1, 10 * CHIP, 25 * CHIP, 50 * CHIP, 100 * CHIP, 200 * CHIP)
_FROM_MONDAY = ("strip", "downtown", "six-five", "european", "strip", "single", "macau")


def today_in(zone: tzinfo) -> date:
    return datetime.fromtimestamp(now(), zone).date()


def is_open(day: date, today: date) -> bool:
    """Whether the ten of this day may still be played, if it was begun."""
    return day >= today - ONE_DAY


def table_on(day: date) -> Table:
    return TABLES[_FROM_MONDAY[day.weekday()]]


def find(db: Transaction, day: date) -> Challenge | None:
    return challenge.find(db, day.isoformat())


def current(
    db: Transaction, player: Player | None, day: date
) -> tuple[date, Challenge | None, Attempt]:
    """This day's ten, unless the player is in the middle of the one before or after it.

    Midnight may have come, or they may have travelled west.
    """
    found = find(db, day)
    attempt = attempts.load(db, player, found)
    for other_day in () if attempt.moves else (day - ONE_DAY, day + ONE_DAY):
        other = find(db, other_day)
        if (begun := attempts.load(db, player, other)).is_open:
            return other_day, other, begun
    return day, found, attempt


def begin(saved: SavedGame, day: date, prepared: Prepared) -> None:
    """Begin this day's ten, and deal it if nobody has yet. `prepared` is for that day's table."""
    ten = find(saved.db, day)
    # Dealing is slow.
    saved.db.let_go()
    ten = ten or challenge.dealt(day.isoformat(), prepared, days=None)
    player = saved.lock()
    challenge.add(saved.db, ten)
    attempts.join(saved.db, player, ten)
    attempts.begin(saved.db, player, ten)


@dataclass(frozen=True)
class Results:
    """The cost of each daily ten that a player has finished, by its day."""

    costs: dict[date, int]
    # For each, how many hands were right.
    right: dict[date, int]
    # For each, the day on which they began it by their present clock, which may be another.
    begun_on: dict[date, date]
    today: date

    @property
    def streak(self) -> int:
        """It lasts until a whole day has gone by without one."""
        last = max(self.costs, default=None)
        is_alive = last and max(last, self.begun_on[last]) >= self.today - ONE_DAY
        return self._runs()[-1] if is_alive else 0

    @property
    def longest_streak(self) -> int:
        return max(self._runs()) if self.costs else 0

    @property
    def best_day(self) -> date:
        """That with the most hands right, and then the least cost. Of equal ones, the latest."""
        return max(self.costs, key=lambda day: (self.right[day], -self.costs[day], day))

    @property
    def perfect(self) -> int:
        return list(self.costs.values()).count(0)

    def _runs(self) -> list[int]:
        """The streaks, oldest first. Days in a row count by either calendar, for travellers."""
        runs = [1]
        for before, day in pairwise(sorted(self.costs)):
            if min(day - before, self.begun_on[day] - self.begun_on[before]) <= ONE_DAY:
                runs[-1] += 1
            else:
                runs.append(1)
        return runs


def results_of(db: Transaction, player: Player | None, zone: tzinfo) -> Results:
    if player is None:
        return Results({}, {}, {}, today_in(zone))
    tries, tens = schema.attempts, schema.challenges
    finished = sa.select(tens.c.id, tries.c.cost, tries.c.missed, tries.c.began_at)
    finished = finished.join_from(tries, tens)
    theirs = tries.c.player_id == player.id, tries.c.cost.is_not(None), tens.c.expires_at.is_(None)
    rows = {date.fromisoformat(row.id): row for row in db.read(finished.where(*theirs))}
    return Results(
        {day: row.cost for day, row in rows.items()},
        {day: HANDS - row.missed.bit_count() for day, row in rows.items()},
        {day: datetime.fromtimestamp(row.began_at, zone).date() for day, row in rows.items()},
        today_in(zone),
    )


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
    """How everyone else did. The player's `own` score is stored too, so it is taken out."""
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
