"""Players in order: by score and then wins, or by assured accuracy. Ties go by folded name."""

from collections.abc import Iterable
from threading import Lock
from typing import Any

import sqlalchemy as sa
from cachetools import TTLCache

from webapp.casino.people import names
from webapp.casino.people.players import COLUMNS, Kind, Player, from_row
from webapp.casino.store.database import Transaction
from webapp.casino.store.schema import players

_HAS_PLAYED = players.c.has_played == sa.true()
_BY_ACCURACY = sa.select(*COLUMNS).order_by(players.c.accuracy.desc(), players.c.folded_name)
_BY_SCORE = sa.select(*COLUMNS).order_by(
    players.c.score.desc(), players.c.wins.desc(), players.c.folded_name, players.c.kind
)
Ranked = list[tuple[int, Player]]

# Counting those with a higher score takes as long as there are of them. Where they are a crowd,
# a count that is half a minute old is as good, and serves everyone on that score.
CROWD = 5_000
_crowds: TTLCache[object, int] = TTLCache(maxsize=1_000, ttl=30)
_crowds_lock = Lock()


def leaderboard(db: Transaction, kind: Kind, limit: int, offset: int) -> Ranked:
    """The players who have finished a round."""
    return _page(db, _BY_SCORE.where(_HAS_PLAYED, players.c.kind == kind), limit, offset)


def most_accurate(db: Transaction, limit: int, offset: int) -> Ranked:
    return _page(db, _BY_ACCURACY.where(players.c.accuracy.is_not(None)), limit, offset)


def ranking(db: Transaction, kind: Kind | None, limit: int, offset: int) -> Ranked:
    """For the API, whose clients expect to find their own player from the first deal on."""
    listed = _BY_SCORE.where(_HAS_PLAYED | (players.c.kind == Kind.API))
    return _page(db, listed.where(players.c.kind == kind) if kind else listed, limit, offset)


def position(db: Transaction, player: Player) -> int:
    """The player's place on the leaderboard."""
    score, wins, tally = players.c.score, players.c.wins, player.tally
    rivals = [_HAS_PLAYED, players.c.kind == player.kind]
    key = (db.database, player.kind, tally.score)
    with _crowds_lock:
        higher = _crowds.get(key)
    if higher is None:
        higher = _count(db, [[*rivals, score > tally.score]])
        if higher >= CROWD:
            with _crowds_lock:
                _crowds[key] = higher
    level = [*rivals, score == tally.score]
    earlier_name = players.c.folded_name < names.fold(player.name)
    ties = [[*level, wins > tally.wins], [*level, wins == tally.wins, earlier_name]]
    return 1 + higher + _count(db, ties)


def accuracy_position(db: Transaction, player: Player) -> int:
    accuracy, mine = players.c.accuracy, player.totals.assured_accuracy
    ahead = ([accuracy > mine], [accuracy == mine, players.c.folded_name < names.fold(player.name)])
    return 1 + _count(db, ahead)


def _count(db: Transaction, groups: Iterable[list[sa.ColumnElement[bool]]]) -> int:
    """Count the players in these groups. Each is one run of an index, where OR would scan."""
    counts = (sa.select(sa.func.count()).where(*terms).scalar_subquery() for terms in groups)
    return int(sum(db.read(sa.select(*counts)).one()))


def _page(db: Transaction, query: sa.Select[Any], limit: int, offset: int) -> Ranked:
    rows = db.read(query.limit(limit).offset(offset))
    return list(enumerate(map(from_row, rows), start=offset + 1))
