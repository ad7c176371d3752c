"""The live tables at which a player has a seat, for the pages that lead back to them."""

from typing import NamedTuple

from flask import url_for

from webapp.casino.live import store
from webapp.casino.live.state import LiveTable, Member, Stage
from webapp.casino.store.database import MINUTE, now
from webapp.engine.money import show
from webapp.pages.live.finding import own_id
from webapp.pages.live.words import listed
from webapp.site.context import db
from webapp.site.navigation import NextStep

_MOST_LOOKED_AT = 20
# For so long after a match, friends may still be there for a rematch.
_AFTER_A_MATCH = 60 * MINUTE


class WaysBack(NamedTuple):
    """Each has the latest first."""

    with_friends: list[NextStep]
    alone: list[NextStep]


def ways_back() -> WaysBack:
    player, found = own_id(), WaysBack([], [])
    for live, changed_at in store.tables_of(db(), player, _MOST_LOOKED_AT) if player else ():
        member = live.member_of(player)
        is_done = live.stage is Stage.OVER and (live.ladder or changed_at < now() - _AFTER_A_MATCH)
        if member and not member.has_left and not is_done:
            address = url_for("live.show", code=live.code)
            step = NextStep(changed_at, *_words(live, member), address, is_a_game=True)
            (found.alone if live.ladder else found.with_friends).append(step)
    return found


def _words(live: LiveTable, member: Member) -> tuple[str, str]:
    round = f"Round {live.round_number} of {live.rounds}"
    if live.ladder:
        chips = show(live.chips_of(member))
        return "Finish your match", f"{round} on step {live.ladder}, with {chips} chips"
    others = [each for each in live.members if each is not member]
    company = f", with {listed(others)}" if others else ""
    stages = {Stage.WAITING: "A match that has not started", Stage.OVER: "A finished match"}
    game = stages.get(live.stage, round) if live.is_match else "Free play"
    return f"Back to table {live.code}", game + company
