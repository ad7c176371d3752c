"""Store the rounds that a player sits out. An older server would also misread side bets."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "watched_rounds",
        sa.Column("player_id", sa.Uuid, owner, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("last_round", sa.Integer, nullable=False),
        sa.Column("commitment", sa.Text, nullable=False),
        sa.Column("record", sa.JSON, nullable=False),
        sa.Column("counted", sa.JSON),
    )
    op.create_index("watched_rounds_by_shoe", "watched_rounds", ["player_id", "commitment"])
