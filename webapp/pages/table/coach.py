"""What the coach shows at the table."""

from dataclasses import dataclass

from flask import request

from webapp.analysis.advice import Advice, advise
from webapp.analysis.counting import Count, count_at
from webapp.analysis.grading import Decision, remark
from webapp.analysis.position import position_at
from webapp.casino.learning import coaching
from webapp.casino.people.players import Player
from webapp.casino.people.progress import Coach
from webapp.engine.round import Place
from webapp.engine.view import GameView

ROUNDS_BETWEEN_CHECKS = 5


@dataclass(frozen=True)
class Panel:
    can_ask: bool = False
    # The last move, and the coach's line on it.
    last: Decision | None = None
    remark: str | None = None
    # Advice on the decision at hand or, after "Why?", on the last one.
    advice: Advice | None = None
    looks_back: bool = False
    # The hand that the advice is about.
    subject: Place | None = None
    # With the counting aid on: the count, and whether it is time to ask the player for it.
    count: Count | None = None
    checks_count: bool = False


def coach_panel(game: GameView, player: Player | None) -> Panel:
    if player is None or not game.table.is_coached:
        return Panel()
    settings, decisions, round = player.settings, player.grades.decisions, game.round
    can_ask = settings.coach is not Coach.OFF and game.in_round
    last = decisions[-1] if decisions and settings.coach is Coach.AFTER_EACH_MOVE else None
    looks_back = last is not None and "why" in request.args
    advice = subject = None
    if round and last and looks_back:
        advice, subject = last.advice(game.table), last.place or round.turn
    elif round and can_ask and coaching.is_advised(player) and "close" not in request.args:
        advice, subject = advise(position_at(game)), round.turn
    is_due = player.tally.rounds % ROUNDS_BETWEEN_CHECKS == 0
    return Panel(
        can_ask=can_ask,
        last=last,
        remark=remark(last, round) if last and round else None,
        advice=advice,
        looks_back=looks_back,
        subject=subject,
        count=count_at(game) if settings.counts_cards else None,
        checks_count=settings.counts_cards and is_due and game.is_shuffled and not game.in_round,
    )
