"""What a player's mistakes have been costing them lately."""

from dataclasses import dataclass

import msgspec
import sqlalchemy as sa

from webapp.casino.people.players import Player
from webapp.casino.review import mistakes
from webapp.casino.review.mistakes import Mistake
from webapp.casino.store.database import Transaction
from webapp.casino.store.schema import rounds
from webapp.engine.record import read_round
from webapp.moves.grades import Grade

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
    """The cost of the latest rounds. Advised moves count as if they had gone like the others."""
    if player is None or player.totals.unaided < ENOUGH_DECISIONS:
        return None
    before = max(player.tally.rounds - RECENT_ROUNDS, 0)
    recent = rounds.c.player_id == player.id, rounds.c.number > before
    rows = db.read(sa.select(rounds.c.record, rounds.c.grades).where(*recent)).all()
    boxes = decisions = 0
    # For each unaided decision: what it cost, per unit bet.
    unaided: list[float] = []
    for row in rows:
        grades = msgspec.convert(row.grades, list[Grade])
        boxes += len(read_round(row.record).part().boxes)
        decisions += len(grades)
        unaided += [
            each.is_mistake * each.cost / each.bet for each in grades if not each.was_advised
        ]
    if len(unaided) < ENOUGH_DECISIONS:
        return None
    habit = mistakes.costliest_habit(mistakes.costliest(db, player, before, mistakes.WEIGHED))
    return RecentPlay(len(rows), sum(unaided) / len(unaided) * decisions / boxes, habit)
