"""A match alone. It is played at a live table, with no clock."""

from flask import Blueprint, render_template, request, url_for

from webapp.analysis.matches.rivals import LADDER
from webapp.casino.live import records, running, seats, store
from webapp.casino.live.codes import read_code
from webapp.casino.live.state import LiveTable
from webapp.engine.errors import BadInput, IllegalMove
from webapp.pages.live.finding import own_id
from webapp.pages.live.friends import open_table
from webapp.pages.live.ways_back import ways_back
from webapp.site.context import db, stacked_cards
from webapp.site.fields import read_number
from webapp.site.forms import Done, form_post
from webapp.site.visit import visit

blueprint = Blueprint("match", __name__)


@blueprint.get("/match")
def show() -> str:
    return render_template(
        "matches/ladder.html",
        record=records.load(db(), visit.player),
        ladder=LADDER,
        unfinished=ways_back().alone,
    )


@blueprint.post("/match")
@form_post(show)
def start() -> Done:
    """Start a match at the step that is named, or else at the highest that is open."""
    open_steps = records.load(db(), visit.player).open_steps
    number = read_number(request.form, "ladder", "a step")
    if number is not None and not 1 <= number <= len(LADDER):
        raise BadInput(f"The ladder has steps 1 to {len(LADDER)}.")
    if number and number > len(open_steps):
        raise IllegalMove(f"Step {number} opens when you win step {number - 1}.")
    step = open_steps[number - 1] if number else open_steps[-1]
    code = open_table(running.new_ladder_table(step), running.take_on_the_rivals)
    if address := request.form.get("give_up"):
        _give_up(address)
    return Done(url_for("live.show", code=code))


def _give_up(address: str) -> None:
    """Forfeit a match. The form names it, so that an older page gives up no newer one."""

    def leave(live: LiveTable) -> LiveTable:
        member = live.member_of(own_id())
        return seats.leave(live, member) if member and live.ladder else live

    if live := store.find(db(), read_code(address)):
        store.change(db(), live, leave, stacked_cards())
