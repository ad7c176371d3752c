"""The settings sheet."""

from dataclasses import replace
from enum import StrEnum

from flask import request

from webapp.casino.people.settings import Counting, Settings
from webapp.casino.play import table
from webapp.casino.saved import settings_of
from webapp.engine.seating import Seating
from webapp.engine.shoe import read_entropy
from webapp.site.context import db
from webapp.site.fields import Strategy, read_choice, read_number
from webapp.site.visit import visit


class Sound(StrEnum):
    ON = "on"
    OFF = "off"


def save_sheet() -> None:
    """A field that is left out keeps its setting, but for the tick box, which is then off."""
    form, old = request.form, settings_of(visit)
    boxes, neighbours = read_number(form, "boxes"), read_number(form, "neighbours")
    seating = Seating(
        old.seating.boxes if boxes is None else boxes,
        old.seating.neighbours if neighbours is None else neighbours,
    )
    settings = Settings(
        coach=read_choice(form, "coach", old.coach),
        counts_cards="counting" in form,
        seating=seating,
        has_sound=read_choice(form, "sound", Sound.ON if old.has_sound else Sound.OFF) is Sound.ON,
        pace=read_choice(form, "pace", old.pace),
        counting=_counting(old.counting) if "strategy" in form else old.counting,
    )
    table.save_settings(db(), visit, settings)
    if "entropy" in form:
        visit["entropy"] = {visit.game.shoe.commitment: read_entropy(form["entropy"])}


def _counting(old: Counting) -> Counting:
    is_on = read_choice(request.form, "strategy", Strategy.CHART) is Strategy.HI_LO
    return replace(old, is_on=is_on, has_casino_conditions="casino" in request.form)


def text_for_shuffle(commitment: str) -> str:
    """It serves one shoe only: the server must not know it when it commits to the next."""
    return str(visit.get("entropy", {}).get(commitment, ""))
