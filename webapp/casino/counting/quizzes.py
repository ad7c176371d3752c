"""The counter's quizzes: a run of exercises against the clock, and each kind's personal best."""

import time
from dataclasses import dataclass, field, replace

from webapp.casino.counting.exercises import Exercise, Kind, exercises
from webapp.casino.errors import OutOfDate
from webapp.casino.people.players import Player
from webapp.casino.people.rows import PlayerRow, Stepped
from webapp.casino.saved import SavedGame
from webapp.casino.store import schema
from webapp.casino.store.database import DAY, Transaction

# The drill of count plays keeps its best here too.
PLAYS = "plays"
# The steps of the counter's path that are passed without a score.
BETS, SHOE = "bets", "shoe"


@dataclass(frozen=True, slots=True)
class Score:
    right: int
    out_of: int
    seconds: float | None = None

    def beats(self, other: "Score | None") -> bool:
        """More right, or as many in less time."""
        if other is None:
            return self.right > 0
        return (self.right, -(self.seconds or 0)) > (other.right, -(other.seconds or 0))

    def meets(self, goal: "Score") -> bool:
        return self.right >= goal.right and (self.seconds or 0) <= (goal.seconds or float("inf"))


# What is good enough to go on. These are our own judgement.
GOALS: dict[str, Score] = {
    Kind.DECK: Score(1, 1, 30),
    Kind.HANDS: Score(19, 20, 60),
    Kind.TRAY: Score(9, 10),
    Kind.TRUE_COUNT: Score(9, 10, 90),
    PLAYS: Score(19, 20),
}
TITLES: dict[str, str] = {
    Kind.DECK: "Count down a deck",
    Kind.HANDS: "Count pairs and whole hands",
    Kind.TRAY: "Judge the discard tray",
    Kind.TRUE_COUNT: "Find the true count",
    PLAYS: "Learn the count plays",
}
# The counter's path is the exam, those drills, the bets and a shoe.
STEPS = 1 + len(GOALS) + 2


@dataclass(frozen=True, slots=True)
class Quiz:
    kind: Kind
    decks: int
    exercises: tuple[Exercise, ...]
    started_at: float
    given: tuple[float, ...] = ()
    # Whether it waits on a wrong answer, so that the player can see what was right.
    is_paused: bool = False
    score: Score | None = None
    # Whether it beat an earlier run.
    is_best: bool = False

    @property
    def seconds_so_far(self) -> int:
        """Whole ones, so the page that follows Start has none. It stops at a day."""
        return min(int(time.time() - self.started_at), DAY)

    @property
    def marks(self) -> list[bool]:
        return [
            given in each.answers for given, each in zip(self.given, self.exercises, strict=False)
        ]


@dataclass(frozen=True, slots=True)
class Practice(Stepped):
    """These field names, and those of the values in them, are a stored format."""

    quiz: Quiz | None = None
    bests: dict[str, Score] = field(default_factory=dict)
    passed: frozenset[str] = frozenset()

    def steps_passed(self, knows_the_chart: bool) -> int:
        return knows_the_chart + len(self.passed)


row = PlayerRow(schema.quizzes, Practice)


def start(db: Transaction, saved: SavedGame, kind: Kind, decks: int) -> None:
    quiz = Quiz(kind, decks, tuple(exercises(kind, decks)), time.time())
    player = saved.lock()
    row.save(db, player, replace(row.load(db, player), quiz=quiz))


def answer(
    db: Transaction, saved: SavedGame, step: int | None, given: float, seconds: float = 0
) -> None:
    """`seconds` is the browser's timing, if any. It leaves out the time that pages take to come."""
    player, practice, quiz = _open(db, saved, step, is_paused=False)
    quiz = replace(quiz, given=(*quiz.given, given))
    if len(quiz.given) < len(quiz.exercises):
        quiz = replace(quiz, is_paused=not quiz.marks[-1])
    else:
        taken = seconds or time.time() - quiz.started_at
        score = Score(sum(quiz.marks), len(quiz.marks), round(taken, 1))
        best = practice.bests.get(quiz.kind)
        quiz = replace(quiz, score=score, is_best=best is not None and score.beats(best))
        practice = _with_score(practice, quiz.kind, score)
    row.save(db, player, replace(practice, quiz=quiz))


def go_on(db: Transaction, saved: SavedGame, step: int | None) -> None:
    player, practice, quiz = _open(db, saved, step, is_paused=True)
    row.save(db, player, replace(practice, quiz=replace(quiz, is_paused=False)))


def add_score(db: Transaction, player: Player, kind: str, score: Score) -> None:
    """The player's lock must be held."""
    row.save(db, player, _with_score(row.load(db, player), kind, score))


def add_pass(db: Transaction, player: Player, step: str) -> None:
    """The player's lock must be held."""
    practice = row.load(db, player)
    if step not in practice.passed:
        row.save(db, player, replace(practice, passed=practice.passed | {step}))


def _open(
    db: Transaction, saved: SavedGame, step: int | None, is_paused: bool
) -> tuple[Player, Practice, Quiz]:
    player = saved.lock()
    practice = row.load_at(db, player, step)
    quiz = practice.quiz
    if quiz is None or quiz.score or quiz.is_paused != is_paused:
        raise OutOfDate
    return player, practice, quiz


def _with_score(practice: Practice, kind: str, score: Score) -> Practice:
    """A goal that has been met stays met, even by a run that is no best."""
    is_best, is_met = score.beats(practice.bests.get(kind)), score.meets(GOALS[kind])
    return replace(
        practice,
        bests=practice.bests | ({str(kind): score} if is_best else {}),
        passed=practice.passed | ({str(kind)} if is_met else set()),
    )
