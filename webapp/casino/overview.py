"""Where a player stands in everything, for the home page and the profile."""

from dataclasses import dataclass
from datetime import date, tzinfo

from webapp.analysis.strategy import charts
from webapp.analysis.strategy.pitfalls import pitfalls_of
from webapp.casino.challenges import daily, friends
from webapp.casino.challenges.attempts import Attempt
from webapp.casino.counting import quizzes
from webapp.casino.counting.quizzes import Practice
from webapp.casino.course import course
from webapp.casino.course.course import Course
from webapp.casino.drills import choosing, repetition
from webapp.casino.drills.choosing import Standing
from webapp.casino.people.players import Player
from webapp.casino.saved import SavedGame
from webapp.casino.store import schema
from webapp.casino.store.database import Transaction
from webapp.casino.trips import rehearsals
from webapp.casino.trips.rehearsals import Rehearsing
from webapp.engine.tables import Table

_RECENT_CHALLENGES = 5
_ACTIVITIES = (schema.courses, schema.quizzes, schema.rehearsals, schema.attempts)


@dataclass(frozen=True)
class Overview:
    course: Course
    practice: Practice
    rehearsing: Rehearsing
    # The drills: None until a hand has been met there, or missed elsewhere.
    standing: Standing | None
    due: int
    # The daily ten that the player is on, and all that they have finished.
    day: date
    attempt: Attempt
    dailies: daily.Results
    challenges: list[friends.Listed]


def has_progress(db: Transaction, saved: SavedGame) -> bool:
    """Whether the player has done anything that they would miss."""
    player = saved.player
    if player is None:
        return False
    if player.tally.rounds or player.drill or saved.game.in_round:
        return True
    rows = (table.select().where(table.c.player_id == player.id).limit(1) for table in _ACTIVITIES)
    return any(db.read(query).first() for query in rows)


def overview(db: Transaction, player: Player, table: Table, zone: tzinfo) -> Overview:
    """`table` is the one that the player is learning. Slow work precedes the queries."""
    chart, _ = charts.chart(table.rules), pitfalls_of(table.rules)
    progress = repetition.load(db, player, chart)
    day, _, attempt = daily.current(db, player, daily.today_in(zone))
    return Overview(
        course=course.row.load(db, player),
        practice=quizzes.row.load(db, player),
        rehearsing=rehearsals.row.load(db, player),
        standing=choosing.standing(table.rules, progress) if progress else None,
        due=len(repetition.due(progress, table.rules)),
        day=day,
        attempt=attempt,
        dailies=daily.results_of(db, player, zone),
        challenges=friends.latest(db, player, _RECENT_CHALLENGES),
    )
