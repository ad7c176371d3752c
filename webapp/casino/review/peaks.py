"""Which rounds to draw in a picture of a long history, so that it shows every peak and trough."""

import math

import sqlalchemy as sa

from webapp.casino.people.players import Player
from webapp.casino.store.database import Transaction
from webapp.casino.store.schema import rounds
from webapp.engine.money import REFILL

# The rounds are cut into so many parts at most, and each part gives two of them.
_PARTS = 75

CHIPS_BEFORE_REFILL = rounds.c.chips - sa.case((rounds.c.was_refilled, REFILL), else_=0)


def turning_points(db: Transaction, player: Player, before: int) -> list[int]:
    """The numbers of the rounds after this one with the most and the fewest chips in each part."""
    last = player.tally.rounds
    size = math.ceil((last - before) / _PARTS)
    if size <= 2:
        return list(range(before + 1, last + 1))
    place = rounds.c.number - (before + 1)
    # Each round's place within its part rides along in the remainder, so that one scan finds both.
    ranked = CHIPS_BEFORE_REFILL * size + place % size
    part = (place // size).label("part")
    theirs = rounds.c.player_id == player.id, rounds.c.number.between(before + 1, last)
    ends = sa.func.min(ranked).label("low"), sa.func.max(ranked).label("high")
    rows = db.read(sa.select(part, *ends).where(*theirs).group_by(part))
    places = {row.part * size + end % size for row in rows for end in (row.low, row.high)}
    return sorted({last, *(before + 1 + each for each in places)})
