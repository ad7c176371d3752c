"""Reading a plan as people type it."""

import re
import unicodedata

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


def _plain(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip()


def _number(text: str) -> float:
    return float(text.replace(",", "."))
