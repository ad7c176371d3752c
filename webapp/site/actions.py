"""What the form posts have in common."""

from collections.abc import Callable

from flask import redirect, request, url_for
from werkzeug import Response

from webapp.analysis.strategy import charts
from webapp.casino.errors import Forbidden, TooMany
from webapp.casino.learning import coaching
from webapp.casino.play import ledger
from webapp.engine.errors import BadInput, Refusal
from webapp.engine.round import Move
from webapp.engine.seat import Change, Seat
from webapp.engine.view import view_seat
from webapp.site.visit import OutOfDate, visit
from webapp.site.web import db

_STATUS = {BadInput: 400, Forbidden: 403, TooMany: 429}


def act(action: Callable[[Seat], Change], move: Move | None = None) -> None:
    """Apply an action to the player's seat, once.

    The work is done first, on the seat as the request found it. The step is then checked again
    under the lock: if it has not moved, neither has the seat.
    """
    check_step()
    seat = visit.seat
    change = action(seat)
    edge = charts.edge(seat.table) if change.finished and seat.table.rules.for_chips else 0.0
    decision = coaching.judge(view_seat(seat), move) if move else None
    visit.lock()
    check_step()
    visit.keep(ledger.enter(db(), visit.enrol(), change, decision, edge), change.seat)


def check_step() -> None:
    if request.form.get("step") != str(visit.step):
        raise OutOfDate


def go_to(endpoint: str, notice: str | None = None) -> Response:
    if notice:
        visit["notice"] = notice
    return redirect(url_for(endpoint), 303)


def refuse(page: Callable[[str], str], refusal: Refusal) -> Response:
    """Undo the request, and show the page again with the reason."""
    db().close()
    visit.revert()
    status = next((code for kind, code in _STATUS.items() if isinstance(refusal, kind)), 409)
    response = Response(page(str(refusal)), status, mimetype="text/html")
    if isinstance(refusal, TooMany):
        response.headers["Retry-After"] = refusal.retry_after
    return response
