"""The settings sheet."""

from dataclasses import replace

from flask import request
from werkzeug.datastructures import MultiDict

from webapp.casino.people.settings import Counting, Settings
from webapp.casino.saved import settings_of
from webapp.casino.table import actions
from webapp.engine.seating import Seating
from webapp.engine.shoe import read_entropy
from webapp.engine.wagers import choose_side
from webapp.site.fields import Strategy, edits, read_choice, read_number, read_switch
from webapp.site.visit import visit


def save_sheet() -> str | None:
    """Save what the player changed, and return anything that they need to be told."""
    form, old = edits(request.form), visit.lock().settings
    settings = Settings(
        coach=read_choice(form, "coach", old.coach),
        shows_count=read_switch(form, "counting", old.shows_count),
        seating=_seating(form, old.seating),
        has_sound=read_switch(form, "sound", old.has_sound),
        pace=read_choice(form, "pace", old.pace),
        counting=_counting(form, old.counting),
        side=choose_side(form["side"], old.side) if "side" in form else old.side,
    )
    news = news_for_a_counter(settings)
    actions.save_settings(visit, settings)
    if "entropy" in form:
        visit["entropy"] = {visit.game.shoe.commitment: read_entropy(form["entropy"])}
    return news


def news_for_a_counter(new: Settings) -> str:
    """What these settings, once they are saved, will mean for one who counts."""
    news = _news_of_the_shoe(new.counting), _news_of_the_boxes(new.at(visit.game.table))
    return " ".join(filter(None, news))


def _news_of_the_boxes(new: Settings) -> str | None:
    boxes = new.seating.fitted_to(visit.game.table).boxes
    if not new.counting.is_on or boxes <= max(new.counting.ramp_with_boxes.boxes):
        return None
    return (
        f"Your ramp never bets on {boxes} boxes, so each such bet is a mistake. "
        "Choose fewer boxes, or change your ramp."
    )


def _news_of_the_shoe(new: Counting) -> str | None:
    """What to say if this setting, once it is saved, brings casino conditions in mid-shoe."""
    is_begun = new.is_in_casino and not settings_of(visit).counting.is_in_casino
    if not (is_begun and visit.game.shoe.is_shuffled):
        return None
    when = "after this round" if visit.game.in_round else "now"
    return f"Casino conditions need a fresh shoe, so you get one {when}. Count from 0."


def _seating(form: MultiDict[str, str], chosen: Seating) -> Seating:
    here = visit.game.table
    boxes, neighbours = read_number(form, "boxes"), read_number(form, "neighbours")
    seated = chosen.fitted_to(here)
    wanted = Seating(
        seated.boxes if boxes is None else boxes,
        seated.neighbours if neighbours is None else neighbours,
    )
    wanted.check(here)
    return chosen.changed_to(wanted, here)


def _counting(form: MultiDict[str, str], old: Counting) -> Counting:
    strategy = read_choice(form, "strategy", Strategy.HI_LO if old.is_on else Strategy.CHART)
    is_in_casino = read_switch(form, "casino", old.has_casino_conditions)
    return replace(old, is_on=strategy is Strategy.HI_LO, has_casino_conditions=is_in_casino)


def text_for_shuffle(commitment: str) -> str:
    """The player's text for this shoe alone. The server must commit to the next without it."""
    return str(visit.get("entropy", {}).get(commitment, ""))
