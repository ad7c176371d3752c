"""The live table's page, and its forms."""

import shlex
from collections.abc import Callable
from dataclasses import replace

from flask import Blueprint, g, render_template, request, url_for

from webapp import gate
from webapp.casino.drills import repetition
from webapp.casino.errors import OutOfDate
from webapp.casino.live import playing, running, seats, store, watchers
from webapp.casino.live.state import LiveTable, Member
from webapp.casino.store import limits
from webapp.casino.table import actions, fairness
from webapp.engine.errors import IllegalMove
from webapp.engine.money import read_bet
from webapp.engine.round import read_move
from webapp.engine.stakes import LEAST_BET, most_bet
from webapp.engine.wagers import left_for_bets
from webapp.moves.grades import Grade
from webapp.pages.live import page
from webapp.pages.live.finding import find_table, own_id
from webapp.pages.live.friends import remember_name
from webapp.site import bets
from webapp.site.context import db, stacked_cards
from webapp.site.fields import read_number, read_side_fields, read_switch
from webapp.site.forms import Done, back_to, form_post, sent_step
from webapp.site.limits import spend
from webapp.site.paging import Pager
from webapp.site.preparing import prepare_for_a_move, prepare_for_rivals
from webapp.site.visit import visit

blueprint = Blueprint("live", __name__, url_prefix="/live/<code>")
SHOES = Pager(10)


@blueprint.get("")
def show(code: str) -> str:
    # A post that is answered with the page has just stored the table.
    return page.draw(g.get("live_table") or find_table(code))


@blueprint.get("/shoes")
def shoes(code: str) -> str:
    live = find_table(code)
    rows, has_more = SHOES.cut(store.retired_shoes(db(), live.code, SHOES.limit, SHOES.offset))
    db().let_go()
    with gate.long_line:
        retired = [fairness.check(row, []) for row in rows]
    return render_template(
        "live/shoes.html",
        code=live.code,
        commitment=live.game.shoe.commitment,
        retired=retired,
        has_more=has_more,
        pager=SHOES,
        shell_quote=shlex.quote,
    )


@blueprint.post("")
@form_post(show, if_out_of_date=back_to("live.show", "table"))
def act(code: str) -> Done:
    """The forms all post to the page's own address. Each is known by one of its fields."""
    live = find_table(code)
    if "chip" in request.form:
        return _add_chip(live)
    if live.has_rivals:
        prepare_for_rivals(live.game.table)
    handle = next((handle for field, handle in _FORMS.items() if field in request.form), _bet)
    g.live_table = handle(live)
    return Done(url_for("live.show", code=live.code), is_streamed=handle in (_bet, _move, _react))


def _change(live: LiveTable, action: Callable[[LiveTable, Member], LiveTable]) -> LiveTable:
    """Act as the player's seat. If the table changes meanwhile, the action is tried on that."""
    player = own_id()

    def as_a_member(live: LiveTable) -> LiveTable:
        if (member := live.member_of(player)) is None:
            raise IllegalMove("You have no seat at this table.")
        return action(live, member)

    return store.change(db(), live, as_a_member, stacked_cards())


def _bet(live: LiveTable) -> LiveTable:
    def place(live: LiveTable, member: Member) -> LiveTable:
        playing.check_may_bet(live, member, sent_step())
        side = read_side_fields(request.form)
        most = most_bet(left_for_bets(member.purse.chips, side, least=LEAST_BET))
        amount = read_bet(request.form.get("bet", ""), most)
        return playing.bet(live, member, amount, request.form.get("entropy", ""), side)

    return _change(live, place)


def _add_chip(live: LiveTable) -> Done:
    if (member := live.member_of(own_id())) is None:
        raise OutOfDate
    chips = bets.with_a_chip(member.offered_bet, member.most_bet)
    return Done(url_for("live.show", code=live.code, chips=chips, **bets.carried()))


def _move(live: LiveTable) -> LiveTable:
    move, prepared = read_move(request.form["move"]), prepare_for_a_move(live.game.table, None)
    grade: Grade | None = None

    def play(live: LiveTable, member: Member) -> LiveTable:
        nonlocal grade
        live, grade = playing.move(live, member, sent_step(), prepared, move)
        return live

    live = _change(live, play)
    if grade and grade.is_mistake and visit.player:
        repetition.record(db(), visit.player, grade)
    return live


def _join(live: LiveTable) -> LiveTable:
    player, name = visit.lock(), request.form.get("name", "")
    spend(limits.SEATS_AND_NAMES, player.id.hex)
    remember_name(name)
    return store.change(db(), live, lambda live: seats.join(live, player, name), stacked_cards())


def _rename(live: LiveTable) -> LiveTable:
    # The name is stored on the login too, and a player is locked before any table.
    spend(limits.SEATS_AND_NAMES, visit.lock().id.hex)
    remember_name(name := request.form["rename"])
    return _change(live, lambda live, member: seats.rename(live, member, name))


def _react(live: LiveTable) -> LiveTable:
    if player := own_id():
        spend(limits.REACTIONS, player.hex)
    return _change(live, lambda live, member: playing.react(live, member, request.form["say"]))


def _rematch(live: LiveTable) -> LiveTable:
    has_watchers = watchers.count(db(), live.code) > 0
    return _change(live, lambda live, host: running.rematch(live, host, sent_step(), has_watchers))


def _free(live: LiveTable) -> LiveTable:
    seat = read_number(request.form, "free", "a seat")
    return _change(live, lambda live, host: running.free(live, host, seat))


def _add_rival(live: LiveTable) -> LiveTable:
    return _change(live, lambda live, host: running.add_rival(live, host, request.form["rival"]))


def _offer_side(live: LiveTable) -> LiveTable:
    if player := own_id():
        spend(limits.SEATS_AND_NAMES, player.hex)
    return _change(live, lambda live, me: playing.offer_side(live, me, request.form["offer_side"]))


def _switch_sound(live: LiveTable) -> LiveTable:
    settings = visit.lock().settings
    has_sound = read_switch(request.form, "sound", settings.has_sound)
    actions.save_settings(visit, replace(settings, has_sound=has_sound))
    return live


_FORMS: dict[str, Callable[[LiveTable], LiveTable]] = {
    "move": _move,
    "join": _join,
    "rename": _rename,
    "leave": lambda live: _change(live, seats.leave),
    "say": _react,
    # Its button lies in the form that starts a match, so it is looked for first.
    "rival": _add_rival,
    "start": lambda live: _change(live, lambda live, host: running.start(live, host, sent_step())),
    "rematch": _rematch,
    "free": _free,
    "skip": lambda live: _change(live, lambda live, host: running.skip(live, host, sent_step())),
    "take_over": lambda live: _change(live, running.take_over),
    "offer_side": _offer_side,
    "sound": _switch_sound,
}
