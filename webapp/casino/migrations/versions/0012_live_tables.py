"""Store live tables, with who has sat at them, who is watching, and their retired shoes."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def _table_id(**options: Any) -> sa.Column[Any]:
    table = sa.ForeignKey("live_tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, table, nullable=False, **options)


def upgrade() -> None:
    op.create_table(
        "live_tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("changed_at", sa.BigInteger, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False, index=True),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("game", sa.JSON, nullable=False),
        sa.Column("round", sa.JSON),
    )
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "live_members",
        sa.Column("player_id", sa.Uuid, owner, primary_key=True),
        _table_id(primary_key=True, index=True),
    )
    op.create_table(
        "live_passes",
        sa.Column("id", sa.Uuid, primary_key=True),
        _table_id(index=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "live_shoes",
        _table_id(primary_key=True),
        sa.Column("commitment", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("decks", sa.Integer, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("entropy", sa.Text, nullable=False),
        sa.Column("cards", sa.Text, nullable=False),
        sa.Column("reshuffled", sa.Integer),
        sa.Column("retired_at", sa.BigInteger, nullable=False),
    )
