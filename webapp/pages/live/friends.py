"""The way in: opening a table, or entering a code."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count

from flask import Blueprint, Response, render_template, request, url_for

from webapp.casino.errors import NoSuchTable
from webapp.casino.live import running, seats, store
from webapp.casino.live.codes import code_from
from webapp.casino.live.state import LiveTable
from webapp.casino.people.players import Player
from webapp.casino.store import limits
from webapp.engine.errors import BadInput
from webapp.engine.tables import DEFAULT_TABLE, TABLES
from webapp.pages.live.finding import find_table
from webapp.pages.live.ways_back import ways_back
from webapp.site import cookies, errors
from webapp.site.context import db
from webapp.site.fields import read_number, read_table
from webapp.site.forms import Done, form_post
from webapp.site.limits import spend, spend_for_good
from webapp.site.preparing import prepare
from webapp.site.visit import visit

blueprint = Blueprint("friends", __name__)
_CLOCKS = (10, 20, 30, 60, 120)


@blueprint.get("/friends")
def show() -> str:
    own = [] if visit.game.table.is_named else [visit.game.table]
    tables = filter(running.can_be_live, (*TABLES.values(), *own))
    return render_template(
        "live/friends.html",
        tables=[(table.name, f"{table.title}, {table.most_boxes} seats") for table in tables],
        clocks=[*((seconds, f"{seconds} seconds") for seconds in _CLOCKS), (0, "No clock")],
        usual_clock=running.USUAL_CLOCK,
        at_tables=ways_back().with_friends,
        nickname=visit.get("nickname", ""),
        player=visit.player,
    )


@blueprint.post("/friends")
@form_post(show)
def submit() -> Done:
    code = _enter() if "code" in request.form else _host()
    return Done(url_for("live.show", code=code))


def _enter() -> str:
    try:
        return find_table(request.form["code"]).code
    except NoSuchTable as refusal:
        raise BadInput(str(refusal), "code") from None


def _host() -> str:
    form = request.form
    rounds, clock = read_number(form, "rounds"), read_number(form, "clock", "seconds")
    live = running.new_table(
        read_table(form) or DEFAULT_TABLE,
        running.MATCH_LENGTHS[0] if rounds is None else rounds,
        running.USUAL_CLOCK if clock is None else clock,
    )
    name = form.get("name", "")
    code = open_table(live, lambda live, player: seats.join(live, player, name))
    remember_name(name)
    return code


def open_table(live: LiveTable, seat: Callable[[LiveTable, Player], LiveTable]) -> str:
    """Store a new table once `seat` has seated the player, and return its code.

    The code follows from the form, so that a double tap opens one table. The same form, sent again
    after Back, opens another once the first has been played at.
    """
    spend_for_good(limits.LIVE_TABLES_FROM_ADDRESS)
    prepare(live.game.table)
    player = visit.lock()
    live = seat(live, player)
    form = ascii((visit.sid, request.path, sorted(request.form.items())))
    for attempt in count():
        code = code_from(cookies.derive("live table", f"{form} {attempt}"))
        if store.add(db(), replace(live, code=code)):
            spend(limits.LIVE_TABLES, player.id.hex)
            break
        earlier = store.find(db(), code)
        if earlier and earlier.member_of(player.id) and not earlier.game.round:
            break
    return code


def remember_name(typed: str) -> None:
    """Keep a typed name, for the next table to offer."""
    if typed.strip():
        visit["nickname"] = typed.strip()


@blueprint.app_errorhandler(NoSuchTable)
def _no_such_table(refusal: NoSuchTable) -> Response:
    text = f"{refusal} A table closes {store.DAYS_KEPT} days after anything last happened at it."
    return errors.page(
        404, "No such table", text, ("Enter a code, or open a table", "friends.show")
    )
