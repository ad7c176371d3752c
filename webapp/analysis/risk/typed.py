"""Reading a plan as people type it."""

import re
import unicodedata
from fractions import Fraction

from webapp.analysis.risk.plans import MOST_ROUNDS
from webapp.analysis.side_prices import MOST_PAID
from webapp.engine.errors import BadInput, in_field, quoted
from webapp.engine.money import CHIP, read_amount

# A comma before three digits may part thousands, so it is not read as a decimal one.
_DECIMAL = r"\d{1,6}(?:\.\d{0,6}|,\d{1,2})?|[.,]\d{1,2}"
_NUMBER = rf"(?:\d{{1,4}}[ -])?[1-9]/[2-9]|{_DECIMAL}"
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
    time = _TIME.fullmatch(plain(typed))
    if not time:
        what = f"{quoted(typed)} is not a length of time." if typed.strip() else "Enter the hours."
        raise BadInput(f"{what} Use a number, such as 4 or 2.5, or 500 rounds.")
    hours = _number(time["hours"] or time["whole"] or "0")
    return hours + int(time["past"] or time["minutes"] or 0) / 60


@in_field("hours")
def read_rounds(typed: str, rounds_an_hour: int) -> int:
    """A trip's length: a time, or `500 hands`."""
    if count := re.fullmatch(r"(?i)(.+?) ?(?:hands?|rounds?)", plain(typed)):
        rounds = _read_count(count[1], "rounds")
    else:
        rounds = round(read_hours(typed) * rounds_an_hour)
    if rounds < 1:
        raise BadInput("That is too short for even one round.")
    if rounds > MOST_ROUNDS:
        raise BadInput(
            f"That is {rounds:,} rounds, and the most is {MOST_ROUNDS:,}. "
            f"At {rounds_an_hour} an hour, plan up to {MOST_ROUNDS // rounds_an_hour:,} hours."
        )
    return rounds


def read_percent(typed: str, most: float, least: float = 0) -> float:
    """As a share: `1.5` and `1.5%` are 0.015."""
    number = re.fullmatch(rf"({_NUMBER})\s*(?:%|per ?cent)?", plain(typed))
    if not number or not least <= _number(number[1]) / 100 <= most:
        raise BadInput(
            f"{quoted(typed)} is not a percentage from {100 * least:g} to {100 * most:g}."
        )
    return _number(number[1]) / 100


def read_decimal(typed: str) -> float:
    """`2.5`, `2,5`, `2½`, `2 1/2` or `3/4`."""
    if not re.fullmatch(_NUMBER, plain(typed)):
        raise BadInput(
            f"{quoted(typed)} is not a number from 0 up. Type one such as 3, 2.5 or 1 1/4."
        )
    return _number(plain(typed))


@in_field("bankroll")
def read_bankroll(typed: str, bet: int) -> int:
    """Chips, or so many bets: `200 units`."""
    if units := re.fullmatch(r"(?i)(.+?) ?(?:u|units?|bets?)", plain(typed)):
        return _read_count(units[1], "units") * bet
    return read_amount(typed, "bankroll")


@in_field("limit")
def read_limit(typed: str) -> int | None:
    return read_amount(typed, "limit") if typed.strip() else None


def read_odds(typed: str) -> float:
    """What a line of a pay table pays, to one: `25`, `25:1`, `5 to 2`, or `26 for 1`."""
    text = re.sub(r"(?<=\d)[, ](?=\d{3}\b)", "", plain(typed))
    odds = re.fullmatch(rf"(?i)({_DECIMAL})x?(?: ?(to|for|[:/–-]) ?([1-9]\d?))?", text)
    pays = odds and _number(odds[1]) / int(odds[3] or 1) - ((odds[2] or "").lower() == "for")
    # In some countries 1.000 is a thousand.
    if not pays or not 1 <= pays <= MOST_PAID or re.search(r"\.\d{3}", text):
        raise BadInput(
            f"{quoted(typed)} is not what a bet pays. Write 25, 25 to 1 or 5 to 2, "
            f"from 1 to {MOST_PAID:,}."
        )
    return pays


def plain(typed: str) -> str:
    """Normalise the text. A space goes before ¼, or 1¼ would become 11/4."""
    text = unicodedata.normalize("NFKC", re.sub(r"[¼-¾⅐-⅞]", r" \g<0>", typed))
    return " ".join(text.replace("\N{FRACTION SLASH}", "/").split())


def _read_count(typed: str, things: str) -> int:
    try:
        return read_amount(typed) // CHIP
    except BadInput:
        raise BadInput(f"{quoted(typed)} is not a whole number of {things}, such as 200.") from None


def _number(text: str) -> float:
    return float(sum(Fraction(part) for part in re.split("[ -]", text.replace(",", "."))))
