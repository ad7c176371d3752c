"""Store each player's finished matches, and the bests that their history tells of."""

from collections.abc import Iterable
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

_REFILL = 100_000
_ROUNDS_AT_ONCE = 5_000
_players = sa.table("players", sa.column("id"), sa.column("bests", sa.JSON))
_rounds = sa.table(
    "rounds",
    *map(sa.column, ("player_id", "number", "net", "chips", "was_refilled")),
    sa.column("totals", sa.JSON),
)


def upgrade() -> None:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "match_records",
        sa.Column("player_id", sa.Uuid, owner, primary_key=True),
        sa.Column("step", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("won", sa.Integer, nullable=False),
    )
    op.add_column("players", sa.Column("bests", sa.JSON))
    db = op.get_bind()
    for id in db.execute(sa.select(_rounds.c.player_id).distinct()).scalars().all():
        db.execute(
            _players.update().where(_players.c.id == id), {"bests": _bests(_history(db, id))}
        )


def _history(db: sa.Connection, player: object) -> Iterable[sa.Row[Any]]:
    theirs = _rounds.select().where(_rounds.c.player_id == player).order_by(_rounds.c.number)
    last = 0
    while rows := db.execute(theirs.where(_rounds.c.number > last).limit(_ROUNDS_AT_ONCE)).all():
        yield from rows
        last = rows[-1].number


def _bests(history: Iterable[sa.Row[Any]]) -> dict[str, int]:
    """Each round has the running totals, so its own decisions are the difference from the last."""
    chips = win = longest = run = mistakes = unaided = 0
    for row in history:
        chips, win = max(chips, row.chips - _REFILL * row.was_refilled), max(win, row.net)
        run = (run + row.totals["unaided"] - unaided) * (row.totals["mistakes"] == mistakes)
        longest, mistakes, unaided = (
            max(longest, run),
            row.totals["mistakes"],
            row.totals["unaided"],
        )
    return {"chips": chips, "win": win, "run": longest, "current_run": run}
