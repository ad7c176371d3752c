"""Reading the fields that several pages have."""

import re

from werkzeug.datastructures import MultiDict

from webapp.engine.errors import BadInput, in_field, quoted
from webapp.engine.shorthand import RuleConflict
from webapp.engine.tables import Table, find_table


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
    text = re.sub(r"^([+-])\s+", r"\1", typed.strip().replace("−", "-").replace("–", "-"))
    if not re.fullmatch(r"[+-]?\d{1,4}", text):
        message = f"{quoted(typed)} is not a count. Type a whole number, such as 3 or -2."
        raise BadInput(message, "count")
    return int(text)
