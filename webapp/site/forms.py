"""The one way in which a form post is answered.

A view reads its fields, calls the casino, and says where to go next. `form_post` does the rest:
it checks the CSRF token, commits or rolls back, shows a refusal beside its field, and answers a
repeated form.
"""

import re
from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from flask import Response, current_app, g, make_response, redirect, request, url_for
from flask.ctx import RequestContext
from flask.globals import request_ctx
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import validate_csrf

from webapp.casino import activities
from webapp.casino.activities import A
from webapp.casino.errors import Forbidden, OutOfDate, TooMany
from webapp.casino.store import limits
from webapp.engine.errors import BadInput, Refusal
from webapp.site import receipts
from webapp.site.context import db
from webapp.site.errors import expired_page
from webapp.site.limits import spend
from webapp.site.visit import OLD_TOKEN, visit

Page = Callable[..., ResponseReturnValue]
# One preference among several, perhaps in quotes and with parameters: RFC 7240.
_PREFERENCE = re.compile(r'(?:^|,)\s*return\s*=\s*("?)(representation|minimal)\1\s*($|[;,])', re.I)
_STATUS = {BadInput: 400, Forbidden: 403, TooMany: 429}


class Done(NamedTuple):
    """Where a form leads, and what to tell the player there."""

    location: str
    notice: str | None = None
    # Whether an event shows all that the form did.
    is_streamed: bool = False


def back_to(endpoint: str, what: str) -> Callable[..., Done]:
    """Where a form that is out of date leads, given the values for that address."""
    notice = f"That was out of date or sent twice, and did nothing. Here is the {what} now."
    return lambda **values: Done(url_for(endpoint, **values), notice)


_to_the_table = back_to("table.show", "table")


def form_post(
    page: Page, *, with_receipt: bool = False, if_out_of_date: Callable[..., Done] = _to_the_table
) -> Callable[[Callable[..., Done]], Page]:
    """Own a post from a form on `page`.

    The view, the page and `if_out_of_date` all get the values in the route's address.
    Give a form a receipt if its first post would make a second one fail, as a new password does.
    """

    def decorate(view: Callable[..., Done]) -> Page:
        @wraps(view)
        def post(**values: Any) -> ResponseReturnValue:
            if not _has_token("csrf_token"):
                return _answer_bad_token()
            try:
                if with_receipt and (earlier := receipts.recall()):
                    return _answer(Done(*earlier))
                done = view(**values)
            except Refusal as refusal:
                db().roll_back()
                visit.read(visit.sent_cookie)
                # The first of two racing posts may have been accepted while this one waited.
                if with_receipt and (earlier := receipts.recall()):
                    return _answer(Done(*earlier))
                if isinstance(refusal, OutOfDate):
                    return _answer(_why_signed_out() or if_out_of_date(**values))
                return _refuse(partial(page, **values), refusal)
            if with_receipt:
                receipts.write(done.location, done.notice)
            else:
                # The next page may reuse the token that was just checked. Signing one takes time.
                g.csrf_token = request.form["csrf_token"]
            return _answer(done)

        return post

    return decorate


def form_get(page: Page) -> Callable[[Page], Page]:
    """For a form that is sent by GET: if the view refuses it, show `page` with the reason."""

    def decorate(view: Page) -> Page:
        @wraps(view)
        def get() -> ResponseReturnValue:
            try:
                return view()
            except Refusal as refusal:
                return _refuse(page, refusal)

        return get

    return decorate


def sent_step() -> int | None:
    return request.form.get("step", type=int)


def sent_activity(kind: type[A], key: str | None = None) -> A:
    """The player's open activity that this form was drawn for."""
    return activities.at_step(db(), visit.player, kind, sent_step(), key)


@lru_cache(maxsize=1024)
def _is_signed(token: str, expected: str | None, token_key: str, secret_key: object) -> bool:
    """A sitting sends the same token with every move, and checking a signature takes time.

    `expected` is what the session holds under `token_key`. It is here as part of the cache's key.
    """
    try:
        validate_csrf(token, secret_key, token_key=token_key)
    except ValueError:
        return False
    return True


def _has_token(key: str) -> bool:
    """Whether the form carries the CSRF token that the session holds under this key."""
    token = request.form.get("csrf_token", "")
    return _is_signed(token, visit.get(key), key, current_app.secret_key)


def _answer_bad_token() -> ResponseReturnValue:
    """A form from before this browser was signed in or out is no forgery."""
    if earlier := receipts.recall():
        return _answer(Done(*earlier))
    if signed_out := _why_signed_out():
        return _answer(signed_out)
    return _answer(_to_the_table()) if _has_token(OLD_TOKEN) else expired_page()


def _refuse(page: Page, refusal: Refusal) -> Response:
    """Show the page again with the reason. Its template puts that beside the field at fault."""
    db().roll_back()
    g.refusal = refusal
    response = make_response(page())
    statuses = (status for kind, status in _STATUS.items() if isinstance(refusal, kind))
    response.status_code = next(statuses, 409)
    if isinstance(refusal, TooMany):
        response.headers["Retry-After"] = refusal.retry_after
    if request.method == "POST":
        # Back can return to this page only if the browser has kept it.
        response.headers.setdefault("Cache-Control", "private, no-cache")
    return response


def _why_signed_out() -> Done | None:
    """A new visitor has a notice only if the login of their old cookie left one."""
    notice = None if visit.is_stored else visit.get("notice")
    return Done(url_for("table.show"), notice) if notice else None


def _answer(done: Done) -> ResponseReturnValue:
    """Commit, and redirect. A browser may prefer the next page at once or, at a live table, where
    its stream brings the news, nothing.
    """
    preference = _PREFERENCE.search(request.headers.get("Prefer", ""))
    is_minimal = preference and preference[2].lower() == "minimal"
    if is_minimal and done.is_streamed:
        visit.commit()
        return Response(status=204, headers={"Preference-Applied": "return=minimal"})
    if not preference or is_minimal:
        if done.notice and not visit.is_stored:
            # The notice needs a row, and rows for strangers must not be free to make.
            spend(limits.NEW_PLAYERS)
        _leave_notice(done)
        visit.commit()
        return redirect(done.location, 303)
    visit.commit()
    _leave_notice(done)
    response = _get(done.location)
    response.headers["Preference-Applied"] = "return=representation"
    return response


def _leave_notice(done: Done) -> None:
    if done.notice:
        visit["notice"] = done.notice


def _get(location: str) -> Response:
    """Answer a GET of the address, as a request within this one that shares its session."""
    address = urlsplit(location)
    environ = request.environ | {
        "REQUEST_METHOD": "GET",
        "PATH_INFO": unquote(address.path.removeprefix(request.script_root), "latin-1"),
        "QUERY_STRING": address.query,
        "CONTENT_TYPE": "",
        "CONTENT_LENGTH": "0",
    }
    with RequestContext(request_ctx.app, environ, session=request_ctx.session):
        response = make_response(current_app.dispatch_request())
    if response.status_code == 303:
        return _get(response.location)
    response.headers["Content-Location"] = location
    return response
