"""Keeping addresses out of the servers' own logs. A path may hold a game's id or a secret link."""

import logging

# The starts of gunicorn's and waitress's messages that go on to quote the request.
_QUOTING = (
    "Invalid request",
    "Error handling request",
    "Exception while serving",
    "Client disconnected while serving",
)


def leave_out_paths(record: logging.LogRecord) -> bool:
    """A filter for a server's logger, which cuts each such message short."""
    for start in _QUOTING:
        if str(record.msg).startswith(start):
            record.msg, record.args = start, ()
    return True
