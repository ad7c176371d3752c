"""The drill of count plays. Each side of each play's index is a topic, spaced like a cell."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace

from webapp.analysis.counter.plays import USUAL_PLAYS, Play, deciding
from webapp.analysis.strategy.cells import CELLS, hands_in
from webapp.casino.counting import path
from webapp.casino.counting.path import Score
from webapp.casino.drills import repetition
from webapp.casino.drills.drill import Drill, Subject
from webapp.casino.drills.repetition import Progress
from webapp.casino.people.players import Player
from webapp.casino.people.settings import Settings
from webapp.casino.store.database import Transaction
from webapp.engine.round import Move
from webapp.moves.grades import Grade
from webapp.moves.prepared import Prepared
from webapp.moves.questions import Question, any_hand_of

# A new side is drawn from so many of the most gainful, so that one answer does not give the next.
_NEW_AT_ONCE = 8
_NOT_AGAIN_WITHIN = 3


@dataclass(frozen=True)
class Side:
    play: Play
    # The two true counts on this side that are nearest to the index.
    counts: tuple[int, int]


@dataclass(frozen=True)
class PlaysSummary:
    missed: list[Play]
    best: Score | None
    goal: Score


class CountPlays(Subject):
    NAME, TITLE, HOME, ABOUT = "plays", "Count plays", "/count#path", "drill of count plays"

    def plays_needed(self, settings: Settings) -> int:
        return settings.counting.plays or USUAL_PLAYS

    def next_question(
        self, db: Transaction, player: Player, drill: Drill, prepared: Prepared
    ) -> Question:
        if drill.mistake and not drill.run.answers:
            return drill.mistake
        sides = _sides(prepared)
        sides = _in_the_rows_of(drill.focus, sides) or sides
        asked = [grade.question.side for grade in drill.run.answers]
        name = _next_side(list(sides), asked, _progress(db, player, sides))
        return replace(_question(sides[name], prepared), side=name)

    def record(self, db: Transaction, player: Player, grade: Grade) -> None:
        # A hand that was missed at the table is owed in the chart's drill too.
        store = repetition.record if grade.question.missed else repetition.record_play
        store(db, player, grade)

    def finish(self, db: Transaction, player: Player, drill: Drill) -> None:
        if not drill.focus:
            path.add_score(db, player, path.PLAYS, Score(sum(drill.run.marks), drill.run.length))

    def summary(
        self, db: Transaction, player: Player | None, drill: Drill, prepared: Prepared
    ) -> PlaysSummary:
        wrong = {grade.call.play for grade in drill.run.wrong if grade.call}
        missed = [play for play in prepared.plays or () if play in wrong]
        best = path.load(db, player).bests.get(path.PLAYS)
        return PlaysSummary(missed, best, path.GOALS[path.PLAYS])


def due(db: Transaction, player: Player, prepared: Prepared) -> int:
    """How many of the prepared plays are due, on either side of their index."""
    sides = _sides(prepared)
    progress = _progress(db, player, sides)
    return len({sides[name].play for name, entry in progress.items() if entry.is_due})


def _sides(prepared: Prepared) -> dict[str, Side]:
    return {
        play.side(counts[0]): Side(play, counts)
        for play in prepared.plays or ()
        for counts in ((play.index, play.index + 1), (play.index - 1, play.index - 2))
    }


def _in_the_rows_of(topics: tuple[str, ...], sides: dict[str, Side]) -> dict[str, Side]:
    """Those of the plays for the same hands as these topics, against any upcard."""
    rows = {CELLS[topic].row for topic in topics if topic in CELLS}
    alike = {*topics, *(id for id, cell in CELLS.items() if cell.row in rows)}
    return {name: side for name, side in sides.items() if side.play.topics & alike}


def _progress(db: Transaction, player: Player, sides: Mapping[str, Side]) -> dict[str, Progress]:
    """The player's progress on these sides. A play that was learnt at another index is new."""
    return repetition.load_among(db, player, {name: side.play.when for name, side in sides.items()})


def _next_side(sides: list[str], asked: list[str], progress: Mapping[str, Progress]) -> str:
    """One that was missed; every other time one that is due; a new one; or the next to fall due.

    One that is missed twice in a drill loses its first place, so that a beginner still gets on.
    """
    rested = [name for name in sides if name not in asked[-_NOT_AGAIN_WITHIN:]] or sides
    met = sorted(set(rested) & progress.keys(), key=lambda name: progress[name].due_at)
    due = [name for name in met if progress[name].is_due and asked.count(name) < 2]
    missed = [name for name in due if progress[name].is_missed]
    new = [name for name in rested if name not in progress][:_NEW_AT_ONCE]
    if missed:
        return min(missed, key=asked.count)
    if due and (len(asked) % 2 or not new):
        return due[0]
    least_asked = [name for name in met if asked.count(name) == min(map(asked.count, met))]
    return random.choice(new or least_asked[:4])


def _question(side: Side, prepared: Prepared) -> Question:
    """A hand for this side. If its play changes only a fallback, the hand has three cards."""
    play, count, plays = side.play, random.choice(side.counts), prepared.plays or ()
    question = any_hand_of(prepared.table, play.topic)
    hits_or_stands = play.move in (Move.HIT, Move.STAND)
    if hits_or_stands and play not in deciding(prepared.chart, plays, question.position, count):
        question = any_hand_of(prepared.table, play.topic, hands_in(CELLS[play.topic].row, 3))
    return question.at_count(count, plays)
