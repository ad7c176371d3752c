"""Playing a lesson: real rounds, in which only a right move is let through."""

from dataclasses import dataclass, replace

from webapp.analysis.position import Position
from webapp.analysis.strategy import charts
from webapp.casino.course import course
from webapp.casino.course.course import OpenLesson
from webapp.casino.course.syllabus import LESSONS, Lesson, deals_for
from webapp.casino.drills import questions, repetition
from webapp.casino.drills.questions import Marking
from webapp.casino.errors import OutOfDate
from webapp.casino.people.progress import Question
from webapp.casino.saved import SavedGame
from webapp.casino.store.database import Transaction
from webapp.engine.cards import read_cards, write_cards
from webapp.engine.errors import IllegalMove
from webapp.engine.legal import legal_moves
from webapp.engine.money import USUAL_BET
from webapp.engine.play import deal, play
from webapp.engine.round import Move, Phase, Round
from webapp.engine.tables import Table, find_table


@dataclass(frozen=True)
class Scene:
    """An open lesson as it stands."""

    lesson: Lesson
    round: Round
    # The last move, whether it was let through or turned down.
    marking: Marking | None
    is_last_hand: bool


def scene_of(open: OpenLesson) -> Scene:
    lesson, dealt = LESSONS[open.slug], open.deals[open.at]
    before = round = deal(find_table(dealt.rules), USUAL_BET, read_cards(dealt.cards))
    if round.phase is Phase.INSURANCE and Move.DECLINE not in lesson.moves:
        round = replace(play(round, Move.DECLINE), latest=round.latest)
    for move in open.moves:
        before, round = round, play(round, move)
    marking = None
    if open.wrong:
        marking = questions.mark(_position(lesson, round), open.wrong)
    elif open.moves:
        marking = questions.mark(_position(lesson, before), open.moves[-1])
    return Scene(lesson, round, marking, open.at + 1 == len(open.deals))


def start(db: Transaction, saved: SavedGame, lesson: Lesson, table: Table) -> None:
    open = OpenLesson(lesson.slug, table.code, tuple(deals_for(lesson, table)))
    player = saved.lock()
    course.row.save(db, player, replace(course.row.load(db, player), lesson=open))


def open_lesson(db: Transaction, saved: SavedGame, step: int | None) -> OpenLesson:
    open = course.row.load_at(db, saved.player, step).lesson
    if open is None:
        raise OutOfDate
    return open


def move(db: Transaction, saved: SavedGame, step: int | None, open: OpenLesson, move: Move) -> None:
    scene = scene_of(open)
    if scene.round.is_over:
        raise IllegalMove("This hand is over.")
    position = _position(scene.lesson, scene.round)
    marking, chart = questions.mark(position, move), charts.chart(position.table.rules)
    player = saved.lock()
    state = course.row.load_at(db, player, step)
    if not open.moves and not open.wrong:
        # The first try at the hand as dealt is what the drills go by.
        question = Question(marking.topic, write_cards(position.hand.cards), str(position.upcard))
        marked, progress = questions.answered(question, marking), repetition.load(db, player, chart)
        repetition.record(db, player, progress, marked, marking.advice.chart)
    if marking.cost:
        open = replace(open, wrong=move)
    else:
        open = replace(open, moves=(*open.moves, move), wrong=None)
    course.row.save(db, player, replace(state, lesson=open))


def go_on(db: Transaction, saved: SavedGame, step: int | None, open: OpenLesson) -> bool:
    """Deal the next hand. After the last, finish the lesson and say so."""
    scene = scene_of(open)
    if not scene.round.is_over:
        raise IllegalMove("Finish this hand first.")
    player = saved.lock()
    state = course.row.load_at(db, player, step)
    if scene.is_last_hand:
        state = replace(state, lesson=None, finished=tuple({*state.finished, open.slug}))
    else:
        state = replace(state, lesson=replace(open, at=open.at + 1, moves=()))
    course.row.save(db, player, state)
    return scene.is_last_hand


def _position(lesson: Lesson, round: Round) -> Position:
    legal = tuple(move for move in legal_moves(round) if move in lesson.moves)
    hands = len(round.box.hands)
    return questions.from_a_full_shoe(round.table, round.hand, round.upcard, legal, hands)
