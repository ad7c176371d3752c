"""The drill of count plays. Each side of each play's index is a topic, spaced like a cell."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace

from webapp.analysis.counter.calls import MoveCall, strategy_call
from webapp.analysis.counter.indices import first_plays
from webapp.analysis.counter.plays import Play, deciding
from webapp.analysis.strategy.cells import CELLS, INSURANCE, hands_in
from webapp.casino.counting import quizzes
from webapp.casino.drills import drills, questions, repetition
from webapp.casino.drills.repetition import Progress
from webapp.casino.people.players import Player
from webapp.casino.people.progress import Drill, Question
from webapp.casino.saved import SavedGame
from webapp.casino.store.database import Transaction, now
from webapp.engine.cards import write_cards
from webapp.engine.errors import IllegalMove
from webapp.engine.round import Move
from webapp.engine.tables import Table, find_table

# A new side is drawn from so many of the most gainful, so that one answer does not give the next.
_NEW_AT_ONCE = 8
_NOT_AGAIN_WITHIN = 3


@dataclass(frozen=True)
class Side:
    play: Play
    # The two true counts on this side that are nearest to the index.
    counts: tuple[int, int]


def start(db: Transaction, saved: SavedGame, table: Table, plays: int) -> None:
    """Call each of these with the table's plays at hand."""
    player = saved.lock()
    drill = Drill(table.code, None, player.drill.step if player.drill else 0, plays=plays)
    drills.save(saved, player, _ask(db, player, drill))


def call_for(drill: Drill, question: Question) -> MoveCall:
    """The right move, with the sentence of the play that is being asked about."""
    assert question.true_count is not None
    position = questions.position_of(question, drill.rules)
    call = strategy_call(_plays(drill), position, question.true_count)
    side = _sides(drill).get(question.side)
    return replace(call, says=side.play.says(question.true_count)) if side else call


def answer(db: Transaction, saved: SavedGame, step: int | None, move: Move) -> None:
    drill = drills.open_drill(saved, step)
    question = drill.questions[-1]
    if move not in questions.position_of(question, drill.rules).legal:
        raise IllegalMove(f"You cannot {move} with this hand.")
    marked = replace(question, answer=move, is_right=move is call_for(drill, question).right)
    player = saved.lock()
    drills.open_drill(saved, step)
    before, learnt = _progress(db, player, drill).get(question.side), _answers(drill)
    after = repetition.missed(question.cards)
    if marked.is_right:
        after = repetition.passed(before, learnt.get(question.side, ""))
    repetition.save(db, player, question.side, after)
    drill = replace(drill, questions=(*drill.questions[:-1], marked))
    drills.save(saved, player, _ask(db, player, drill) if marked.is_right else drill)


def go_on(db: Transaction, saved: SavedGame, step: int | None) -> None:
    player = saved.lock()
    drills.save(saved, player, _ask(db, player, drills.open_drill(saved, step)))


def due(db: Transaction, player: Player, table: Table, plays: int) -> int:
    """How many of the table's first so many plays are due, on either side of their index."""
    drill = Drill(table.code, None, 0, plays=plays)
    sides, progress = _sides(drill), _progress(db, player, drill)
    return len({sides[name].play for name, entry in progress.items() if entry.due_at <= now()})


def _plays(drill: Drill) -> tuple[Play, ...]:
    return first_plays(find_table(drill.rules).rules, drill.plays)


def _sides(drill: Drill) -> dict[str, Side]:
    return {
        play.side(counts[0]): Side(play, counts)
        for play in _plays(drill)
        for counts in ((play.index, play.index + 1), (play.index - 1, play.index - 2))
    }


def _answers(drill: Drill) -> dict[str, str]:
    """What is learnt is the index. At a table with another, the play is new."""
    return {name: side.play.when for name, side in _sides(drill).items()}


def _progress(db: Transaction, player: Player, drill: Drill) -> dict[str, Progress]:
    return repetition.load_among(db, player, _answers(drill))


def _ask(db: Transaction, player: Player, drill: Drill) -> Drill:
    if len(drill.questions) == drill.length:
        right = sum(question.is_right for question in drill.questions)
        quizzes.add_score(db, player, quizzes.PLAYS, quizzes.Score(right, drill.length))
        return replace(drill, is_over=True)
    name = _next_side(drill, _progress(db, player, drill))
    return replace(drill, questions=(*drill.questions, _question(drill, name)))


def _next_side(drill: Drill, progress: Mapping[str, Progress]) -> str:
    """One that was missed; every other time one that is due; a new one; or the next to fall due.

    One that is missed twice in a drill loses its first place, so that a beginner still gets on.
    """
    sides, asked = list(_sides(drill)), [question.side for question in drill.questions]
    rested = [name for name in sides if name not in asked[-_NOT_AGAIN_WITHIN:]] or sides
    met = sorted(set(rested) & progress.keys(), key=lambda name: progress[name].due_at)
    missed = [name for name in met if not progress[name].level and asked.count(name) < 2]
    due = [name for name in met if progress[name].due_at <= now()]
    new = [name for name in rested if name not in progress][:_NEW_AT_ONCE]
    if missed:
        return missed[0]
    if due and (len(asked) % 2 or not new):
        return due[0]
    least_asked = [name for name in met if asked.count(name) == min(map(asked.count, met))]
    return random.choice(new or least_asked[:4])


def _question(drill: Drill, name: str) -> Question:
    """A play that changes a fallback is asked with three cards, where the first choice is gone."""
    side = _sides(drill)[name]
    topic, count = side.play.topic, random.choice(side.counts)
    question = questions.any_hand_of(topic)
    position = questions.position_of(question, drill.rules)
    if topic != INSURANCE and side.play not in deciding(_plays(drill), position, count):
        longer = hands_in(CELLS[topic].row, 3)
        if longer and side.play.move in (Move.HIT, Move.STAND):
            question = questions.any_hand_of(topic, write_cards(random.choice(longer).cards))
    return replace(question, true_count=count, side=name)
