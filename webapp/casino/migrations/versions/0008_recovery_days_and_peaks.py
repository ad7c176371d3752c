"""Store recovery codes and when each attempt began, and index the chips after each round."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

attempts = sa.table("attempts", sa.column("began_at"), sa.column("state", sa.JSON))


def upgrade() -> None:
    op.add_column("players", sa.Column("recovery", sa.Text))
    op.add_column("attempts", sa.Column("began_at", sa.BigInteger))
    # The last move is the nearest to its beginning that is known.
    op.execute(attempts.update().values(began_at=attempts.c.state["saved_at"].as_integer()))
    op.create_index("rounds_with_chips", "rounds", ["player_id", "number", "chips", "was_refilled"])
