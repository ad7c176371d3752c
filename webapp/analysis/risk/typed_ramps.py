"""Ramps as counters write them: `1 1 4 8`, `0 1 2x4`, `$25 $50 2x$100`, or the spread `1-12`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from webapp.analysis.counter.hilo import HIGHEST_COUNT
from webapp.analysis.counter.ramp import MOST_BOXES, MOST_UNITS, USUAL_RAMP, Entry, Ramp
from webapp.analysis.risk.typed import plain, read_decimal
from webapp.engine.errors import BadInput, in_field, quoted
from webapp.engine.money import CHIP, MAX_BET, show

LONGEST_TEXT = 400
# No ramp in units starts this high, unless it sits out. One in chips usually does.
_LOOKS_LIKE_CHIPS = 5
# Nor does one that sits out come in with so many units, each of as many chips.
_SURELY_CHIPS_AT_THE_UNIT = 10
# Beside small bets in units, `2x50` may well mean two boxes of 50 chips.
_LOOKS_LIKE_CHIPS_ON_A_BOX = 25
_CHIPS, _UNITS = r"[$€£¥₹]|chips?|dollars?", r"units?|u\b"
_SPREAD = re.compile(r"(?P<low>[^\s,;:/–—-]+) ?(?:[–—:/-]|to) ?(?P<high>[^\s,;:/–—-]+)")
_SITS_OUT = re.compile(r"(?:sit[ -]?)?out|watch|wong")


class Bets(NamedTuple):
    """A ramp and its unit. One that was typed in chips sets the unit."""

    ramp: Ramp
    unit: int


class _Typed(NamedTuple):
    amount: float
    boxes: int
    # What it says that it counts in.
    in_chips: bool
    in_units: bool
    # The form's field that a refusal of it points to.
    field: str


def _field_for(true_count: int) -> str:
    """The name by which a refusal points to the form's field for this true count."""
    return f"ramp {true_count}"


@in_field("ramp")
def read_ramp(typed: str, unit: int = CHIP) -> Bets:
    """A whole ramp, or a spread."""
    text = _tidy(typed)
    if spread := _SPREAD.fullmatch(text):
        return _spread_out(*_read_ends(spread, unit))
    parts = re.split(r"\s*[,;/]\s*|\s+[–-]\s+|[–-]|\s+", text)
    is_mixed = "/" in text and re.search(r"\d[ ,;]+\d", text)
    if is_mixed or (re.search(r"\d,\d", text) and re.search(r"\d[\s;]+\d", text)):
        raise BadInput(f"{quoted(typed)} is unclear. Write a fraction with a point, as in 1.5.")
    # A form shows each word in a field of its own. If the words are not the parts, blame the first.
    is_a_field_each = len(parts) == len(typed.split())
    entries = [
        _read(part, _field_for(at if is_a_field_each else 0)) for at, part in enumerate(parts)
    ]
    return _in_units(entries, unit)


@in_field("ramp")
def read_entries(values: Sequence[str], unit: int) -> Bets:
    """Read a ramp from a form's field for each true count. A blank one repeats the last.

    A whole ramp or a spread in the first field stands for them all.
    """
    first = _tidy(values[0])
    is_a_list = len(re.split(r"[\s,;-]+", first)) > 2 or (" " in first and "/" not in first)
    if is_a_list or _SPREAD.fullmatch(first.replace("/", "")):
        return read_ramp(values[0], unit)
    entries = [_read("1", _field_for(0))]
    for at, value in enumerate(values):
        entries.append(_read(_tidy(value), _field_for(at)) if value.strip() else entries[-1])
    typed = [entry for entry, value in zip(entries[1:], values, strict=True) if value.strip()]
    if not first and typed and typed[0].amount >= _LOOKS_LIKE_CHIPS:
        raise BadInput("Type the first bet too, or 0 to sit out.", _field_for(0))
    return _in_units(entries[1:], unit)


@in_field("spread")
def read_spread(typed: str, unit: int) -> tuple[int, int]:
    """The most units, and the unit: from `12`, `1-12` or `$25-$300`."""
    text = _tidy(typed)
    if spread := _SPREAD.fullmatch(text) or _SPREAD.fullmatch(f"1-{text}"):
        with suppress(BadInput):
            _, high, unit = _read_ends(spread, unit)
            return min(int(high.total), MOST_UNITS), unit
    raise BadInput(f"A spread is 1 to {MOST_UNITS} units. Write 12, 1-12 or $25-$300.", "spread")


@in_field("ramp")
def as_ramp(units: Sequence[float], boxes: Sequence[int], unit: int) -> Ramp:
    """A program's ramp, which is always in units. Refuse one that looks like chips."""
    if boxes and len(boxes) != len(units):
        raise BadInput(f"Give the boxes for each of the ramp’s {len(units)} bets.", "boxes")
    if any(units) and _could_be_chips(units, unit):
        in_units = " ".join(f"{round(bet / _least(units), 2):g}" for bet in units)
        raise BadInput(
            f"That ramp looks like chips, and a ramp counts in units. For those bets, make one "
            f"unit {_least(units):g} chips, and the ramp {in_units}."
        )
    return _checked(units, boxes, ["ramp"] * len(units))


def with_boxes(ramp: Ramp, typed: str) -> Ramp:
    """The ramp with a list of its boxes, such as `1,1,2,2`. The last of each holds from there."""
    if not re.fullmatch(r"[12](?:[\s,]+[12]){0,12}", typed.strip()):
        raise BadInput(f"{quoted(typed)} is not a list of boxes, such as 1,1,2,2.", "boxes")
    boxes = list(map(int, re.findall("[12]", typed)))
    counts = range(max(len(boxes), len(ramp.entries)))
    return Ramp.of([ramp.at(at).units for at in counts], boxes + boxes[-1:] * len(counts))


def write_entry(ramp: Ramp, entry: Entry, unit: int) -> str:
    """An entry as text to read back. Where it could be taken for chips, a `u` marks units."""
    is_doubtful = _could_be_chips(ramp.units, unit) or _is_large_on_two_boxes(*entry)
    return str(entry) + "u" * (is_doubtful and entry.boxes > 0)


def write_ramp(ramp: Ramp, unit: int) -> str:
    return " ".join(write_entry(ramp, entry, unit) for entry in ramp.entries)


def _tidy(typed: str) -> str:
    """In lower case, with each entry as one word."""
    if len(typed) > LONGEST_TEXT:
        raise BadInput(f"That is too long. Use at most {LONGEST_TEXT} characters.")
    text = plain(typed).lower().strip("[]() ").removesuffix(" spread")
    text = re.sub(r" ?(?:[x×*]|(?:hands|boxes|spots) of) ?", "x", _SITS_OUT.sub("0", text))
    text = re.sub(
        r"(?<=\d) (?=chip|dollar|u|[$€£¥₹](?! ?\d))|(?<=[$€£¥₹]) (?=\d)(?<!\d. )", "", text
    )
    # A comma parts thousands if something else parts the entries, or no entry could follow it.
    is_parted_otherwise = re.search(r"[\s;:/–—-]|^[$€£¥₹]\d+,\d+$", text)
    thousands = r"\d{3}" if is_parted_otherwise else r"0\d\d"
    return re.sub(rf"(?<=\d),(?={thousands}\b)", "", text)


def _read(text: str, field: str) -> _Typed:
    *times, amount = re.sub(f"{_CHIPS}|{_UNITS}", "", text).split("x")
    if times and amount in ("1", "2") and times not in (["1"], ["2"], ["3"]):
        times, amount = [amount], times[0]
    if times not in ([], ["1"], ["2"]):
        raise BadInput(f"{quoted(text)} is not a bet on 1 to {MOST_BOXES} boxes, like 2x4.", field)
    in_chips, in_units = (bool(re.search(mark, text)) for mark in (_CHIPS, _UNITS))
    # In some countries a point or a space parts the thousands. Only units have three decimals.
    if re.fullmatch(r"0\d\d|\d+\.\d\d" + (r"\d" if in_chips else "0"), amount):
        raise BadInput(f"{quoted(text)} is unclear. Write thousands as 1000.", field)
    with in_field(field):
        size = read_decimal(amount.removesuffix("k")) * (1000 if amount.endswith("k") else 1)
    return _Typed(size, int(times[0]) if times else 1, in_chips, in_units, field)


def _read_ends(spread: re.Match[str], unit: int) -> tuple[Entry, Entry, int]:
    """A spread's least and greatest bets, and its unit."""
    ramp, unit = _in_units([_read(spread[end], _field_for(0)) for end in ("low", "high")], unit)
    if ramp.at(1).total < ramp.at(0).total:
        raise BadInput(f"{quoted(spread[0])} is not a spread. Put the least bet first, as in 1-12.")
    return ramp.at(0), ramp.at(1), unit


def _spread_out(low: Entry, high: Entry, unit: int) -> Bets:
    """A ramp that rises as the usual one does, in whole units."""
    shares = [units / USUAL_RAMP.top.units for units in USUAL_RAMP.units[1:-1]]
    between = [round(share * high.units) for share in shares]
    units = [min(max(each, low.total / high.boxes, 1), high.units) for each in between]
    return Bets(Ramp.of([low.units, *units, high.units], [low.boxes, *[high.boxes] * 5]), unit)


def _in_units(entries: list[_Typed], unit: int) -> Bets:
    amounts = [entry.amount for entry in entries]
    if _is_in_chips(entries, unit):
        unit = round(_least(amounts) * CHIP)
        if unit % CHIP or not CHIP <= unit <= MAX_BET:
            raise BadInput(f"A ramp’s least bet is a whole number of chips, up to {show(MAX_BET)}.")
        amounts = [amount * CHIP / unit for amount in amounts]
    boxes, fields = [entry.boxes for entry in entries], [entry.field for entry in entries]
    return Bets(_checked(amounts, boxes, fields), unit)


def _is_in_chips(entries: list[_Typed], unit: int) -> bool:
    """Whether the entries are in chips, by their marks or else their size. Refuse if unclear."""
    amounts = [entry.amount for entry in entries]
    if not any(amounts):
        return False
    least = entries[amounts.index(_least(amounts))]
    in_chips, in_units = any(e.in_chips for e in entries), any(e.in_units for e in entries)
    is_large = least.amount >= _LOOKS_LIKE_CHIPS
    if in_chips and (in_units or not (least.in_chips or is_large)):
        field = next(entry.field for entry in entries if entry.in_chips)
        raise BadInput("That ramp mixes chips and units. Write it all in one of them.", field)
    if in_chips or in_units:
        return in_chips
    starts_at_the_unit = least.amount == unit / CHIP >= _SURELY_CHIPS_AT_THE_UNIT
    if is_large and (all(amounts) or max(amounts) > MOST_UNITS or starts_at_the_unit):
        return True
    doubtful = [least] * _could_be_chips(amounts, unit)
    doubtful += [entry for entry in entries if _is_large_on_two_boxes(entry.amount, entry.boxes)]
    if doubtful:
        size = f"{doubtful[0].amount:g}"
        message = f"That {size} is unclear. Write ${size} for chips, or {size}u for units."
        raise BadInput(message, doubtful[0].field)
    return False


def _could_be_chips(amounts: Sequence[float], unit: int) -> bool:
    """Whether a ramp's amounts could be taken for chips.

    A ramp that sits out may start high in units too, but then it seldom goes by fives.
    """
    least = _least(amounts)
    if all(amounts):
        return least >= _LOOKS_LIKE_CHIPS or 1 < least == unit / CHIP
    goes_by_fives = not any(amount % 5 for amount in amounts)
    return least >= _LOOKS_LIKE_CHIPS and (goes_by_fives or least == unit / CHIP)


def _is_large_on_two_boxes(amount: float, boxes: int) -> bool:
    return boxes > 1 and amount >= _LOOKS_LIKE_CHIPS_ON_A_BOX


def _checked(units: Sequence[float], boxes: Sequence[int], fields: Sequence[str]) -> Ramp:
    if len(units) > HIGHEST_COUNT + 1:
        raise BadInput(f"A ramp has at most {HIGHEST_COUNT + 1} bets.")
    for bet, field in zip(units, fields, strict=True):
        if bet and not 1 <= round(bet, 3) <= MOST_UNITS:
            raise BadInput(
                f"Each bet of a ramp is 1 to {MOST_UNITS} units, or 0 to sit out.", field
            )
    if not any(units):
        raise BadInput("That ramp never bets. Give it a bet at some true count.")
    return Ramp.of([round(bet, 3) for bet in units], boxes)


def _least(amounts: Sequence[float]) -> float:
    return min(filter(None, amounts))
