"""What a player's mistakes have been costing them lately."""

from dataclasses import dataclass

import msgspec
import sqlalchemy as sa

from webapp.analysis.grading import Decision
from webapp.casino.people.players import Player
from webapp.casino.review import mistakes
from webapp.casino.review.mistakes import Mistake
from webapp.casino.store.database import Transaction
from webapp.casino.store.schema import rounds
from webapp.engine.record import read_round

RECENT_ROUNDS = 300
# Fewer unaided decisions than this say too little.
ENOUGH_DECISIONS = 100


@dataclass(frozen=True)
class RecentPlay:
    rounds: int
    # As a share of each bet.
    cost: float
    costliest_habit: list[Mistake]


def recent_play(db: Transaction, player: Player | None) -> RecentPlay | None:
    """Moves that were made on advice count as if they had gone like the unaided ones."""
    if player is None or player.totals.unaided < ENOUGH_DECISIONS:
        return None
    before = max(player.tally.rounds - RECENT_ROUNDS, 0)
    recent = rounds.c.player_id == player.id, rounds.c.number > before
    rows = db.read(sa.select(rounds.c.record, rounds.c.decisions).where(*recent)).all()
    boxes, made, unaided = 0, 0, []
    for row in rows:
        own = read_round(row.record).own_boxes
        decisions = msgspec.convert(row.decisions, list[Decision])
        boxes, made = boxes + len(own), made + len(decisions)
        unaided += [
            each.is_mistake * each.cost / own[0].bet for each in decisions if not each.was_advised
        ]
    if len(unaided) < ENOUGH_DECISIONS:
        return None
    habit = mistakes.costliest_habit(mistakes.costliest(db, player, before, mistakes.WEIGHED))
    return RecentPlay(len(rows), sum(unaided) / len(unaided) * made / boxes, habit)
