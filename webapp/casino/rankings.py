"""Players in order: by score and then wins, or by accuracy. Ties go by folded name."""

from collections.abc import Iterable
from typing import Any

import sqlalchemy as sa

from webapp.casino import names
from webapp.casino.database import Transaction
from webapp.casino.players import COLUMNS, Kind, Player, from_row
from webapp.casino.schema import players

_HAS_PLAYED = players.c.has_played == sa.true()
_BY_ACCURACY = sa.select(*COLUMNS).order_by(players.c.accuracy.desc(), players.c.folded_name)
_BY_SCORE = sa.select(*COLUMNS).order_by(
    players.c.score.desc(), players.c.wins.desc(), players.c.folded_name, players.c.kind
)
Ranked = list[tuple[int, Player]]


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
    ahead = (
        [score > tally.score],
        [score == tally.score, wins > tally.wins],
        [score == tally.score, wins == tally.wins, players.c.folded_name < names.fold(player.name)],
    )
    return 1 + _count(db, ([_HAS_PLAYED, players.c.kind == player.kind, *terms] for terms in ahead))


def accuracy_position(db: Transaction, player: Player) -> int:
    accuracy, mine = players.c.accuracy, player.study.totals.ranked_accuracy
    ahead = ([accuracy > mine], [accuracy == mine, players.c.folded_name < names.fold(player.name)])
    return 1 + _count(db, ahead)


def _count(db: Transaction, groups: Iterable[list[sa.ColumnElement[bool]]]) -> int:
    """Each group is one run of an index. Joined by OR, they would be a scan of the table."""
    counts = (sa.select(sa.func.count()).where(*terms).scalar_subquery() for terms in groups)
    return int(sum(db.read(sa.select(*counts)).one()))


def _page(db: Transaction, query: sa.Select[Any], limit: int, offset: int) -> Ranked:
    rows = db.read(query.limit(limit).offset(offset))
    return list(enumerate(map(from_row, rows), start=offset + 1))
