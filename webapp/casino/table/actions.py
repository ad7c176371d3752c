"""What a lone player does at the table. Nothing here knows of a request.

Each action is worked out first, on the game as it was read. The step is then checked again under
the lock: if it has not moved, neither has the game. `prepared` is for the player's table and
strategy, and is None at a table without a chart.
"""

from dataclasses import replace

from webapp.casino.counting import betting, shoes
from webapp.casino.people.players import Player
from webapp.casino.people.progress import Notes, Sitting
from webapp.casino.people.settings import Counting, Settings
from webapp.casino.saved import SavedGame, check_step, lock_at, settings_of
from webapp.casino.store.database import now
from webapp.casino.table import coaching, ledger
from webapp.chance import new_secret
from webapp.engine.cards import Cards
from webapp.engine.game import Change, Game
from webapp.engine.round import Move
from webapp.engine.seating import Seating
from webapp.engine.tables import Table
from webapp.engine.wagers import Wager
from webapp.moves.played import make_move
from webapp.moves.prepared import Prepared


def move(saved: SavedGame, step: int | None, prepared: Prepared | None, move: Move) -> None:
    check_step(step, saved.step)
    game = saved.game
    round, grade = make_move(game.round_in_play, move, prepared, game.shoe.discards)
    player = lock_at(saved, step)
    player = coaching.with_grade(player, grade) if grade else player
    _record_play(saved, player, game.go_on(round, new_secret()), prepared)


def next_seating(saved: SavedGame, boxes: int | None = None) -> Seating:
    """Who would be dealt in. A number that was not asked for is the last one, as far as it fits."""
    seating = settings_of(saved).seating.fitted_to(saved.game.table)
    if boxes is None:
        return saved.purse.affords(seating)
    seating = replace(seating, boxes=boxes)
    seating.check(saved.game.table)
    return seating


def deal(
    saved: SavedGame,
    step: int | None,
    prepared: Prepared | None,
    seating: Seating,
    bet: int,
    entropy: str = "",
    stacked: Cards = (),
    side: Wager | None = None,
) -> None:
    """Deal to this seating. With no box of the player's own in it, they watch the round."""
    check_step(step, saved.step)
    game, seats = saved.game, seating.seats(bet, saved.purse.chips, side)
    strategy = prepared.chart.move if prepared else None
    change = game.deal(seats, new_secret(), entropy, stacked, strategy)
    notes = Notes(bet=betting.grade_bet(saved, prepared, bet, seating))
    is_a_choice = seating.boxes > 0 and seating != next_seating(saved)
    player = lock_at(saved, step)
    player = _seated(player, seating, game.table) if is_a_choice else player
    if side and (offered := player.settings.side) and offered.kind == side.kind:
        player = replace(player, settings=replace(player.settings, side=side))
    _record_play(saved, replace(player, notes=notes), change, prepared)


def retire_shoe(saved: SavedGame, step: int | None) -> None:
    player = lock_at(saved, step)
    _record(saved, player, saved.game.retire_shoe(new_secret()))


def sit(saved: SavedGame, table: Table, neighbours: int | None) -> None:
    """Sit down at a table. With `neighbours` as None, the last ones come along if there is room.

    This takes no step: sitting twice is harmless, and Back to the lobby should work.
    """
    player = saved.lock()
    if neighbours is not None:
        player = _seated(player, player.settings.seating.beside(neighbours, table), table)
    if table == saved.game.table:
        _save_settings(saved, replace(player, sitting=player.sitting.resumed(now())))
    else:
        change = saved.game.change_table(table, new_secret())
        _record(saved, replace(player, sitting=Sitting().resumed(now())), change)


def save_settings(saved: SavedGame, settings: Settings) -> None:
    """Store them. A new seating starts with the next deal, and casino conditions with a shoe."""
    player = saved.lock()
    settings = replace(settings, counting=betting.changed_to(saved, settings.counting))
    _save_settings(saved, replace(player, settings=settings))


def choose_counting(saved: SavedGame, chosen: Counting) -> None:
    """Store a counter's choices, and offer the ramp's first bet next."""
    player = saved.lock()
    if chosen.is_on:
        saved.save(replace(player, purse=replace(player.purse, last_bet=chosen.least_bet.bet)))
    save_settings(saved, replace(player.settings, counting=chosen))


def _save_settings(saved: SavedGame, player: Player) -> None:
    """Between rounds, new seats or a fresh shoe clear the last round off the felt."""
    game, old = saved.game, settings_of(saved).seating
    is_reseated = player.settings.seating.fitted_to(game.table) != old.fitted_to(game.table)
    if not game.in_round and (is_reseated or _needs_a_fresh_shoe(player, game)):
        _record(saved, player, Change(replace(game, round=None)))
    else:
        saved.save(player)


def _seated(player: Player, seating: Seating, table: Table) -> Player:
    chosen = player.settings.seating.changed_to(seating, table)
    return replace(player, settings=replace(player.settings, seating=chosen))


def _needs_a_fresh_shoe(player: Player, game: Game) -> bool:
    """Whether casino conditions began in mid-shoe, where the count so far cannot be known."""
    own = player.settings.at(game.table).counting
    return own.is_in_casino and not own.is_unaided_in(game.shoe.commitment)


def _record_play(
    saved: SavedGame, player: Player, change: Change, prepared: Prepared | None
) -> None:
    """Record a deal or a move, with its chips and, if it ended the round, its history."""
    player = replace(player, purse=player.purse.after(change.game.round_in_play))
    if change.finished and prepared:
        player = ledger.add_round(saved.db, player, change, prepared.chart.edge)
    _record(saved, player, change)


def _record(saved: SavedGame, player: Player, change: Change) -> None:
    if not change.game.in_round and _needs_a_fresh_shoe(player, change.game):
        retiring = change.game.retire_shoe(new_secret())
        change = Change(retiring.game, change.finished, retiring.retired)
    # Clearing the felt clears the coach's notes, but an answer to a count check stands.
    notes = player.notes if change.game.round else Notes(guess=player.notes.guess)
    player = replace(player, step=player.step + 1, notes=notes)
    if change.retired:
        ledger.add_shoe(saved.db, player, change.retired, change.finished)
        counting = player.settings.at(change.game.table).counting
        if change.finished and counting.is_unaided_in(change.retired.commitment):
            shoes.pass_if_flawless(saved.db, player)
    saved.save(player, change.game)
