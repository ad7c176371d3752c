"""Store each player's progress through the course."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "courses",
        sa.Column("player_id", sa.Uuid, owner, primary_key=True),
        sa.Column("state", sa.JSON, nullable=False),
    )
