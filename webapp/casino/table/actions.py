"""What a player does at the table. Nothing here knows of a request.

Each action is worked out first, on the game as it was read. The step is then checked again under
the lock: if it has not moved, neither has the game.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from webapp.analysis.grading import grade
from webapp.analysis.strategy import charts
from webapp.casino.counting import betting as counting
from webapp.casino.counting import shoes
from webapp.casino.people.players import Player
from webapp.casino.people.progress import Grades, Sitting
from webapp.casino.people.settings import Counting, Settings
from webapp.casino.saved import SavedGame, check_step, settings_of
from webapp.casino.store.database import Transaction, now
from webapp.casino.table import coaching, ledger
from webapp.chance import new_secret
from webapp.engine.cards import Cards
from webapp.engine.game import Change, Game
from webapp.engine.round import Move
from webapp.engine.seating import Seating
from webapp.engine.tables import Table
from webapp.engine.view import view_game


def make_move(db: Transaction, saved: SavedGame, step: int | None, move: Move) -> None:
    """Apply a move, grade it and record it, unless the game has gone past this step."""
    check_step(saved, step)
    game = saved.game
    _let_go_if_slow(db, game.table)
    change = game.move(move, new_secret(), charts.by_the_chart)
    plays = counting.plays_of(db, saved)
    decision = grade(view_game(game), move, plays) if game.table.is_coached else None
    _lock_and_record(db, saved, step, change, partial(coaching.with_decision, decision=decision))


def next_seating(saved: SavedGame, boxes: int | None = None) -> Seating:
    """Who would be dealt in. A number that was not asked for is the last one, as far as it fits."""
    seating = settings_of(saved).seating.fitted_to(saved.game.table)
    if boxes is None:
        return saved.purse.affords(seating)
    seating = replace(seating, boxes=boxes)
    seating.check(saved.game.table)
    return seating


def deal(
    db: Transaction,
    saved: SavedGame,
    step: int | None,
    bet: int,
    entropy: str = "",
    stacked: Cards = (),
    boxes: int | None = None,
) -> None:
    check_step(saved, step)
    game, seating = saved.game, next_seating(saved, boxes)
    if seating.neighbours:
        _let_go_if_slow(db, game.table)
    change = game.deal(
        bet, saved.purse.chips, new_secret(), entropy, stacked, seating, charts.by_the_chart
    )
    grades = Grades(bet=counting.grade_bet(db, saved, bet, seating))
    is_a_choice = seating != next_seating(saved)

    def update(player: Player) -> Player:
        player = _seated(player, seating, game.table) if is_a_choice else player
        return replace(player, grades=grades)

    _lock_and_record(db, saved, step, change, update)


def retire_shoe(db: Transaction, saved: SavedGame, step: int | None) -> None:
    check_step(saved, step)
    _lock_and_record(db, saved, step, saved.game.retire_shoe(new_secret()))


def sit(db: Transaction, saved: SavedGame, table: Table, neighbours: int | None = 0) -> None:
    """This takes no step: sitting twice is harmless, and Back to the lobby should work.

    With `neighbours` as None, the last ones come along as far as there is room.
    """
    player = saved.lock()
    if neighbours is not None:
        player = _seated(player, player.settings.seating.beside(neighbours, table), table)
    if table == saved.game.table:
        _save_settings(db, saved, replace(player, sitting=player.sitting.resumed(now())))
    else:
        change = saved.game.change_table(table, new_secret())
        _record(db, saved, replace(player, sitting=Sitting().resumed(now())), change)


def save_settings(db: Transaction, saved: SavedGame, settings: Settings) -> None:
    """A new seating starts with the next deal, and casino conditions with a fresh shoe."""
    player = saved.lock()
    settings = replace(settings, counting=counting.changed_to(saved, settings.counting))
    _save_settings(db, saved, replace(player, settings=settings))


def choose_counting(db: Transaction, saved: SavedGame, chosen: Counting) -> None:
    """The next bet on offer is the ramp's first."""
    player = saved.lock()
    if chosen.is_on:
        saved.save(player, saved.game, replace(saved.purse, last_bet=chosen.bet_at(0)))
    save_settings(db, saved, replace(player.settings, counting=chosen))


def _save_settings(db: Transaction, saved: SavedGame, player: Player) -> None:
    """Between rounds, new seats or a fresh shoe clear the last round off the felt."""
    game, old = saved.game, settings_of(saved).seating
    is_reseated = player.settings.seating.fitted_to(game.table) != old.fitted_to(game.table)
    if not game.in_round and (is_reseated or _needs_a_fresh_shoe(player, game)):
        _record(db, saved, player, Change(replace(game, round=None)))
    else:
        saved.save(player)


def _seated(player: Player, seating: Seating, table: Table) -> Player:
    chosen = player.settings.seating.changed_to(seating, table)
    return replace(player, settings=replace(player.settings, seating=chosen))


def _needs_a_fresh_shoe(player: Player, game: Game) -> bool:
    """Whether casino conditions began in mid-shoe, where the count so far cannot be known."""
    own = player.settings.counting
    return own.is_in_casino and not own.is_unaided_in(game.shoe.commitment)


def _let_go_if_slow(db: Transaction, table: Table) -> None:
    """Nobody may hold a connection while a chart is computed: other players need it."""
    if not db.is_writing and not charts.is_cached(table.rules):
        db.close()


def _lock_and_record(
    db: Transaction,
    saved: SavedGame,
    step: int | None,
    change: Change,
    update: Callable[[Player], Player] = lambda player: player,
) -> None:
    """`update` is what the action itself does to the player, once they are locked."""
    table = change.game.table
    edge = 0.0
    if change.finished and table.is_ranked:
        # The edge may take a whole chart to find, so that too comes before the lock.
        _let_go_if_slow(db, table)
        edge = charts.edge(table)
    player = saved.lock()
    check_step(saved, step)
    _record(db, saved, update(player), change, edge)


def _record(
    db: Transaction, saved: SavedGame, player: Player, change: Change, edge: float = 0.0
) -> None:
    if not change.game.in_round and _needs_a_fresh_shoe(player, change.game):
        retiring = change.game.retire_shoe(new_secret())
        change = replace(change, game=retiring.game, retired=retiring.retired)
    # Clearing the felt clears the coach's notes, but an answer to a count check stands.
    grades = player.grades if change.game.round else Grades(guess=player.grades.guess)
    player = replace(player, step=player.step + 1, grades=grades)
    purse = saved.purse.after(change)
    if change.finished and change.finished.table.is_ranked:
        player = ledger.add_round(db, player, change, purse, edge)
    if change.retired:
        ledger.add_shoe(db, player, change.retired, change.finished)
        if change.finished and player.settings.counting.is_unaided_in(change.retired.commitment):
            shoes.pass_if_flawless(db, player)
    saved.save(player, change.game, purse)
