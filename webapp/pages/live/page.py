"""A live table's whole page: the room, and the parts around it that events do not carry."""

from typing import NamedTuple

from flask import render_template, request

from webapp.casino.live import hosting, seats, standings
from webapp.casino.live.playing import REACTIONS
from webapp.casino.live.state import LiveTable, Member, Stage
from webapp.casino.saved import settings_of
from webapp.engine.money import CHIP
from webapp.engine.tables import Table
from webapp.pages.live import words
from webapp.pages.live.scene import Scene
from webapp.pages.live.viewer import Viewer, viewer
from webapp.site import bets
from webapp.site.visit import this_visit

# Without scripts: the seconds between looks at a table that is waiting for others.
_REFRESH = 3


class Invitation(NamedTuple):
    code: str
    path: str
    address: str
    # Where a code is typed, as people would write that address.
    entrance: str


class Options(NamedTuple):
    """What the sheet shows."""

    table: Table
    clock: int
    has_sound: bool
    name: str
    can_leave: bool
    # For the host: each seat that can be freed, and its name.
    to_free: tuple[tuple[int, str], ...]


class Ending(NamedTuple):
    live: LiveTable
    me: Member | None
    verdict: str
    richest: list[Member]
    best: list[Member]
    cost_of_the_best: float | None


def draw(live: LiveTable) -> str:
    visit, scene = this_visit(), Scene(live)
    me = live.member_of(visit.player.id if visit.player else None)
    you, invitation = viewer(scene, me), _invitation(live.code)
    objection, only_watches = seats.objection_to_joining(live), "watch" in request.args and not me
    seconds = _seconds_until_refresh(scene, you, is_offered_a_seat=not (objection or only_watches))
    return render_template(
        "live/page.html",
        live=live,
        scene=scene,
        me=me,
        you=you,
        invitation=invitation,
        options=_options(scene, me, settings_of(visit).has_sound),
        ending=_ending(scene, me) if live.stage is Stage.OVER else None,
        objection=objection,
        only_watches=only_watches,
        refresh=seconds and f"{seconds}; url={invitation.path}{'?watch' * only_watches}",
        reactions=tuple(REACTIONS.items()),
        built=bets.built_bet() // CHIP or None,
        nickname=visit.get("nickname", ""),
        player=visit.player,
    )


def _invitation(code: str) -> Invitation:
    root, path = request.script_root, f"/live/{code}"
    address = request.url_root.removesuffix("/") + path
    return Invitation(code, root + path, address, f"{request.host}{root}/friends")


def _options(scene: Scene, me: Member | None, has_sound: bool) -> Options:
    live, is_host = scene.live, me is not None and me is scene.host
    to_free = [each for each in live.members if is_host and hosting.may_free(live, each)]
    return Options(
        live.game.table,
        live.clock,
        has_sound,
        name=me.name if me else "",
        can_leave=me is not None and not me.has_left,
        to_free=tuple([(member.seat, member.shown_name) for member in to_free]),
    )


def _ending(scene: Scene, me: Member | None) -> Ending:
    richest, best = standings.with_most_chips(scene.live), standings.with_best_play(scene.live)
    cost = standings.cost_of_play(best[0]) if best else None
    return Ending(scene.live, me, words.verdict(richest, me), richest, best, cost)


def _seconds_until_refresh(scene: Scene, you: Viewer, is_offered_a_seat: bool) -> int | None:
    """A page without scripts refreshes itself, but never over a field that is being filled in."""
    if you.seat is None and is_offered_a_seat:
        return None
    if you.offer and you.offer.form in ("bet", "moves"):
        return int(scene.seconds_left) + 1 if scene.live.deadline else None
    return _REFRESH + int(scene.seconds_to_wait)
