"""Store how each name looks, rank accuracy by its lower bound, and date finished API games."""

from collections import Counter

import sqlalchemy as sa
from alembic import op

from webapp.casino.people.names import likeness
from webapp.casino.people.progress import lower_bound

revision = "0003"
down_revision = "0002"

players = sa.table(
    "players",
    *map(sa.column, ("id", "kind", "name", "likeness", "twin", "accuracy", "created_at")),
    sa.column("study", sa.JSON),
)
games = sa.table("games", *map(sa.column, ("is_open", "created_at", "finished_at")))


def upgrade() -> None:
    by_code_point = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
    op.add_column("players", sa.Column("likeness", by_code_point))
    op.add_column("players", sa.Column("twin", sa.Integer, nullable=False, server_default="0"))
    _update_players(_likenesses())
    op.create_index("players_by_likeness", "players", ["kind", "likeness", "twin"], unique=True)
    _update_players(_accuracies())

    op.add_column("games", sa.Column("finished_at", sa.BigInteger))
    finished = games.update().where(games.c.is_open == sa.false())
    op.execute(finished.values(finished_at=games.c.created_at))
    op.create_index("ix_games_finished_at", "games", ["finished_at"])


def _likenesses() -> list[dict[str, object]]:
    """Everyone keeps their name. Of those that look the same, the oldest is twin 0."""
    names = sa.select(players.c.id, players.c.kind, players.c.name)
    twins: Counter[tuple[str, str]] = Counter()
    changes = []
    for id, kind, name in op.get_bind().execute(names.order_by(players.c.created_at)):
        look = likeness(name)
        changes.append({"player": id, "likeness": look, "twin": twins[kind, look]})
        twins[kind, look] += 1
    return changes


def _accuracies() -> list[dict[str, object]]:
    ranked = sa.select(players.c.id, players.c.study).where(players.c.accuracy.is_not(None))
    totals = {id: study["totals"] for id, study in op.get_bind().execute(ranked)}
    return [
        {"player": id, "accuracy": lower_bound(sums["unaided_mistakes"], sums["unaided"])}
        for id, sums in totals.items()
    ]


def _update_players(changes: list[dict[str, object]]) -> None:
    if changes:
        one = players.update().where(players.c.id == sa.bindparam("player"))
        op.get_bind().execute(one, changes)
