"""The coach's notes on the round in play."""

from dataclasses import replace

from webapp.casino.people.players import Player
from webapp.casino.people.progress import Notes
from webapp.casino.people.settings import Coach
from webapp.casino.saved import SavedGame, lock_at
from webapp.engine.errors import IllegalMove
from webapp.moves.grades import Grade


def open_advice(saved: SavedGame, step: int | None) -> None:
    """Note that the player has asked. It takes no step, so the page's move form stays good."""
    player = lock_at(saved, step)
    if player.settings.coach is Coach.OFF:
        raise IllegalMove("The coach is off. Turn it on in the table’s settings.")
    if player.settings.at(saved.game.table).counting.is_in_casino:
        raise IllegalMove("There is no advice under casino conditions.")
    if not (saved.game.in_round and saved.game.table.is_coached):
        raise IllegalMove("There is no decision for the coach to advise on.")
    saved.save(replace(player, notes=replace(player.notes, advised_at=player.step)))


def is_advised(player: Player) -> bool:
    return player.notes.advised_at == player.step


def with_grade(player: Player, grade: Grade) -> Player:
    grades = (*player.notes.grades, replace(grade, was_advised=is_advised(player)))
    return replace(player, notes=Notes(grades, bet=player.notes.bet))
