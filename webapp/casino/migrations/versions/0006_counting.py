"""Store a counter's bets, and their quizzes."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("rounds", sa.Column("counted", sa.JSON))
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "quizzes",
        sa.Column("player_id", sa.Uuid, owner, primary_key=True),
        sa.Column("state", sa.JSON, nullable=False),
    )
