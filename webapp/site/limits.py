"""Applying the limits to a request: who it comes from, and what it may still ask for."""

import ipaddress

from flask import current_app, request

from webapp.analysis.strategy import charts
from webapp.casino.errors import TooMany
from webapp.casino.store import limits
from webapp.engine.tables import TABLES, Table
from webapp.site.context import db

# Half of a worker's threads may compute charts. The others are always free for moves.
_MOST_CHARTS_AT_ONCE = 4
_charts_under_way: set[Table] = set()


def client_address() -> str:
    """Who a limit applies to. One IPv6 customer has a whole /64 network."""
    try:
        address = ipaddress.ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
    return str(address)


def count_new_player() -> None:
    _spend(limits.NEW_PLAYERS)


def count_password_attempt() -> None:
    """Commits at once: the attempt counts even if it fails, and hashing must hold no lock."""
    _spend(limits.PASSWORD_ATTEMPTS)
    db().commit()


def limited_chart(table: Table) -> charts.Chart:
    prepare_table(table)
    return charts.chart(table.rules)


def prepare_table(table: Table) -> None:
    """Compute the chart for rules that a stranger chose, within limits. Hold no lock."""
    if table.name in TABLES or charts.is_ready(table.rules):
        return
    if table not in _charts_under_way:
        is_limited = current_app.config["RATELIMIT_ENABLED"]
        if is_limited and len(_charts_under_way) >= _MOST_CHARTS_AT_ONCE:
            raise TooMany("Too many charts are being worked out. Try again in a moment.", 1)
        _charts_under_way.add(table)
        try:
            _spend(limits.CHARTS)
            db().commit()
            charts.chart(table.rules)
        finally:
            _charts_under_way.discard(table)


def _spend(limit: limits.Limit) -> None:
    if current_app.config["RATELIMIT_ENABLED"]:
        limit.spend(db(), client_address())
