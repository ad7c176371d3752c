"""Building a bet from chips without JavaScript. What is built so far travels in links and forms."""

from contextlib import suppress
from typing import Any

from flask import request

from webapp.engine.errors import BadInput
from webapp.engine.money import CHIP, read_amount, read_bet


def built_bet() -> int:
    if typed := request.values.get("chips"):
        with suppress(BadInput):
            return read_amount(typed)
    return 0


def with_a_chip(offered: int, chips: int, boxes: int = 1) -> int:
    """In whole chips. A chip adds to a typed or tapped bet, and replaces an offered one."""
    chip, typed = request.form.get("chip", 0, type=int), request.form.get("bet", "").strip()
    is_offered = typed == str(offered // CHIP) and not built_bet()
    return chip + (
        read_bet(typed, chips, boxes) // CHIP if chip and typed and not is_offered else 0
    )


def carried() -> dict[str, Any]:
    """What else was typed or chosen in the bet form, for the address after a chip."""
    names = ("side_stake", "boxes") if "chooses_boxes" in request.form else ("side_stake",)
    return {name: request.form.get(name) for name in names}
