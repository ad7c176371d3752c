"""Record refills, each shoe's place in the history, and logins that have ended."""

import hashlib

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

rounds = sa.table(
    "rounds",
    *map(sa.column, ("player_id", "number", "commitment", "chips", "was_refilled")),
    sa.column("record", sa.JSON),
)
shoes = sa.table("shoes", *map(sa.column, ("player_id", "step", "secret", "last_round")))


def upgrade() -> None:
    for table, flag in (("logins", "has_ended"), ("rounds", "was_refilled")):
        op.add_column(table, sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("shoes", sa.Column("last_round", sa.Integer, nullable=False, server_default="0"))
    # A round's record held the chips before any refill, and its row held those after.
    before_refill = sa.cast(rounds.c.record["chips"].as_string(), sa.BigInteger)
    op.execute(rounds.update().where(rounds.c.chips != before_refill).values(was_refilled=True))
    for player in op.get_bind().scalars(sa.select(shoes.c.player_id).distinct()).all():
        _place_shoes(player)
    op.create_index("shoes_by_round", "shoes", ["player_id", "last_round", "step"])


def _place_shoes(player: object) -> None:
    connection = op.get_bind()
    lasts = sa.select(rounds.c.commitment, sa.func.max(rounds.c.number))
    lasts = lasts.where(rounds.c.player_id == player).group_by(rounds.c.commitment)
    last_round_of = {row[0]: row[1] for row in connection.execute(lasts)}
    theirs = shoes.c.player_id == player
    places, last_round = [], 0
    for shoe in connection.execute(shoes.select().where(theirs).order_by(shoes.c.step)).all():
        commitment = hashlib.sha256(bytes.fromhex(shoe.secret)).hexdigest()
        last_round = last_round_of.get(commitment, last_round)
        places.append({"shoe": shoe.step, "last_round": last_round})
    connection.execute(shoes.update().where(theirs, shoes.c.step == sa.bindparam("shoe")), places)
