"""The live tables at which a player has a seat, for the pages that lead back to them."""

from flask import url_for

from webapp.casino.live import store
from webapp.casino.live.state import LiveTable, Member, Stage
from webapp.pages.live.finding import own_id
from webapp.pages.live.words import listed
from webapp.site.context import db
from webapp.site.navigation import NextStep

_MOST = 5


def ways_back() -> list[NextStep]:
    """The latest first."""
    player = own_id()
    return [
        NextStep(changed_at, *_words(live, member), url_for("live.show", code=live.code))
        for live, changed_at in (store.tables_of(db(), player, _MOST) if player else ())
        if (member := live.member_of(player)) and not member.has_left
    ]


def _words(live: LiveTable, member: Member) -> tuple[str, str]:
    others = [each for each in live.members if each is not member]
    company = f", with {listed(others)}" if others else ""
    stages = {Stage.WAITING: "A match that has not started", Stage.OVER: "A finished match"}
    game = stages.get(live.stage, f"Round {live.round_number} of {live.rounds}")
    return f"Back to table {live.code}", (game if live.is_match else "Free play") + company
