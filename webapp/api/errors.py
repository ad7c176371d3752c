"""The API's one error body."""

import re
from datetime import UTC, datetime

import msgspec
from flask import Response, request
from werkzeug.exceptions import HTTPException

from webapp.casino import errors as casino
from webapp.engine.errors import BadInput, IllegalMove, Refusal
from webapp.site.context import db

# What each error code means, by status, for the API's description.
MEANINGS = {
    400: "VALIDATION_ERROR, whose message starts with the field; or BAD_REQUEST, for malformed "
    "JSON or an unknown action",
    403: "FORBIDDEN: the key is missing or wrong, was sent over plain HTTP to a public server, "
    "or was sent for a player who has none",
    404: "GAME_NOT_FOUND or PLAYER_NOT_FOUND",
    409: "INVALID_MOVE, STALE_MOVE or NAME_TAKEN",
    413: "TOO_LARGE: the body is over 16 KB",
    429: "RATE_LIMITED: wait for the seconds in Retry-After",
    503: "UNAVAILABLE: the database is down; wait for the seconds in Retry-After",
}
_REFUSALS: dict[type[Refusal], tuple[int, str]] = {
    BadInput: (400, "BAD_REQUEST"),
    casino.Forbidden: (403, "FORBIDDEN"),
    casino.NoSuchGame: (404, "GAME_NOT_FOUND"),
    casino.NoSuchPlayer: (404, "PLAYER_NOT_FOUND"),
    IllegalMove: (409, "INVALID_MOVE"),
    casino.OutOfDate: (409, "STALE_MOVE"),
    casino.NameTaken: (409, "NAME_TAKEN"),
    casino.TooMany: (429, "RATE_LIMITED"),
}
_FAILURES = {
    404: ("NOT_FOUND", "There is no such route. See /docs."),
    405: ("METHOD_NOT_ALLOWED", "This route does not take that method."),
    413: ("TOO_LARGE", "The body is larger than 16 KB."),
    500: ("INTERNAL_ERROR", "Something went wrong on our side. Nothing was changed."),
    503: ("UNAVAILABLE", "The database is not available just now. Try again shortly."),
}


class Error(msgspec.Struct):
    """The body of every error. Programs should go by its code."""

    timestamp: datetime
    status: int
    code: str
    message: str
    path: str


def json_response(value: object, status: int) -> Response:
    body = b"" if value is None else msgspec.json.encode(value) + b"\n"
    return Response(body, status, mimetype="application/json")


def refusal_response(refusal: Refusal) -> Response:
    db().roll_back()
    if isinstance(refusal, BadInput) and refusal.field:
        field = re.sub("_(.)", lambda letter: letter[1].upper(), refusal.field)
        return _error(400, "VALIDATION_ERROR", f"{field}: {refusal}")
    response = _error(*_REFUSALS[type(refusal)], str(refusal))
    if isinstance(refusal, casino.TooMany):
        response.headers["Retry-After"] = refusal.retry_after
    return response


def failure_response(failure: HTTPException) -> Response:
    status = failure.code or 500
    return _error(status, *_FAILURES.get(status, ("BAD_REQUEST", failure.name)))


def _error(status: int, code: str, message: str) -> Response:
    return json_response(Error(datetime.now(UTC), status, code, message, request.path), status)
