"""What the form posts have in common."""

from collections.abc import Callable

from flask import redirect, request, url_for
from werkzeug import Response

from webapp.casino import ledger
from webapp.casino.errors import Forbidden, TooMany
from webapp.engine.errors import BadInput, Refusal
from webapp.engine.seat import Change, Seat
from webapp.pages.session import OutOfDate, visit
from webapp.web import db

_STATUS = {BadInput: 400, Forbidden: 403, TooMany: 429}


def act(action: Callable[[Seat], Change], check_step: bool = True) -> None:
    """Apply an action to the player's seat, once, under the player's lock."""
    # Reading the form waits for the whole body, so it comes before the lock.
    step = request.form.get("step")
    visit.lock()
    if check_step and step != str(visit.step):
        raise OutOfDate
    seat = visit.seat
    change = action(seat)
    player = visit.enrol()
    if change.seat is not seat:
        visit.keep(ledger.enter(db(), player, change), change.seat)


def go_to(endpoint: str, notice: str | None = None) -> Response:
    if notice:
        visit["notice"] = notice
    return redirect(url_for(endpoint), 303)


def refuse(page: Callable[[str], str], refusal: Refusal) -> Response:
    """Undo the request, and show the page again with the reason."""
    db().close()
    visit.revert()
    response = Response(page(str(refusal)), _STATUS.get(type(refusal), 409), mimetype="text/html")
    if isinstance(refusal, TooMany):
        response.headers["Retry-After"] = refusal.retry_after
    return response
