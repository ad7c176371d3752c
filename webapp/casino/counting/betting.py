"""Holding a counter to their plays and their ramp, and asking them for the count."""

from dataclasses import replace

from webapp.analysis.counter import indices
from webapp.analysis.counter.calls import BetCall, call_bet
from webapp.analysis.counter.hilo import count_at
from webapp.analysis.counter.plays import Play
from webapp.analysis.risk.ramps import by_count
from webapp.analysis.strategy import charts
from webapp.casino.people.players import Player
from webapp.casino.people.settings import Counting
from webapp.casino.saved import SavedGame, check_step, settings_of
from webapp.casino.store.database import Transaction
from webapp.engine.errors import IllegalMove
from webapp.engine.money import largest_bet
from webapp.engine.seating import Seating
from webapp.engine.view import GameView, view_game

ROUNDS_BETWEEN_CHECKS = 5


def changed_to(saved: SavedGame, new: Counting) -> Counting:
    """The new setting, which remembers a shoe that had casino conditions for only a part."""
    old, shoe = settings_of(saved).counting, saved.game.shoe
    is_partial = old.is_in_casino != new.is_in_casino and shoe.is_shuffled
    return replace(new, lifted_in=shoe.commitment if is_partial else old.lifted_in)


def plays_of(db: Transaction, saved: SavedGame) -> tuple[Play, ...] | None:
    """None for a player who follows the chart. Call it before the lock: it frees the connection."""
    counting, table = settings_of(saved).counting, saved.game.table
    if not (counting.is_on and table.is_coached):
        return None
    # The plays, and the edges that a bet is graded by, may take a second to find.
    db.close()
    return indices.first_plays(table.rules, counting.plays)


def grade_bet(db: Transaction, saved: SavedGame, bet: int, seating: Seating) -> BetCall | None:
    """Grade a bet that is about to be dealt, if the player counts."""
    if saved.player is None or plays_of(db, saved) is None:
        return None
    game, counting = view_game(saved.game), saved.player.settings.counting
    count, rules = count_at(game), game.table.rules
    most = largest_bet(saved.purse.chips, seating.boxes)
    # What the least bet makes of a good shoe is luck: it would have been bet anyway.
    raised = max(bet - counting.least_bet, 0) * seating.boxes
    edge = by_count(rules, len(seating.owners)).edge_at(count.true)
    return replace(
        call_bet(counting.unit, counting.ramp, count, bet, most),
        gain=raised * edge,
        charged=raised * charts.edge(game.table),
        was_asked=is_check_due(saved.player, game),
        guess=saved.player.grades.guess,
        is_in_casino=counting.is_unaided_in(game.commitment),
    )


def is_check_due(player: Player, game: GameView) -> bool:
    is_between_rounds = game.is_shuffled and not game.in_round
    return is_between_rounds and player.tally.rounds % ROUNDS_BETWEEN_CHECKS == 0


def answer_check(saved: SavedGame, step: int | None, guess: int) -> None:
    """The first answer stands. It takes no step, so the bet form on the page stays good."""
    player = saved.lock()
    check_step(saved, step)
    if not is_check_due(player, view_game(saved.game)):
        raise IllegalMove("Nobody has asked for the count.")
    if player.grades.guess is None:
        saved.save(replace(player, grades=replace(player.grades, guess=guess)))
