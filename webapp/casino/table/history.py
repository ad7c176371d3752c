"""A player's finished rounds. They are numbered from 1, so any page is one run of the index."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from webapp.casino.people.players import Player
from webapp.casino.review.peaks import CHIPS_BEFORE_REFILL, turning_points
from webapp.casino.store.database import Database, Transaction
from webapp.casino.store.schema import rounds
from webapp.engine.money import STARTING_CHIPS
from webapp.engine.record import read_round
from webapp.engine.round import Round
from webapp.engine.view import RoundView, view_round

_BATCH = 200


@dataclass(frozen=True)
class PastRound:
    number: int
    # As the player saw it, and as it was recorded, with every card that was drawn.
    round: RoundView
    recorded: Round
    chips: int
    was_refilled: bool
    commitment: str
    finished_at: datetime


def between(db: Transaction, player: Player, first: int, last: int) -> list[PastRound]:
    mine = rounds.select().where(rounds.c.player_id == player.id)
    rows = db.read(mine.where(rounds.c.number.between(first, last)).order_by(rounds.c.number))
    return [_from_row(row) for row in rows]


def _from_row(row: sa.Row[Any]) -> PastRound:
    round = read_round(row.record)
    return PastRound(
        row.number,
        view_round(round),
        round,
        row.chips,
        row.was_refilled,
        row.commitment,
        datetime.fromtimestamp(row.finished_at, UTC),
    )


def newest_first(database: Database, player: Player) -> Iterator[list[PastRound]]:
    """Every round, in batches. No connection is held between them: a download may be slow."""
    for last in range(player.tally.rounds, 0, -_BATCH):
        with database.transaction() as db:
            batch = between(db, player, last - _BATCH + 1, last)
        yield batch[::-1]


def bankroll(db: Transaction, player: Player) -> list[tuple[int, int]]:
    """The chips at the history's turning points, from round 0. A refill has two points."""
    drawn = rounds.c.player_id == player.id, rounds.c.number.in_(turning_points(db, player, 0))
    query = sa.select(rounds.c.number, CHIPS_BEFORE_REFILL.label("left"), rounds.c.chips)
    rows = db.read(query.where(*drawn).order_by(rounds.c.number))
    points = [(row.number, chips) for row in rows for chips in sorted({row.left, row.chips})]
    return [(0, STARTING_CHIPS), *points]
