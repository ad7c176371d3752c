"""The coach's notes on the round in play."""

from dataclasses import replace

from webapp.analysis.grading import Decision
from webapp.casino.people.players import Player
from webapp.casino.people.progress import Grades
from webapp.casino.people.settings import Coach
from webapp.casino.saved import SavedGame, check_step
from webapp.engine.errors import IllegalMove
from webapp.engine.game import Game
from webapp.engine.tables import DEFAULT_TABLE, Table


def open_advice(saved: SavedGame, step: int | None) -> None:
    """This is recorded, but takes no step, so the move form on the page stays good."""
    player = saved.lock()
    check_step(saved, step)
    if player.settings.coach is Coach.OFF:
        raise IllegalMove("The coach is off. Turn it on in the table’s settings.")
    if player.settings.counting.is_in_casino:
        raise IllegalMove("There is no advice under casino conditions.")
    if not (saved.game.in_round and saved.game.table.is_coached):
        raise IllegalMove("There is no decision for the coach to advise on.")
    saved.save(replace(player, grades=replace(player.grades, advised_at=player.step)))


def is_advised(player: Player) -> bool:
    return player.grades.advised_at == player.step


def with_decision(player: Player, decision: Decision | None) -> Player:
    if decision is None:
        return player
    marked = replace(decision, was_advised=is_advised(player))
    return replace(player, grades=Grades((*player.grades.decisions, marked), bet=player.grades.bet))


def table_to_study(game: Game) -> Table:
    """The table whose chart a player learns: their own, if it has one."""
    return game.table if game.table.is_coached else DEFAULT_TABLE
