"""The rounds that a player sits out.

They are in no history or statistic, but the fairness check and a shoe's report need them.
"""

from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from webapp.casino.people.players import Player
from webapp.casino.store.database import Transaction, now
from webapp.casino.store.schema import watched_rounds
from webapp.engine.record import write_round
from webapp.engine.round import Round

_row = watched_rounds.c


def add(db: Transaction, player: Player, round: Round, commitment: str) -> Player:
    """Store a finished round, and return the player with it counted."""
    totals = player.totals.after_watching(player.notes.bet)
    values = {
        "player_id": player.id,
        "number": totals.watched,
        "last_round": player.tally.rounds,
        "commitment": commitment,
        "record": write_round(round),
        "counted": player.notes.bet,
    }
    db.write(watched_rounds.insert(), values)
    return replace(player, totals=totals, sitting=player.sitting.resumed(now()))


def in_shoe(db: Transaction, player: Player, commitment: str) -> list[sa.Row[Any]]:
    """The rows of the rounds that the player sat out in this shoe, in order."""
    if not player.totals.watched:
        return []
    mine = watched_rounds.select().where(_row.player_id == player.id, _row.commitment == commitment)
    return list(db.read(mine.order_by(_row.number)))


def last_counted(
    db: Transaction, player: Player, open_shoe: str, played: int, watched: int
) -> sa.Row[Any] | None:
    """The last one with Hi-Lo, by the time that so many rounds were played and so many watched.

    It gives its `commitment`, and the `number` of the played round before it.
    """
    if not watched:
        return None
    counted = _row.player_id == player.id, _row.counted.is_not(None), _row.commitment != open_shoe
    by_then = _row.last_round <= played, _row.number <= watched
    query = sa.select(_row.last_round.label("number"), _row.commitment).where(*counted, *by_then)
    return db.read(query.order_by(_row.number.desc()).limit(1)).first()
