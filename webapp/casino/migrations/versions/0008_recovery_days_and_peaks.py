"""Store recovery codes and when each attempt began, and index the chips after each round."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

DAY = 24 * 60 * 60

attempts = sa.table(
    "attempts", sa.column("challenge_id"), sa.column("began_at"), sa.column("state", sa.JSON)
)
challenges = sa.table("challenges", sa.column("id"), sa.column("created_at", sa.BigInteger))


def upgrade() -> None:
    op.add_column("players", sa.Column("recovery", sa.Text))
    op.add_column("attempts", sa.Column("began_at", sa.BigInteger))
    op.execute(attempts.update().values(began_at=_beginning()))
    op.create_index("rounds_with_chips", "rounds", ["player_id", "number", "chips", "was_refilled"])


def _beginning() -> sa.ScalarSelect[int]:
    """The last move is the best guess. A daily ten was begun on the UTC day of its deal."""
    last_move, dealt_at = attempts.c.state["saved_at"].as_integer(), challenges.c.created_at
    days_end = dealt_at - dealt_at % DAY + DAY - 1
    earlier = sa.case((last_move < days_end, last_move), else_=days_end)
    return sa.select(earlier).where(challenges.c.id == attempts.c.challenge_id).scalar_subquery()
