"""The coach's part in a move: grading it beforehand, and keeping the decision."""

from dataclasses import replace

from webapp.analysis.grading import Decision, grade
from webapp.analysis.position import position_at
from webapp.casino.learning.study import Coach
from webapp.casino.people.players import Player
from webapp.engine.errors import IllegalMove
from webapp.engine.round import Move, Round
from webapp.engine.view import SeatView


def has_decision(seat: SeatView) -> bool:
    return seat.in_round and seat.table.rules.for_chips


def judge(seat: SeatView, move: Move) -> Decision | None:
    """Grade a legal move. This can take milliseconds, so it comes before the lock."""
    if not has_decision(seat):
        return None
    assert seat.round
    return grade(position_at(seat), move, seat.round.bet)


def note(player: Player, round: Round | None, decision: Decision | None) -> Player:
    """Add a decision to those of its round. A new round, or a new table, starts with none."""
    decisions = player.study.decisions if round and round.moves else ()
    if decision:
        decisions += (replace(decision, was_advised=is_advised(player)),)
    return replace(player, study=replace(player.study, decisions=decisions))


def is_advised(player: Player) -> bool:
    return player.study.advised_at == player.step


def open_advice(player: Player, seat: SeatView) -> Player:
    if player.study.coach is Coach.OFF:
        raise IllegalMove("The coach is off. Turn it on in the table’s settings.")
    if not has_decision(seat):
        raise IllegalMove("There is no decision for the dealer to advise on.")
    return replace(player, study=replace(player.study, advised_at=player.step))
