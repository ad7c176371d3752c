"""Applying the limits to a request: who it comes from, and what it may still ask for."""

import ipaddress
import threading
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from flask import current_app, request

from webapp import gate
from webapp.casino.errors import TooMany
from webapp.casino.store import limits
from webapp.site.context import db

# In each worker. Once so many jobs wait, only an address with less than its share may add one.
PLACES_IN_LINE = 16
# Each holds a thread, so past this many nobody may.
MOST_JOBS_IN_LINE = 48

# Each job, with the address that asked for it.
_jobs_in_line: dict[Hashable, str] = {}
_joining = threading.Lock()


def name_the_asker() -> None:
    gate.asker.set(client_address())


def client_address() -> str:
    return _customer_at(request.remote_addr or "")


@lru_cache(maxsize=1024)
def _customer_at(text: str) -> str:
    """Who a limit applies to. One IPv6 customer has a whole /64 network."""
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
    return str(address)


def spend(limit: limits.Limit, who: str | None = None) -> None:
    """Count one use by this player, or else by the request's address, or refuse it."""
    if current_app.config["RATELIMIT_ENABLED"]:
        limit.spend(db(), who or client_address())


def check(limit: limits.Limit) -> None:
    """Refuse the request if its address has nothing left to spend."""
    if current_app.config["RATELIMIT_ENABLED"]:
        limit.check(db(), client_address())


def spend_for_good(limit: limits.Limit) -> None:
    """The same before slow work. It commits, so the use counts even if the rest is refused."""
    spend(limit)
    db().commit()


@contextmanager
def heavy_job(job: Hashable, limit: limits.Limit) -> Iterator[None]:
    """Let a request's job join the gate's long line, or refuse it. Sharing a job is free."""
    db().let_go()
    if not _join_the_line(job):
        yield
        return
    try:
        spend_for_good(limit)
        yield
    finally:
        with _joining:
            del _jobs_in_line[job]


def _join_the_line(job: Hashable) -> bool:
    """Take a place for the job, and say whether it needed one."""
    with _joining:
        if job in _jobs_in_line:
            return False
        if current_app.config["RATELIMIT_ENABLED"] and not _has_room_for(client_address()):
            raise TooMany("Too much is being worked out just now. Try again in a moment.", 5)
        _jobs_in_line[job] = client_address()
        return True


def _has_room_for(address: str) -> bool:
    waiting, held = len(_jobs_in_line), Counter(_jobs_in_line.values())
    share = PLACES_IN_LINE / len({address, *held})
    return waiting < MOST_JOBS_IN_LINE and (waiting < PLACES_IN_LINE or held[address] < share)
