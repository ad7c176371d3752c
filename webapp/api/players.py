"""Players and the ranking."""

from typing import Any
from uuid import UUID

from webapp.api import schemas
from webapp.api.access import bearer_key, require_key
from webapp.api.routing import route
from webapp.casino.errors import NoSuchPlayer
from webapp.casino.people import keys, players, rankings
from webapp.casino.people.players import Player
from webapp.engine.errors import in_field
from webapp.site.context import db


@route("GET", "/player/{id}", errors=(404,))
def get_player(id: UUID | None) -> schemas.Player:
    """A player's public figures."""
    return schemas.Player(**_figures(_find(id)))


@route("PUT", "/player/{id}", errors=(403, 404, 409))
def rename_player(id: UUID | None, body: schemas.Rename) -> schemas.Player:
    """Rename an API player."""
    player = _find(id, lock=True)
    keys.check(player, bearer_key())
    require_key(player)
    with in_field("newName"):
        renamed = players.rename(db(), player, body.new_name)
    return schemas.Player(**_figures(renamed))


@route("GET", "/ranking")
def ranking(query: schemas.RankingQuery) -> list[schemas.RankedPlayer]:
    """Players by score, then wins, then name."""
    ranked = rankings.ranking(db(), query.kind or None, query.limit, query.offset)
    return [schemas.RankedPlayer(position=place, **_figures(player)) for place, player in ranked]


def _find(id: UUID | None, lock: bool = False) -> Player:
    player = players.find(db(), id, lock)
    if player is None:
        raise NoSuchPlayer("There is no player with this id.")
    return player


def _figures(player: Player) -> dict[str, Any]:
    tally = player.tally
    return {
        "player_id": player.id,
        "name": player.name,
        "kind": player.kind,
        "wins": tally.wins,
        "losses": tally.losses,
        "pushes": tally.pushes,
        "score": tally.score,
    }
