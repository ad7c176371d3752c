"""The player's time zone, which the page's script puts in a cookie. Without it, times are UTC."""

from datetime import UTC, date, datetime, time, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from flask import request

from webapp.casino.challenges.daily import ONE_DAY, today_in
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


def today() -> date:
    return today_in(zone())


def last_midnight() -> int:
    return _midnight(today())


def seconds_to_midnight() -> int:
    return _midnight(today() + ONE_DAY) - now()


def _midnight(beginning: date) -> int:
    return int(datetime.combine(beginning, time(), zone()).timestamp())
