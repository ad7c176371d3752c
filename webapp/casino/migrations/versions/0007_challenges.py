"""Store challenges, each player's attempt at them, and the table at which a hand was missed."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("topics", sa.Column("rules", sa.Text))
    op.create_table(
        "challenges",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("deals", sa.JSON, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("expires_at", sa.BigInteger, index=True),
    )
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    challenge = sa.ForeignKey("challenges.id", ondelete="CASCADE")
    op.create_table(
        "attempts",
        sa.Column("player_id", sa.Uuid, owner, primary_key=True),
        sa.Column("challenge_id", sa.Text, challenge, primary_key=True),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("cost", sa.BigInteger),
        sa.Column("missed", sa.Integer),
    )
    op.create_index("attempts_by_challenge", "attempts", ["challenge_id", "missed", "cost"])
