"""Reading a plan as people type it."""

import re
import unicodedata
from collections.abc import Sequence

from webapp.analysis.counter.hilo import HIGHEST_COUNT, MOST_UNITS, Ramp
from webapp.analysis.risk.plans import MOST_ROUNDS
from webapp.engine.errors import BadInput, in_field, quoted

# A comma before three digits may part thousands, so it is not read as a decimal one.
_NUMBER = r"\d{1,6}(?:\.\d{0,6}|,\d{1,2})?|[.,]\d{1,2}"
_HOURS, _MINUTES = r"\s*(?:hours?|hrs?|h)\.?", r"\s*(?:minutes?|mins?|m)\.?"
_TIME = re.compile(
    rf"(?P<hours>{_NUMBER})(?:{_HOURS})?"
    rf"|(?P<whole>\d{{1,4}})(?::|{_HOURS}\s*)(?P<past>[0-5]\d)(?:{_MINUTES}|{_HOURS})?"
    rf"|(?P<minutes>\d{{1,6}}){_MINUTES}"
    rf"|(?:(?P<before>\d{{1,4}})\s+)?(?P<half>1/2)(?:{_HOURS})?",
    re.IGNORECASE,
)


@in_field("hours")
def read_hours(typed: str) -> float:
    """`4`, `2.5`, `2,5`, `2½`, `4 hours`, `1:30`, `1h30` or `90 min`."""
    time = _TIME.fullmatch(_plain(typed.replace("½", " 1/2")))
    if not time:
        what = f"{quoted(typed)} is not a length of time." if typed.strip() else "Enter the hours."
        raise BadInput(f"{what} Use a number, such as 4 or 2.5.")
    hours = _number(time["hours"] or time["whole"] or time["before"] or "0")
    return hours + int(time["past"] or time["minutes"] or 0) / 60 + (0.5 if time["half"] else 0)


@in_field("hours")
def rounds_in(hours: float, rounds_an_hour: int) -> int:
    rounds = round(hours * rounds_an_hour)
    if rounds < 1:
        raise BadInput("That is too short for even one round.")
    if rounds > MOST_ROUNDS:
        raise BadInput(
            f"That is {rounds:,} rounds, and the most is {MOST_ROUNDS:,}. "
            f"At {rounds_an_hour} an hour, plan up to {MOST_ROUNDS // rounds_an_hour:,} hours."
        )
    return rounds


def read_percent(typed: str, most: float) -> float:
    """As a share: `1.5` and `1.5%` are 0.015."""
    number = re.fullmatch(rf"({_NUMBER})\s*%?", _plain(typed))
    if not number or _number(number[1]) / 100 > most:
        raise BadInput(f"{quoted(typed)} is not a percentage from 0 to {100 * most:g}.")
    return _number(number[1]) / 100


def read_decimal(typed: str) -> float:
    """`2.5`, `2,5` or `2½`."""
    whole, half, rest = typed.partition("½")
    number = _plain(whole) or "0" * bool(half)
    if rest.strip() or not re.fullmatch(r"\d{1,6}" if half else _NUMBER, number):
        raise BadInput(f"{quoted(typed)} is not a number. Type one such as 3 or 2.5.")
    return _number(number) + 0.5 * bool(half)


@in_field("ramp")
def read_ramp(typed: str) -> Ramp:
    """Units in a row: `1,1,4,8,12`, `1 1.5 3` or `1-2-4`. Equal ones at the end count once."""
    text = _plain(typed).strip("[]()").strip()
    parts = re.split(r"\s*[,;/]\s*|\s+[–-]\s+|[–-]|\s+", text)
    if re.search(r"\d,\d", text) and re.search(r"\d[\s;]+\d", text):
        raise BadInput(f"{quoted(typed)} is unclear. Write a fraction with a point, as in 1.5.")
    if not all(re.fullmatch(r"\d{1,6}(\.\d{1,3})?", part) for part in parts):
        raise BadInput(f"{quoted(typed)} is not a ramp. List the units to bet, as in 1 1 4 8 12.")
    return as_ramp([float(part) for part in parts])


@in_field("ramp")
def as_ramp(bets: Sequence[float]) -> Ramp:
    ramp = [round(units, 3) for units in bets]
    if len(ramp) > HIGHEST_COUNT + 1:
        raise BadInput(f"A ramp has at most {HIGHEST_COUNT + 1} bets.")
    if not 1 <= min(ramp) <= max(ramp) <= MOST_UNITS:
        raise BadInput(f"Each bet of a ramp is 1 to {MOST_UNITS} units, where 1 is your least bet.")
    while ramp[-2:-1] == ramp[-1:]:
        ramp.pop()
    return tuple(ramp)


def write_ramp(ramp: Ramp) -> str:
    return " ".join(f"{units:g}" for units in ramp)


def _plain(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip()


def _number(text: str) -> float:
    return float(text.replace(",", "."))
