"""The counter's quizzes: a run of exercises against the clock. Each kind keeps its own place."""

import time
from dataclasses import dataclass, replace

from webapp.casino import activities
from webapp.casino.activities import Activity
from webapp.casino.counting import path
from webapp.casino.counting.exercises import Exercise, Kind, exercises
from webapp.casino.counting.path import Score
from webapp.casino.saved import SavedGame
from webapp.casino.store.database import DAY
from webapp.moves.runs import Run


@dataclass(frozen=True, slots=True)
class Reply:
    exercise: Exercise
    given: float

    @property
    def is_wrong(self) -> bool:
        return self.given not in self.exercise.answers


@dataclass(frozen=True)
class Quiz(Activity):
    """Its key is the name of its exercise, such as "tray"."""

    KIND = "quiz"

    decks: int
    run: Run[Exercise, Reply]
    started_at: float
    score: Score | None = None
    # Whether it beat an earlier run.
    is_best: bool = False

    @property
    def is_open(self) -> bool:
        return not self.run.is_over

    @property
    def seconds_so_far(self) -> int:
        """The whole seconds since it began, up to a day. The page that follows Start has 0."""
        return min(int(time.time() - self.started_at), DAY)


def start(saved: SavedGame, kind: Kind, decks: int, resumes: bool) -> None:
    """Begin a quiz, in the place of any of its kind, unless it `resumes` one that is under way."""
    asked = tuple(exercises(kind, decks))
    quiz = Quiz(decks, Run(len(asked), asked), time.time(), key=kind)
    player = saved.lock()
    last = activities.find(saved.db, player, Quiz, kind)
    if not (resumes and last and last.is_open):
        activities.put(saved.db, player, quiz)


def answer(saved: SavedGame, quiz: Quiz, given: float, seconds: float) -> None:
    """Mark an answer. `seconds` is the browser's timing, if any, which leaves out page loads."""
    is_last = quiz.run.number == quiz.run.length
    run = quiz.run.answered(Reply(quiz.run.question, given), pauses=not is_last)
    quiz = replace(quiz, run=run)
    if is_last:
        player, taken = saved.lock(), seconds or time.time() - quiz.started_at
        score = Score(sum(run.marks), run.length, round(taken, 1))
        best = path.load(saved.db, player).bests.get(quiz.key)
        quiz = replace(quiz, score=score, is_best=best is not None and score.beats(best))
        path.add_score(saved.db, player, quiz.key, score)
    activities.save(saved, quiz)


def go_on(saved: SavedGame, quiz: Quiz) -> None:
    activities.save(saved, replace(quiz, run=quiz.run.resumed()))
