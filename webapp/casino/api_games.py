"""Games played through the API. Each has a fresh shoe and no bankroll.

Whatever changes a game holds its player's lock, so racing moves apply one after another.
"""

import uuid
from dataclasses import dataclass, replace

import sqlalchemy as sa

from webapp.casino.errors import NoSuchGame, OutOfDate
from webapp.casino.people import players
from webapp.casino.people.players import Player
from webapp.casino.store.database import Transaction, now
from webapp.casino.store.schema import games
from webapp.engine.record import read_round, write_round
from webapp.engine.round import Move, Round
from webapp.engine.settlement import forfeit
from webapp.moves.played import make_move

MOST_UNFINISHED = 20


@dataclass(frozen=True)
class ApiGame:
    id: uuid.UUID
    player_id: uuid.UUID
    round: Round


_FIND = games.select().where(games.c.id == sa.bindparam("game"))
_SAVE = games.update().where(games.c.id == sa.bindparam("game"))
_OVERFLOW = (
    games.select()
    .where(games.c.player_id == sa.bindparam("player"), games.c.is_open == sa.true())
    .order_by(games.c.number.desc())
    .offset(MOST_UNFINISHED)
)


def find(db: Transaction, id: uuid.UUID | None) -> ApiGame:
    row = db.read(_FIND, {"game": id}).first()
    if row is None:
        raise NoSuchGame("There is no game with this id.")
    return ApiGame(row.id, row.player_id, read_round(row.round))


def lock(db: Transaction, id: uuid.UUID | None) -> tuple[Player, ApiGame]:
    player = players.find(db, find(db, id).player_id, lock=True)
    game = find(db, id)
    assert player, "a game does not outlive its player"
    return player, game


def start(db: Transaction, player: Player, round: Round) -> ApiGame:
    game, player = ApiGame(uuid.uuid4(), player.id, round), replace(player, step=player.step + 1)
    identity = {"id": game.id, "player_id": player.id, "number": player.step, "created_at": now()}
    db.write(games.insert(), identity | _columns(round))
    player = player.after(round)
    for row in db.read(_OVERFLOW, {"player": player.id}).all():
        lost = forfeit(read_round(row.round))
        db.write(_SAVE, {"game": row.id} | _columns(lost))
        player = player.after(lost)
    players.save(db, player)
    return game


def move(db: Transaction, player: Player, game: ApiGame, move: Move, step: int | None) -> ApiGame:
    current = len(game.round.seat.moves)
    if step not in (None, current):
        raise OutOfDate(f"The game is at step {current}, not {step}.")
    round = make_move(game.round, move).round
    db.write(_SAVE, {"game": game.id} | _columns(round))
    if round.is_over:
        players.save(db, player.after(round))
    return replace(game, round=round)


def delete(db: Transaction, player: Player, game: ApiGame) -> None:
    if not game.round.is_over:
        players.save(db, player.after(forfeit(game.round)))
    db.write(games.delete().where(games.c.id == game.id))


def _columns(round: Round) -> dict[str, object]:
    finished_at = now() if round.is_over else None
    return {"round": write_round(round), "is_open": not round.is_over, "finished_at": finished_at}
