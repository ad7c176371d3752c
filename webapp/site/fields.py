"""Reading the fields that several pages have."""

import re
from enum import StrEnum
from typing import TypeVar
from urllib.parse import parse_qsl

from werkzeug.datastructures import MultiDict

from webapp.analysis.counter.plays import MOST_PLAYS
from webapp.analysis.counter.ramp import Ramp
from webapp.analysis.risk.long_run import TOP_OF_THE_RAMP
from webapp.analysis.risk.typed_ramps import Bets, read_entries, read_ramp, with_boxes, write_entry
from webapp.engine.errors import BadInput, in_field, quoted
from webapp.engine.shorthand import RuleConflict, TooDeep, as_menus_mean
from webapp.engine.tables import Table, choose_table
from webapp.engine.wagers import Wager, read_side

Choice = TypeVar("Choice", bound=StrEnum)
_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_COUNT = re.compile(
    r"(?:(?P<minus>[-−–—]|minus|negative)|\+|plus|positive)?\s*"
    rf"(?:(?P<digits>\d{{1,4}})(?:[.,]00?)?|(?P<word>(?a:{'|'.join(_WORDS)})))",
    re.IGNORECASE,
)


class _Switch(StrEnum):
    ON = "on"
    OFF = "off"


class Strategy(StrEnum):
    CHART = "chart"
    HI_LO = "hi-lo"


def edits(form: MultiDict[str, str]) -> MultiDict[str, str]:
    """The fields that the player changed, so that an older tab undoes nothing that it left alone.

    The form says in `shown` how its fields were drawn. A tick that was taken away reads "off".
    """
    shown = MultiDict(parse_qsl(form.get("shown", ""), keep_blank_values=True))
    changed = [name for name in {*form, *shown} if form.getlist(name) != shown.getlist(name)]
    unticked = {name: ["off"] for name in shown if shown[name] == "on"}
    return MultiDict({name: form.getlist(name) or unticked.get(name, []) for name in changed})


def read_switch(fields: MultiDict[str, str], name: str, otherwise: bool) -> bool:
    """A tick box, or a choice of on and off."""
    return read_choice(fields, name, _Switch.ON if otherwise else _Switch.OFF) is _Switch.ON


def read_table(fields: MultiDict[str, str], name: str = "table") -> Table | None:
    """One typed name or shorthand, or a token from each rule's menu. None if there is neither."""
    values = fields.getlist(name)
    text = " ".join(values).strip()
    if len(values) < 2:
        with in_field("table"):
            return choose_table(text) if text else None
    try:
        return choose_table(" ".join(as_menus_mean(values)).strip())
    except RuleConflict as conflict:
        menus = " and ".join(f"“{choice.label}”" for choice in conflict.choices)
        message = f"{menus} conflict: {conflict.reason}. Change one of them."
        raise BadInput(message, conflict.choices[0].field) from None
    except TooDeep as refusal:
        raise BadInput(str(refusal), "penetration") from None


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


def ramp_entries(ramp: Ramp, unit: int) -> list[str]:
    """What a form shows of a ramp: its entry at each true count."""
    counts = range(max(len(ramp.entries), TOP_OF_THE_RAMP + 1))
    return [write_entry(ramp, ramp.at(count), unit) for count in counts]


def read_ramp_fields(fields: MultiDict[str, str], otherwise: Bets) -> Bets:
    """One whole ramp, or a field for each bet. A list of its `boxes` may lie beside it."""
    values, (ramp, unit) = fields.getlist("ramp"), otherwise
    if len(values) > 1:
        ramp, unit = read_entries(values, unit)
    elif values and values[0].strip():
        ramp, unit = read_ramp(values[0], unit)
    boxes = " ".join(fields.getlist("boxes")).strip()
    return Bets(with_boxes(ramp, boxes) if boxes else ramp, unit)


def read_side_fields(fields: MultiDict[str, str]) -> Wager | None:
    return read_side(fields.get("side", ""), fields.get("side_stake", ""))


def read_choice(fields: MultiDict[str, str], name: str, otherwise: Choice) -> Choice:
    """A member of the same enumeration as `otherwise`, which stands if the field is left out."""
    choices = type(otherwise)
    if fields.get(name, otherwise) not in list(choices):
        raise BadInput(f"The setting “{name}” is one of: {', '.join(choices)}.", name)
    return choices(fields.get(name, otherwise))
