"""Players in order: by score, then wins, then folded name."""

import sqlalchemy as sa

from webapp.casino import names
from webapp.casino.database import Transaction
from webapp.casino.players import COLUMNS, Kind, Player, from_row
from webapp.casino.schema import players

_HAS_PLAYED = players.c.has_played == sa.true()
_IN_ORDER = sa.select(*COLUMNS).order_by(
    players.c.score.desc(), players.c.wins.desc(), players.c.folded_name, players.c.kind
)
Ranked = list[tuple[int, Player]]


def leaderboard(db: Transaction, kind: Kind, limit: int, offset: int) -> Ranked:
    """The players who have finished a round."""
    return _page(db, _HAS_PLAYED & (players.c.kind == kind), limit, offset)


def ranking(db: Transaction, kind: Kind | None, limit: int, offset: int) -> Ranked:
    """For the API, whose clients expect to find their own player from the first deal on."""
    listed = _HAS_PLAYED | (players.c.kind == Kind.API)
    return _page(db, listed & (players.c.kind == kind) if kind else listed, limit, offset)


def position(db: Transaction, player: Player) -> int:
    """The player's place on the leaderboard. Each of the three counts is one run of an index."""
    score, wins, tally = players.c.score, players.c.wins, player.tally
    ahead = (
        [score > tally.score],
        [score == tally.score, wins > tally.wins],
        [score == tally.score, wins == tally.wins, players.c.folded_name < names.fold(player.name)],
    )
    rivals = sa.select(sa.func.count()).where(_HAS_PLAYED, players.c.kind == player.kind)
    counts = sa.select(*(rivals.where(*terms).scalar_subquery() for terms in ahead))
    return 1 + int(sum(db.read(counts).one()))


def _page(db: Transaction, listed: sa.ColumnElement[bool], limit: int, offset: int) -> Ranked:
    rows = db.read(_IN_ORDER.where(listed).limit(limit).offset(offset))
    return list(enumerate(map(from_row, rows), start=offset + 1))
