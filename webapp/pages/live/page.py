"""A live table's whole page: the room, and the parts around it that events do not carry."""

import math
from contextlib import suppress
from typing import NamedTuple

from flask import render_template, request

from webapp.analysis.matches.last_bet import Bettor
from webapp.analysis.matches.rivals import LADDER, RIVALS, Rival
from webapp.casino.errors import TooMany
from webapp.casino.live import rivalry, running, seats, standings
from webapp.casino.live.playing import REACTIONS
from webapp.casino.live.state import LiveTable, Member, Stage
from webapp.casino.saved import settings_of
from webapp.engine.money import CHIP
from webapp.engine.side_bets import SideBet
from webapp.engine.tables import Table
from webapp.pages.live import words
from webapp.pages.live.finding import own_id
from webapp.pages.live.scene import Scene
from webapp.pages.live.viewer import Viewer, viewer
from webapp.pages.matches.explanation import Explanation, explain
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
    # Its name, for a player who is not the host.
    other_host: str
    # For the host: each seat that can be freed, its name, and whether it is a rival's.
    to_free: tuple[tuple[int, str, bool], ...]
    # The rivals who are seated, and the one that the host can add.
    rivals: tuple[Rival, ...]
    next_rival: str
    # Its step, for a match alone.
    ladder: int
    # Whether this seat may make side bets, and the one that it has chosen.
    has_side_bets: bool
    side: SideBet | None


class Ending(NamedTuple):
    live: LiveTable
    me: Member | None
    verdict: str
    richest: list[Member]
    best: list[Member]
    cost_of_the_best: float | None
    place: int | None
    last_bet: Explanation | None

    @property
    def is_the_top(self) -> bool:
        return self.live.ladder == len(LADDER)


def draw(live: LiveTable) -> str:
    visit, scene = this_visit(), Scene(live)
    me = live.member_of(own_id())
    you, invitation = viewer(scene, me), _invitation(live.code)
    objection, only_watches = seats.objection_to_joining(live), "watch" in request.args and not me
    seconds = _seconds_until_refresh(scene, you, is_offered_a_seat=not (objection or only_watches))
    built = bets.built_bet() // CHIP
    query = ""
    if only_watches:
        query = "?watch"
    elif built and you.offer:
        query = f"?chips={built}"
    return render_template(
        "live/page.html",
        live=live,
        scene=scene,
        me=me,
        you=you,
        invitation=invitation,
        options=_options(scene, me, settings_of(visit).has_sound),
        ending=_ending(scene, me) if live.stage is Stage.OVER else None,
        advice=_advice(scene, me),
        objection=objection,
        only_watches=only_watches,
        refresh=seconds and f"{seconds}; url={invitation.path}{query}",
        pace=settings_of(visit).pace if live.ladder else "",
        reactions=tuple(REACTIONS.items()),
        built=built or None,
        nickname=visit.get("nickname", ""),
        player=visit.player,
    )


def _invitation(code: str) -> Invitation:
    root, path = request.script_root, f"/live/{code}"
    address = request.url_root.removesuffix("/") + path
    return Invitation(code, root + path, address, f"{request.host}{root}/friends")


def _options(scene: Scene, me: Member | None, has_sound: bool) -> Options:
    live, is_host = scene.live, me is not None and me is scene.host
    to_free = [each for each in live.members if is_host and running.may_free(live, each)]
    other_host = scene.host if me and not (is_host or me.has_left) else None
    return Options(
        live.game.table,
        live.clock,
        has_sound,
        name=me.name if me else "",
        can_leave=bool(me and not me.has_left and not (live.ladder and live.stage is Stage.OVER)),
        other_host=other_host.shown_name if other_host else "",
        to_free=tuple([(each.seat, each.shown_name, bool(each.rival)) for each in to_free]),
        rivals=tuple([RIVALS[member.rival] for member in live.members if member.rival]),
        next_rival=found[1] if is_host and (found := running.next_rival(live)) else "",
        ladder=live.ladder,
        has_side_bets=me is not None and not live.is_match,
        side=me.offered_side.bet if me and me.offered_side else None,
    )


def _ending(scene: Scene, me: Member | None) -> Ending:
    richest, best = standings.with_most_chips(scene.live), standings.with_best_play(scene.live)
    cost = standings.cost_of_play(best[0]) if best else None
    place = next((each.place for each in scene.standings if each.member is me), None)
    last_bet = _explained(scene.live, scene.live.last_bets, me)
    return Ending(scene.live, me, words.verdict(richest, me), richest, best, cost, place, last_bet)


def _advice(scene: Scene, me: Member | None) -> Explanation | None:
    return _explained(scene.live, rivalry.bettors(scene.live), me) if scene.may_ask else None


def _explained(
    live: LiveTable, bettors: tuple[Bettor, ...], me: Member | None
) -> Explanation | None:
    """Explain their last bet, unless a limit forbids the work: the table must open anyway."""
    if me and me.position is not None:
        with suppress(TooMany):
            return explain(live.game.table, bettors, me.seat)
    return None


def _seconds_until_refresh(scene: Scene, you: Viewer, is_offered_a_seat: bool) -> int | None:
    """When a page without scripts reloads, if ever. It spares a field that is being filled in."""
    if (you.seat is None and is_offered_a_seat) or (you.seat is not None and scene.live.ladder):
        return None
    if you.offer and you.offer.form in ("bet", "moves"):
        # Where the clock has not started, another's bet may start it at any moment.
        half_the_clock = math.ceil(scene.live.clock / 2)
        return int(scene.seconds_left) + 1 if scene.live.deadline else half_the_clock
    return _REFRESH + int(scene.seconds_to_wait)
