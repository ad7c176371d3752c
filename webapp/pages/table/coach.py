"""What the coach shows at the table."""

from dataclasses import dataclass

from flask import request

from webapp.analysis.advice import Advice, advise
from webapp.analysis.counter.calls import BetCall, Placed, strategy_call
from webapp.analysis.counter.hilo import Count, count_of
from webapp.analysis.position import position_at
from webapp.casino.counting.betting import due_bet, is_check_due, spread_at
from webapp.casino.people.players import Player
from webapp.casino.people.settings import Coach, Counting
from webapp.casino.table import coaching
from webapp.engine.round import Place
from webapp.engine.view import GameView, RoundView, Seen
from webapp.moves.grades import Grade
from webapp.moves.remarks import remark
from webapp.site.preparing import prepare_for_a_move


@dataclass(frozen=True)
class Panel:
    can_ask: bool = False
    # The last move, and the coach's line on it.
    last: Grade | None = None
    remark: str | None = None
    # For a counter: how this round's bet compared with their ramp.
    bet: BetCall | None = None
    # Advice on the decision at hand or, after "Why?", on the last one.
    advice: Advice | None = None
    looks_back: bool = False
    # The hand that the advice is about.
    subject: Place | None = None
    # For a player who counts: the count, and whether it is time to ask them for it.
    count: Count | None = None
    checks_count: bool = False
    # Between rounds, the bet that their ramp calls for.
    due: Placed | None = None
    # Their ramp's least and greatest bets, as far as this table has room for them.
    spread: tuple[Placed, ...] = ()


def coach_panel(game: GameView, player: Player | None) -> Panel:
    if player is None or not game.table.is_coached:
        return Panel()
    settings, notes, round = player.settings.at(game.table), player.notes, game.round
    counting = settings.counting
    count = count_of(game.seen) if settings.shows_count or counting.is_on else None
    is_silent = settings.coach is Coach.OFF or counting.is_in_casino
    speaks = settings.coach is Coach.AFTER_EACH_MOVE and not is_silent
    can_ask = game.in_round and not is_silent
    last = notes.grades[-1] if notes.grades and speaks else None
    looks_back = last is not None and "why" in request.args
    advice = subject = None
    if round and last and looks_back:
        advice, subject = last.advice(), last.place
    elif round and can_ask and coaching.is_advised(player) and "close" not in request.args:
        advice, subject = _advice(round, game.seen, counting), round.turn
    return Panel(
        can_ask=can_ask,
        last=last,
        remark=remark(last, round) if last and round else None,
        bet=notes.bet if speaks and round and counting.is_on else None,
        advice=advice,
        looks_back=looks_back,
        subject=subject,
        count=count,
        checks_count=count is not None and is_check_due(player, game),
        due=due_bet(player, game) if counting.is_on and not game.in_round else None,
        spread=spread_at(player, game) if counting.is_on else (),
    )


def _advice(round: RoundView, seen: Seen, counting: Counting) -> Advice:
    position = position_at(round, seen)
    prepared = prepare_for_a_move(round.table, counting.plays_made)
    assert prepared, "the coach speaks only at a table with a chart"
    advice = advise(position, prepared.chart)
    if prepared.plays is None:
        return advice
    call = strategy_call(prepared.chart, prepared.plays, position, count_of(seen).true)
    return advice.for_a_counter(call)
