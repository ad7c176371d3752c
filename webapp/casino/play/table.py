"""What a player does at the table. Nothing here knows of a request.

Each action is worked out first, on the game as it was read. The step is then checked again under
the lock: if it has not moved, neither has the game.
"""

from dataclasses import replace

from webapp.analysis.grading import Decision, grade
from webapp.analysis.strategy import charts
from webapp.casino.learning import coaching
from webapp.casino.people.players import Player
from webapp.casino.play import ledger
from webapp.casino.saved import SavedGame, check_step
from webapp.casino.store.database import Transaction
from webapp.chance import new_secret
from webapp.engine.cards import Cards
from webapp.engine.game import Change
from webapp.engine.round import Move
from webapp.engine.tables import Table
from webapp.engine.view import view_game


def make_move(db: Transaction, saved: SavedGame, step: int | None, move: Move) -> None:
    """Apply a move, grade it and record it, unless the game has gone past this step."""
    check_step(saved, step)
    game = saved.game
    change = game.move(move, new_secret())
    _let_go_if_slow(db, game.table)
    decision = grade(view_game(game), move) if game.table.is_coached else None
    _lock_and_record(db, saved, step, change, decision)


def deal(
    db: Transaction,
    saved: SavedGame,
    step: int | None,
    bet: int,
    entropy: str = "",
    stacked: Cards = (),
) -> None:
    check_step(saved, step)
    change = saved.game.deal(bet, saved.purse.chips, new_secret(), entropy, stacked)
    _lock_and_record(db, saved, step, change)


def retire_shoe(db: Transaction, saved: SavedGame, step: int | None) -> None:
    check_step(saved, step)
    _lock_and_record(db, saved, step, saved.game.retire_shoe(new_secret()))


def sit(db: Transaction, saved: SavedGame, table: Table) -> None:
    """This takes no step: sitting twice is harmless, and Back to the lobby should work."""
    player = saved.lock()
    if table != saved.game.table:
        _record(db, saved, player, saved.game.change_table(table, new_secret()))


def _let_go_if_slow(db: Transaction, table: Table) -> None:
    """Nobody may hold a connection while a chart is computed: other players need it."""
    if not db.is_writing and not charts.is_cached(table.rules):
        db.close()


def _lock_and_record(
    db: Transaction,
    saved: SavedGame,
    step: int | None,
    change: Change,
    decision: Decision | None = None,
) -> None:
    table = change.game.table
    edge = 0.0
    if change.finished and table.is_ranked:
        # The edge may take a whole chart to find, so that too comes before the lock.
        _let_go_if_slow(db, table)
        edge = charts.edge(table)
    player = saved.lock()
    check_step(saved, step)
    _record(db, saved, coaching.with_decision(player, decision), change, edge)


def _record(
    db: Transaction, saved: SavedGame, player: Player, change: Change, edge: float = 0.0
) -> None:
    player = coaching.forget_old_round(replace(player, step=player.step + 1), change.game)
    purse = saved.purse.after(change)
    if change.finished and change.finished.table.is_ranked:
        player = ledger.add_round(db, player, change, purse, edge)
    if change.retired:
        ledger.add_shoe(db, player, change.retired, change.finished)
    saved.save(player, change.game, purse)
