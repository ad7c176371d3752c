"""Mend two things that only version 1 stored, so that no other code need know of them."""

import hashlib
import time
import uuid

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

logins = sa.table(
    "logins",
    *map(sa.column, ("id", "expires_at")),
    sa.column("player_id", sa.Uuid),
    sa.column("data", sa.JSON),
)
COUNTS = ("wins", "losses", "pushes", "score", "step")
players = sa.table(
    "players",
    *map(sa.column, ("kind", "name", "folded_name", "likeness", "has_played", "created_at")),
    *map(sa.column, COUNTS),
    sa.column("id", sa.Uuid),
    sa.column("game", sa.JSON),
)
rounds = sa.table("rounds", *map(sa.column, ("player_id", "number", "commitment")))
shoes = sa.table("shoes", *map(sa.column, ("player_id", "step", "secret", "last_round")))


def upgrade() -> None:
    connection = op.get_bind()
    visitors = logins.c.player_id.is_(None), logins.c.expires_at > int(time.time())
    for login in connection.execute(logins.select().where(*visitors)).all():
        if "secret" in login.data:
            _seat_as_guest(login.id, login.data)
    unplaced = sa.select(shoes.c.player_id).where(shoes.c.last_round == 0).distinct()
    for player in connection.scalars(unplaced).all():
        _place_shoes(player)


def _seat_as_guest(login: str, data: dict[str, str]) -> None:
    """A visitor's login held the secret of their first shoe, whose commitment they have seen."""
    id, secret = uuid.uuid4(), data.pop("secret")
    name = f"Guest {id.hex[:10]}"
    game = {"rules": "6D S17 DAS LS", "secret": secret, "entropy": "", "order": [], "dealt": 0}
    names = {"name": name, "folded_name": name.lower(), "likeness": name.lower()}
    guest = {"id": id, "kind": "site", "has_played": False, "created_at": int(time.time())}
    op.get_bind().execute(
        players.insert(), guest | names | dict.fromkeys(COUNTS, 0) | {"game": game}
    )
    op.get_bind().execute(
        logins.update().where(logins.c.id == login), {"player_id": id, "data": data}
    )


def _place_shoes(player: object) -> None:
    """A shoe that version 1 retired while it ran beside version 2 has no place in the history."""
    connection = op.get_bind()
    lasts = sa.select(rounds.c.commitment, sa.func.max(rounds.c.number))
    lasts = lasts.where(rounds.c.player_id == player).group_by(rounds.c.commitment)
    last_round_of = {row[0]: row[1] for row in connection.execute(lasts)}
    theirs, last_round = shoes.c.player_id == player, 0
    for shoe in connection.execute(shoes.select().where(theirs).order_by(shoes.c.step)).all():
        commitment = hashlib.sha256(bytes.fromhex(shoe.secret)).hexdigest()
        last_round = shoe.last_round or last_round_of.get(commitment, last_round)
        if last_round != shoe.last_round:
            one = shoes.update().where(theirs, shoes.c.step == shoe.step)
            connection.execute(one, {"last_round": last_round})
