"""Where a player stands in everything, for the home page and the profile."""

from dataclasses import dataclass
from datetime import date, tzinfo

from webapp.casino import activities
from webapp.casino.challenges import daily, friends
from webapp.casino.challenges.attempts import Attempt
from webapp.casino.counting import path
from webapp.casino.counting.path import Path
from webapp.casino.counting.quizzes import Quiz
from webapp.casino.course import course
from webapp.casino.course.course import Course
from webapp.casino.drills import choosing, repetition
from webapp.casino.drills.choosing import Standing
from webapp.casino.drills.drill import Drill
from webapp.casino.live import records
from webapp.casino.live import store as live
from webapp.casino.people.players import Player
from webapp.casino.saved import SavedGame
from webapp.casino.store.database import Transaction
from webapp.casino.trips.rehearsals import Rehearsal
from webapp.moves.prepared import Prepared

_RECENT_CHALLENGES = 5


@dataclass(frozen=True)
class Overview:
    course: Course
    path: Path
    # Those that are unfinished, the latest first.
    quizzes: list[Quiz]
    drills: list[Drill]
    rehearsal: Rehearsal | None
    # In the drills: None until a hand has been met there, or missed elsewhere.
    standing: Standing | None
    due: int
    # The daily ten that the player is on, and all that they have finished.
    day: date
    attempt: Attempt
    dailies: daily.Results
    challenges: list[friends.Listed]
    matches: records.Record


def has_progress(saved: SavedGame) -> bool:
    """Whether the player has done anything that they would miss."""
    player = saved.player
    if player is None:
        return False
    has_played = bool(player.tally.rounds) or saved.game.in_round
    if has_played or activities.has_any(saved.db, player) or live.has_sat(saved.db, player.id):
        return True
    return bool(records.load(saved.db, player).by_step)


def overview(db: Transaction, player: Player, prepared: Prepared, zone: tzinfo) -> Overview:
    """`prepared` is for the table that the player is learning."""
    progress = repetition.load(db, player, prepared)
    day, _, attempt = daily.current(db, player, daily.today_in(zone))
    return Overview(
        course=course.load(db, player),
        path=path.load(db, player),
        quizzes=[each for each in activities.every(db, player, Quiz) if each.is_open],
        drills=[each for each in activities.every(db, player, Drill) if each.is_open],
        rehearsal=activities.find(db, player, Rehearsal),
        standing=choosing.standing(prepared, progress) if progress else None,
        due=len(repetition.due(progress)),
        day=day,
        attempt=attempt,
        dailies=daily.results_of(db, player, zone),
        challenges=friends.latest(db, player, _RECENT_CHALLENGES),
        matches=records.load(db, player),
    )
