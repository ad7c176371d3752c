"""The coach at the table: what it shows, and its settings."""

from dataclasses import dataclass, replace

from flask import request

from webapp.analysis.advice import Advice, advise
from webapp.analysis.counting import Count, count_at
from webapp.analysis.grading import Decision, remark
from webapp.analysis.position import position_at
from webapp.casino.learning import coaching
from webapp.casino.learning.study import Coach, Study
from webapp.engine.errors import BadInput
from webapp.engine.round import Result
from webapp.engine.view import SeatView, view_seat
from webapp.site.actions import check_step
from webapp.site.visit import visit

ROUNDS_BETWEEN_CHECKS = 5


@dataclass(frozen=True)
class Panel:
    study: Study
    can_ask: bool
    # The last move, and the coach's line on it.
    last: Decision | None
    remark: str | None
    # Advice on the decision at hand or, after "Why?", on the last one.
    advice: Advice | None
    looks_back: bool
    # With the counting aid on: the count, and whether it is time to ask the player for it.
    count: Count | None
    checks_count: bool


def panel(seat: SeatView) -> Panel:
    player, round = visit.player, seat.round
    study = player.study if player else Study()
    can_ask = study.coach is not Coach.OFF and coaching.has_decision(seat)
    comments = study.coach is Coach.AFTER_EACH_MOVE
    last = study.decisions[-1] if comments and round and study.decisions else None
    looks_back = last is not None and "why" in request.args
    advice = None
    if last and looks_back:
        advice = advise(last.position(seat.table), last.chart)
    elif player and can_ask and coaching.is_advised(player) and "close" not in request.args:
        advice = advise(position_at(seat))
    has_lost = round is not None and round.result is Result.LOSS and (round.net or 0) < 0
    count = count_at(seat) if study.counts_cards else None
    is_due = player is not None and player.tally.rounds % ROUNDS_BETWEEN_CHECKS == 0
    return Panel(
        study=study,
        can_ask=can_ask,
        last=last,
        remark=remark(last, has_lost) if last else None,
        advice=advice,
        looks_back=looks_back,
        count=count,
        checks_count=bool(count and is_due and seat.is_shuffled and not seat.in_round),
    )


def ask() -> None:
    """Opening advice is recorded, but takes no step: the move form on the page stays good."""
    visit.lock()
    check_step()
    visit.keep(coaching.open_advice(visit.enrol(), view_seat(visit.seat)))


def save_settings() -> None:
    try:
        coach = Coach(request.form.get("coach", ""))
    except ValueError:
        raise BadInput(f"The coach’s setting is one of: {', '.join(Coach)}.") from None
    visit.lock()
    player = visit.enrol()
    study = replace(player.study, coach=coach, counts_cards="counting" in request.form)
    visit.keep(replace(player, study=study))
