"""Store which ranks a retired shoe's decks lack. An older server would also misread other games."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    for table in ("shoes", "live_shoes"):
        op.add_column(table, sa.Column("lacks", sa.Text, nullable=False, server_default=""))
