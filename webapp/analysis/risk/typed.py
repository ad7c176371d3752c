"""Reading a plan as people type it."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction

from webapp.analysis.counter.hilo import HIGHEST_COUNT, MOST_UNITS, Ramp
from webapp.analysis.risk.plans import MOST_ROUNDS
from webapp.engine.errors import BadInput, in_field, quoted
from webapp.engine.money import CHIP

# A comma before three digits may part thousands, so it is not read as a decimal one.
_NUMBER = r"(?:\d{1,4}[ -])?[1-9]/[2-9]|\d{1,6}(?:\.\d{0,6}|,\d{1,2})?|[.,]\d{1,2}"
# No ramp in units starts this high. One in chips usually does.
_LOOKS_LIKE_CHIPS = 5
_HOURS, _MINUTES = r"\s*(?:hours?|hrs?|h)\.?", r"\s*(?:minutes?|mins?|m)\.?"
_TIME = re.compile(
    rf"(?P<hours>{_NUMBER})(?:{_HOURS})?"
    rf"|(?P<whole>\d{{1,4}})(?::|{_HOURS}\s*)(?P<past>[0-5]\d)(?:{_MINUTES}|{_HOURS})?"
    rf"|(?P<minutes>\d{{1,6}}){_MINUTES}",
    re.IGNORECASE,
)


@in_field("hours")
def read_hours(typed: str) -> float:
    """`4`, `2.5`, `2,5`, `2½`, `4 hours`, `1:30`, `1h30` or `90 min`."""
    time = _TIME.fullmatch(_plain(typed))
    if not time:
        what = f"{quoted(typed)} is not a length of time." if typed.strip() else "Enter the hours."
        raise BadInput(f"{what} Use a number, such as 4 or 2.5.")
    hours = _number(time["hours"] or time["whole"] or "0")
    return hours + int(time["past"] or time["minutes"] or 0) / 60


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
    """`2.5`, `2,5`, `2½`, `2 1/2` or `3/4`."""
    if not re.fullmatch(_NUMBER, _plain(typed)):
        raise BadInput(
            f"{quoted(typed)} is not a number from 0 up. Type one such as 3, 2.5 or 1 1/4."
        )
    return _number(_plain(typed))


@in_field("ramp")
def read_ramp(typed: str, unit: int = CHIP) -> Ramp:
    """Units in a row: `1,1,4,8,12`, `1 1.5 3` or `1-2-4`. Equal ones at the end count once."""
    text = _plain(typed).strip("[]()").strip()
    if spread := re.fullmatch(r"(?i)[\d.]+ ?(?:[–—:/-]|to) ?[\d.]+(?: spread)?", text):
        raise BadInput(
            f"{quoted(spread[0])} is a spread, and does not say when to raise the bet. List the "
            "units at a true count of 0, +1, +2 and so on, as in 1 1 2 4 8 12."
        )
    parts = re.split(r"\s*[,;/]\s*|\s+[–-]\s+|[–-]|\s+", text)
    is_mixed = "/" in text and re.search(r"\d[ ,;]+\d", text)
    if is_mixed or (re.search(r"\d,\d", text) and re.search(r"\d[\s;]+\d", text)):
        raise BadInput(f"{quoted(typed)} is unclear. Write a fraction with a point, as in 1.5.")
    if not all(re.fullmatch(r"\d{1,6}(\.\d{1,3})?", part) for part in parts):
        raise BadInput(f"{quoted(typed)} is not a ramp. List the units to bet, as in 1 1 4 8 12.")
    return as_ramp([float(part) for part in parts], unit)


@in_field("ramp")
def as_ramp(bets: Sequence[float], unit: int) -> Ramp:
    """Check these bets as a ramp. One that starts at `unit`, the typed bet, may be in chips."""
    ramp = [round(units, 3) for units in bets]
    if min(ramp) >= _LOOKS_LIKE_CHIPS or 1 < min(ramp) == unit / CHIP:
        in_units = write_ramp(tuple(round(bet / min(ramp), 2) for bet in ramp))
        raise BadInput(
            f"That ramp looks like chips, and a ramp counts in units. For those bets, make one "
            f"unit {min(ramp):g} chips, and the ramp {in_units}."
        )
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
    """Normalise the text. A space goes before ¼, or 1¼ would become 11/4."""
    text = unicodedata.normalize("NFKC", re.sub(r"[¼-¾⅐-⅞]", r" \g<0>", typed))
    return " ".join(text.replace("\N{FRACTION SLASH}", "/").split())


def _number(text: str) -> float:
    return float(sum(Fraction(part) for part in re.split("[ -]", text.replace(",", "."))))
