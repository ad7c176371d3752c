"""The table: bets and moves."""

from contextlib import suppress

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.chance import new_secret
from webapp.engine import seat as seats
from webapp.engine.errors import BadInput, Refusal
from webapp.engine.legal import table_moves
from webapp.engine.money import CHIP, read_amount
from webapp.engine.round import read_move
from webapp.engine.seat import Change, Seat
from webapp.engine.view import view_seat
from webapp.pages import coach
from webapp.pages.counting import guess
from webapp.site.actions import act, check_step, go_to, refuse
from webapp.site.staging import STILL, stage
from webapp.site.visit import visit
from webapp.site.web import stacked_cards

blueprint = Blueprint("table", __name__)
CHIPS = [value * CHIP for value in (1, 5, 25, 100, 500)]


@blueprint.get("/table")
def show() -> ResponseReturnValue:
    answer = guess()
    return _page(answer.alert), answer.status


def _page(alert: str | None) -> str:
    seat = view_seat(visit.seat)
    round, tapped = seat.round, _tapped_chips()
    panel = coach.panel(seat)
    # The cards move only when they are news.
    is_repeat = bool(alert or request.args or "notice" in visit or panel.advice)
    return render_template(
        "table.html",
        alert=alert,
        seat=seat,
        round=round,
        coach=panel,
        guess=guess().value,
        tally=visit.player.tally if visit.player else None,
        step=visit.step,
        staging=stage(round) if round and not is_repeat else STILL,
        buttons=table_moves(seat.table.rules, round.phase) if round else (),
        chips=CHIPS,
        tapped=tapped,
        amount=min(tapped, seat.largest_bet) or seat.next_bet,
    )


@blueprint.post("/table")
def play() -> ResponseReturnValue:
    """The page's forms all post to its own address, so that a refusal leaves the player there."""
    try:
        if "coach" in request.form:
            coach.save_settings()
        elif "ask" in request.form:
            coach.ask()
        elif "move" in request.form:
            check_step()
            move = read_move(request.form["move"])
            act(lambda seat: seats.move(seat, move, new_secret()), move)
        else:
            act(_bet)
    except Refusal as refusal:
        return refuse(_page, refusal)
    return go_to("table.show")


def _bet(seat: Seat) -> Change:
    amount = read_amount(request.form.get("bet", "")) if seat.table.rules.for_chips else 0
    return seats.bet(seat, amount, new_secret(), request.form.get("entropy", ""), stacked_cards())


def _tapped_chips() -> int:
    """Without JavaScript, a tap on a chip loads the page again with the sum so far."""
    with suppress(BadInput):
        return read_amount(request.args.get("chips", ""))
    return 0
