"""A round that is played: at a table, in a rehearsal, a lesson or a challenge, or by a program."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from webapp.engine.cards import Cards
from webapp.engine.play import play, play_computers
from webapp.engine.round import LONE, Move, Round
from webapp.engine.view import view_round

# These load NumPy, which a game without grades need not wait for.
if TYPE_CHECKING:
    from webapp.moves.grades import Grade
    from webapp.moves.prepared import Prepared


class Moved(NamedTuple):
    round: Round
    grade: "Grade | None"


def make_move(
    round: Round,
    move: Move,
    prepared: "Prepared | None" = None,
    discards: Cards = (),
    seat: int = LONE,
    taught: tuple[Move, ...] | None = None,
) -> Moved:
    """Make a seat's move. If the table is prepared, grade it and let any computer players go on.

    The grade goes by the cards that the seat has seen: those on the table, and the `discards`.
    A lesson gives the moves that it has `taught`. It allows no others, and goes by the chart alone.
    """
    after = play(round, move, seat)
    if prepared is None:
        return Moved(after, None)
    grade = prepared.grade_in_round(view_round(round, seat), move, discards, taught)
    return Moved(play_computers(after, prepared.chart.move), grade)


def replay(
    round: Round,
    moves: Iterable[Move],
    prepared: "Prepared | None" = None,
    taught: tuple[Move, ...] | None = None,
) -> tuple[Round, list["Grade"]]:
    """Make a lone player's moves again, for an activity that stores only its cards and those."""
    grades = []
    for move in moves:
        round, grade = make_move(round, move, prepared, taught=taught)
        grades += [grade] if grade else []
    return round, grades
