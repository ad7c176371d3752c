"""Playing a lesson: real rounds, in which only a right move is let through.

Every `prepared` here, once a lesson has started, is for the table of the hand on the felt.
"""

from dataclasses import dataclass, replace

from webapp.casino import activities
from webapp.casino.activities import Activity
from webapp.casino.course.games import GAME_LESSONS, deals_in
from webapp.casino.course.syllabus import LESSONS, Deal, Lesson, deals_for
from webapp.casino.drills import repetition
from webapp.casino.saved import SavedGame
from webapp.engine.cards import read_cards
from webapp.engine.errors import IllegalMove
from webapp.engine.money import USUAL_BET
from webapp.engine.play import deal
from webapp.engine.round import Move, Phase, Round, Seat
from webapp.engine.tables import Table, find_table
from webapp.moves.grades import Grade
from webapp.moves.played import make_move, replay
from webapp.moves.prepared import Prepared
from webapp.moves.questions import as_dealt

EVERY_LESSON = LESSONS | GAME_LESSONS


@dataclass(frozen=True)
class LessonProgress(Activity):
    """Its key is the lesson's slug, so each lesson keeps its own place."""

    KIND = "lesson"

    # Whether it has ever been played to its end.
    is_finished: bool = False
    # While it is open: the table that it was begun at, and its hands.
    rules: str = ""
    deals: tuple[Deal, ...] = ()
    # Which of them is on the felt, and the right moves made in it so far.
    at: int = 0
    moves: tuple[Move, ...] = ()
    # A move that has just been turned down. The player tries again.
    wrong: Move | None = None

    @property
    def lesson(self) -> Lesson:
        return EVERY_LESSON[self.key]

    @property
    def table(self) -> Table:
        """The table of the hand on the felt. One lesson compares two tables."""
        return find_table(self.deals[self.at].rules)

    @property
    def is_last_hand(self) -> bool:
        return self.at + 1 == len(self.deals)

    @property
    def is_open(self) -> bool:
        return bool(self.deals)

    def scene(self, prepared: Prepared) -> tuple[Round, Grade | None]:
        """The round as it stands, and the last move's grade, even if that was turned down."""
        taught, cards = self.lesson.moves, read_cards(self.deals[self.at].cards)
        round = deal(self.table, cards, Seat((USUAL_BET,)))
        if round.phase is Phase.INSURANCE and Move.DECLINE not in taught:
            round = replace(make_move(round, Move.DECLINE).round, latest=round.latest)
        round, _ = replay(round, self.deals[self.at].opening)
        round, grades = replay(round, self.moves, prepared, taught)
        if self.wrong:
            return round, make_move(round, self.wrong, prepared, taught=taught).grade
        return round, grades[-1] if grades else None


def start(saved: SavedGame, lesson: Lesson, prepared: Prepared) -> None:
    """Deal a lesson's hands or, if it is open, go on from where it was left."""
    deals = tuple((deals_in if lesson.game else deals_for)(lesson, prepared))
    player = saved.lock()
    progress = activities.find(saved.db, player, LessonProgress, lesson.slug) or LessonProgress()
    if not progress.is_open:
        progress = LessonProgress(progress.is_finished, prepared.table.code, deals, key=lesson.slug)
    activities.put(saved.db, player, progress)


def move(saved: SavedGame, open: LessonProgress, prepared: Prepared, move: Move) -> None:
    round, _ = open.scene(prepared)
    grade = make_move(round, move, prepared, taught=open.lesson.moves).grade
    assert grade
    moves = open.moves if grade.is_wrong else (*open.moves, move)
    after = replace(open, moves=moves, wrong=move if grade.is_wrong else None)
    player = activities.save(saved, after)
    if not open.moves and not open.wrong:
        # The drills go by the first try at the hand, and ask it again with every move on offer.
        question = as_dealt(round.table, round.hand.cards, round.upcard, grade.topic)
        repetition.record(saved.db, player, replace(grade, question=question))


def go_on(saved: SavedGame, open: LessonProgress, prepared: Prepared) -> None:
    """Deal the next hand or, after the last, finish the lesson."""
    if not open.scene(prepared)[0].is_over:
        raise IllegalMove("Finish this hand first.")
    if open.is_last_hand:
        activities.save(saved, LessonProgress(is_finished=True, key=open.key, step=open.step))
    else:
        activities.save(saved, replace(open, at=open.at + 1, moves=()))
