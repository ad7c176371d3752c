"""Reading the fields that several pages have."""

import re
from enum import StrEnum
from typing import TypeVar

from werkzeug.datastructures import MultiDict

from webapp.analysis.counter.hilo import Ramp
from webapp.analysis.counter.plays import MOST_PLAYS
from webapp.analysis.risk.typed import as_ramp, read_decimal, read_ramp
from webapp.engine.errors import BadInput, in_field, quoted
from webapp.engine.shorthand import RuleConflict
from webapp.engine.tables import Table, find_table

Choice = TypeVar("Choice", bound=StrEnum)
_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_COUNT = re.compile(
    r"(?:(?P<minus>[-−–—]|minus|negative)|\+|plus|positive)?\s*"
    rf"(?:(?P<digits>\d{{1,4}})(?:[.,]00?)?|(?P<word>(?a:{'|'.join(_WORDS)})))",
    re.IGNORECASE,
)


class Strategy(StrEnum):
    CHART = "chart"
    HI_LO = "hi-lo"


def read_table(fields: MultiDict[str, str]) -> Table | None:
    """One typed name or shorthand, or a token from each rule's menu. None if there is neither."""
    values = fields.getlist("table")
    text = " ".join(values).strip()
    if len(values) < 2:
        with in_field("table"):
            return find_table(text) if text else None
    try:
        return find_table(text)
    except RuleConflict as conflict:
        menus = " and ".join(f"“{choice.label}”" for choice in conflict.choices)
        message = f"{menus} conflict: {conflict.reason}. Change one of them."
        raise BadInput(message, conflict.choices[0].field) from None


def read_count(fields: MultiDict[str, str]) -> int | None:
    """The count that the player typed, or None if they have not been asked yet."""
    typed = fields.get("count")
    if typed is None:
        return None
    count = _COUNT.fullmatch(typed.strip())
    if not count:
        message = f"{quoted(typed)} is not a count. Type a whole number, such as 3 or -2."
        raise BadInput(message, "count")
    size = int(count["digits"]) if count["digits"] else _WORDS.index(count["word"].lower())
    return -size if count["minus"] else size


def read_number(fields: MultiDict[str, str], name: str, what: str = "") -> int | None:
    """A small whole number, or None if the field is blank or left out."""
    typed = fields.get(name, "").strip()
    if typed and not re.fullmatch(r"\d{1,4}", typed):
        raise BadInput(f"{quoted(typed)} is not a number of {what or name}.", name)
    return int(typed) if typed else None


def read_plays(fields: MultiDict[str, str], otherwise: int = 0) -> int:
    """How many count plays to make."""
    is_all = fields.get("plays", "").strip().lower() == "all"
    plays = MOST_PLAYS if is_all else read_number(fields, "plays")
    return otherwise if plays is None else min(plays, MOST_PLAYS)


def read_ramp_fields(fields: MultiDict[str, str]) -> Ramp | None:
    """One whole ramp, or a field for each bet, where a blank one repeats the last."""
    values = [value.strip() for value in fields.getlist("ramp")]
    if len(values) < 2:
        return read_ramp(values[0]) if any(values) else None
    bets = [1.0]
    with in_field("ramp"):
        for value in values:
            bets.append(read_decimal(value) if value else bets[-1])
    return as_ramp(bets[1:])


def read_choice(fields: MultiDict[str, str], name: str, otherwise: Choice) -> Choice:
    """A member of the same enumeration as `otherwise`, which stands if the field is left out."""
    choices = type(otherwise)
    if fields.get(name, otherwise) not in list(choices):
        raise BadInput(f"The setting “{name}” is one of: {', '.join(choices)}.", name)
    return choices(fields.get(name, otherwise))
