"""Holding a counter to their plays and their ramp, and asking them for the count."""

from dataclasses import replace

from webapp.analysis.counter.calls import BetCall, Means, Placed, call_bet, ramp_bet
from webapp.analysis.counter.hilo import count_of
from webapp.analysis.risk.ramps import by_count
from webapp.casino.people.players import Player
from webapp.casino.people.settings import Counting
from webapp.casino.saved import SavedGame, lock_at, settings_of
from webapp.engine.errors import IllegalMove
from webapp.engine.seating import Seating
from webapp.engine.view import GameView, view_game
from webapp.moves.prepared import Prepared

ROUNDS_BETWEEN_CHECKS = 5


def changed_to(saved: SavedGame, new: Counting) -> Counting:
    """The new setting, which remembers a shoe that had casino conditions for only a part."""
    old, shoe = settings_of(saved).counting, saved.game.shoe
    is_partial = old.is_in_casino != new.is_in_casino and shoe.is_shuffled
    return replace(new, lifted_in=shoe.commitment if is_partial else old.lifted_in)


def grade_bet(
    saved: SavedGame, prepared: Prepared | None, bet: int, seating: Seating
) -> BetCall | None:
    """Grade a bet and its boxes as they are about to be dealt, if the player counts."""
    if saved.player is None or prepared is None or prepared.plays is None:
        return None
    game, counting = view_game(saved.game), saved.player.settings.counting
    count, rules = count_of(game.seen), game.table.rules
    placed = Placed(bet if seating.boxes else 0, seating.boxes)
    means = _means(saved.player, game, seating)
    # What the least bet makes of a good shoe is luck: it would have been bet anyway.
    least = 0 if counting.ramp_with_boxes.sits_out else counting.least_bet.total
    raised = max(placed.total - least, 0)
    edge = by_count(rules, max(seating.size, 1)).edge_at(count.true)
    return replace(
        call_bet(counting.unit, counting.ramp_with_boxes, count, placed, means),
        gain=raised * edge,
        charged=raised * prepared.chart.edge,
        was_asked=is_check_due(saved.player, game),
        guess=saved.player.notes.guess,
        is_in_casino=counting.is_unaided_in(game.commitment),
    )


def due_bet(player: Player, game: GameView) -> Placed:
    """The bet that the player's ramp calls for next, which theirs will be graded against."""
    counting, means = player.settings.counting, _means(player, game)
    return ramp_bet(counting.unit, counting.ramp_with_boxes, count_of(game.seen).true, means)


def spread_at(player: Player, game: GameView) -> tuple[Placed, ...]:
    """Their least bet and any greater top one, on as many of their boxes as there is room for."""
    counting, room = player.settings.counting, _means(player, game).room
    ends = counting.least_bet, counting.top_bet
    return tuple(dict.fromkeys(Placed(bet, min(boxes, room)) for bet, boxes in ends))


def _means(player: Player, game: GameView, seating: Seating | None = None) -> Means:
    """What the player has to bet with, at this seating or else at the one they have chosen."""
    seating = seating or player.settings.seating.fitted_to(game.table)
    room = game.table.most_boxes - seating.neighbours
    return Means(player.purse.chips, room, can_sit_out=seating.neighbours > 0)


def is_check_due(player: Player, game: GameView) -> bool:
    is_between_rounds = game.is_shuffled and not game.in_round
    rounds = player.tally.rounds + player.totals.watched
    return is_between_rounds and rounds % ROUNDS_BETWEEN_CHECKS == 0


def answer_check(saved: SavedGame, step: int | None, guess: int) -> None:
    """Note the player's count, unless they gave one. It takes no step: the bet form stays good."""
    player = lock_at(saved, step)
    if not is_check_due(player, view_game(saved.game)):
        raise IllegalMove("Nobody has asked for the count.")
    if player.notes.guess is None:
        saved.save(replace(player, notes=replace(player.notes, guess=guess)))
