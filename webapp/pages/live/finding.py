"""From a code to its table as it is now. The code is the only key, so guessing is limited."""

import uuid

from flask import g

from webapp.casino.errors import NoSuchTable
from webapp.casino.live import store
from webapp.casino.live.codes import read_code
from webapp.casino.live.state import LiveTable
from webapp.casino.store import limits
from webapp.engine.errors import BadInput
from webapp.site.context import db, stacked_cards
from webapp.site.limits import check, spend_for_good
from webapp.site.visit import visit


def own_id() -> uuid.UUID | None:
    return visit.player.id if visit.player else None


def find_table(typed: str) -> LiveTable:
    """The table with this code, with any deadline applied. A wrong code counts against a limit.

    Past the limit a right code is refused too, or a guess would still be answered. Those who have
    a seat are let through, so one guesser cannot stop a whole class's games.
    """
    try:
        live = store.find(db(), read_code(typed))
    except BadInput as refusal:
        raise NoSuchTable(str(refusal)) from None
    if live is None:
        # A refused post looks for the table a second time, to show it.
        if "has_guessed" not in g:
            g.has_guessed = True
            spend_for_good(limits.WRONG_CODES)
        raise NoSuchTable
    if live.member_of(own_id()) is None:
        check(limits.WRONG_CODES)
    return store.catch_up(db(), live, stacked_cards())
