"""Store each player's latest rehearsal."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "rehearsals",
        sa.Column("player_id", sa.Uuid, owner, primary_key=True),
        sa.Column("state", sa.JSON, nullable=False),
    )
