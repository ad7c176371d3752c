"""A request's body, which is read whole before the database is touched. A client may be slow."""

import flask
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

# Before Python 3.12, the one in functools holds a single lock for all requests while it runs.
from werkzeug.utils import cached_property

LARGEST_BODY = 16 * 1024


class Request(flask.Request):
    # A chunked body is cut off here without an error, so one more byte shows that it was too long.
    max_content_length = LARGEST_BODY + 1

    def read_body(self) -> HTTPException | None:
        """Returns what was wrong with it, if anything. A second call reads nothing."""
        return self._fault

    @cached_property
    def _fault(self) -> HTTPException | None:
        try:
            return RequestEntityTooLarge() if len(self.get_data()) > LARGEST_BODY else None
        except HTTPException as fault:
            return fault


def refuse_bad_body() -> None:
    assert isinstance(flask.request, Request)
    if fault := flask.request.read_body():
        raise fault
