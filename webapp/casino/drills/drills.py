"""Starting and answering a drill of any kind."""

from collections.abc import Sequence
from dataclasses import replace

from webapp.analysis.strategy.cells import HandKind
from webapp.casino import activities
from webapp.casino.drills.chart_hands import ChartHands
from webapp.casino.drills.count_plays import CountPlays
from webapp.casino.drills.drill import Drill, Subject
from webapp.casino.people.players import Player
from webapp.casino.saved import SavedGame
from webapp.casino.store.database import Transaction
from webapp.engine.round import Move
from webapp.moves.prepared import Prepared
from webapp.moves.questions import Question
from webapp.moves.runs import Hands, Run, answer_hand

# By the choice that a form sends.
SUBJECTS: dict[str, Subject] = {
    "all": ChartHands(),
    **{kind.value: ChartHands(kind) for kind in HandKind},
    "plays": CountPlays(),
}
LENGTH, FOCUSED_LENGTH = 20, 10


def start(
    saved: SavedGame,
    choice: str,
    prepared: Prepared,
    focus: Sequence[str] = (),
    maxims: Sequence[str] = (),
    mistake: Question | None = None,
) -> None:
    """Begin a drill, in the place of any other of its subject and length."""
    run: Hands = Run(FOCUSED_LENGTH if focus else LENGTH)
    plays = None if prepared.plays is None else len(prepared.plays)
    key = SUBJECTS[choice].NAME + ("-short" if focus else "")
    drill = Drill(
        prepared.table.code, run, choice, plays, tuple(focus), tuple(maxims), mistake, key=key
    )
    player = saved.lock()
    activities.put(saved.db, player, _advanced(saved.db, player, drill, prepared))


def answer(
    saved: SavedGame, drill: Drill, prepared: Prepared, for_question: Prepared, move: Move
) -> None:
    """Grade the open question, which may have come back from another table than the drill's."""
    drill = replace(drill, run=answer_hand(drill.run, move, for_question, pauses=True))
    player = saved.lock()
    SUBJECTS[drill.choice].record(saved.db, player, drill.run.answers[-1])
    activities.save(saved, _advanced(saved.db, player, drill, prepared))


def go_on(saved: SavedGame, drill: Drill, prepared: Prepared) -> None:
    """Leave a wrong answer's correction behind."""
    drill = replace(drill, run=drill.run.resumed())
    activities.save(saved, _advanced(saved.db, saved.lock(), drill, prepared))


def _advanced(db: Transaction, player: Player, drill: Drill, prepared: Prepared) -> Drill:
    """The drill with its next question or, after its last, with its result stored."""
    if drill.run.is_over:
        SUBJECTS[drill.choice].finish(db, player, drill)
    if drill.run.is_paused or drill.run.is_over:
        return drill
    question = SUBJECTS[drill.choice].next_question(db, player, drill, prepared)
    return replace(drill, run=drill.run.asking(question))
