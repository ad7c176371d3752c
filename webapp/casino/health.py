"""Whether the database would take a move."""

import secrets
import uuid

from webapp.casino.people import players
from webapp.casino.people.players import Kind, Player
from webapp.casino.store.database import Transaction
from webapp.casino.store.schema import rounds

# Too large and too random for a database with no room left to tuck it into a gap.
_BALLAST = secrets.token_hex(2500)


def try_writing(db: Transaction) -> None:
    """Write a player and a round, delete them, and commit. It raises if any of that is refused."""
    id = uuid.uuid4()
    player = Player(id, Kind.API, id.hex)
    players.add(db, player)
    players.save(db, player)
    blank = dict.fromkeys(("number", "net", "chips", "grades", "totals", "finished_at"), 0)
    db.write(rounds.insert(), blank | {"player_id": id, "commitment": "", "record": _BALLAST})
    players.delete(db, id)
    db.commit()
