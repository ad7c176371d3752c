"""The player's time zone, which the page's script puts in a cookie. Without it, times are UTC."""

from datetime import UTC, date, datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from flask import request

from webapp.casino.store.database import now

_known_zones = cache(available_timezones)


def zone() -> tzinfo:
    name = request.cookies.get("zone")
    return ZoneInfo(name) if name and name in _known_zones() else UTC


def day(when: date) -> str:
    return f"{when:%A} {when.day} {when:%B}"


def moment(when: datetime) -> str:
    local = when.astimezone(zone())
    return f"{local.day} {local:%b %Y, %H:%M}" + (" UTC" if local.tzinfo is UTC else "")


def last_midnight() -> int:
    today = datetime.fromtimestamp(now(), zone())
    return int(today.replace(hour=0, minute=0, second=0, fold=0).timestamp())
