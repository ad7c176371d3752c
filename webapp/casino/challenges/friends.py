"""Challenges for friends. Whoever has the link may play, and then sees how the others did."""

from dataclasses import dataclass, replace

import sqlalchemy as sa

from webapp.casino import activities
from webapp.casino.challenges import attempts, challenge
from webapp.casino.challenges.attempts import Attempt
from webapp.casino.challenges.challenge import Challenge
from webapp.casino.errors import Forbidden
from webapp.casino.people import names, players
from webapp.casino.people.players import Player
from webapp.casino.saved import SavedGame
from webapp.casino.store import schema
from webapp.casino.store.database import Transaction
from webapp.engine.errors import IllegalMove, in_field
from webapp.engine.round import Move
from webapp.moves.prepared import Prepared

MOST_PLAYERS = 200

_tries, _tens, _moves = schema.attempts, schema.challenges, schema.activities
_WITH_MOVES = _tries.join(
    _moves,
    (_moves.c.player_id == _tries.c.player_id)
    & (_moves.c.kind == Attempt.KIND)
    & (_moves.c.key == _tries.c.challenge_id),
)


@dataclass(frozen=True)
class Entrant:
    name: str
    attempt: Attempt
    is_me: bool


@dataclass(frozen=True)
class Parting:
    """Where another's play of a hand first left the player's: at which of their moves, and how."""

    turn: int
    move: Move


@dataclass(frozen=True)
class Listed:
    challenge: Challenge
    attempt: Attempt
    finishers: int


def make(saved: SavedGame, id: str, prepared: Prepared) -> None:
    """Deal a new challenge. Making one with the same id again changes nothing."""
    new = challenge.dealt(id, prepared, challenge.DAYS_UNPLAYED)
    player = saved.lock()
    challenge.add(saved.db, new)
    attempts.join(saved.db, player, new)


def begin(saved: SavedGame, ten: Challenge, nickname: str) -> None:
    with in_field("name"):
        nickname = nickname.strip() and names.read_name(nickname)
    player = saved.lock()
    challenge.renew(saved.db, ten)
    entries = sa.select(sa.func.count()).where(_tries.c.challenge_id == ten.id)
    if attempts.join(saved.db, player, ten) and saved.db.read(entries).scalar_one() > MOST_PLAYERS:
        raise IllegalMove(
            f"This challenge is full, with {MOST_PLAYERS} players. Ask for a new one."
        )
    attempts.begin(saved.db, player, ten, nickname)


def forfeit(saved: SavedGame, ten: Challenge) -> None:
    """Let its maker see the scores, in exchange for their try."""
    player = saved.lock()
    attempt = attempts.load(saved.db, player, ten)
    if attempt.moves:
        raise IllegalMove("You have begun this challenge. Finish it, and you see every score.")
    # Only its maker has an attempt before beginning.
    if not attempt.step:
        raise Forbidden("Only the maker of a challenge can see its scores without playing.")
    activities.put(saved.db, player, replace(attempt, is_forfeited=True))


def entrants(db: Transaction, ten: Challenge, me: Player | None) -> list[Entrant]:
    """Those who have begun. The least cost comes first, and those still playing last."""
    people = schema.players
    everyone = _WITH_MOVES.join(people, people.c.id == _tries.c.player_id)
    query = sa.select(_moves, people.c.name).select_from(everyone)
    query = query.where(_tries.c.challenge_id == ten.id, players.IS_PRESENT)
    rows = db.read(query.order_by(_tries.c.cost.nulls_last(), people.c.folded_name))
    return [
        Entrant(attempt.nickname or row.name, attempt, me is not None and row.player_id == me.id)
        for row in rows
        if (attempt := activities.from_row(row, Attempt)).moves
    ]


def partings(mine: Attempt, others: list[Entrant], hand: int) -> dict[Parting, list[str]]:
    """Who played this hand differently. Up to that move, they saw the very same cards."""
    found: dict[Parting, list[str]] = {}
    for other in [other for other in others if other.attempt.score]:
        pairs = enumerate(zip(mine.moves[hand], other.attempt.moves[hand], strict=False))
        differences = (Parting(turn, theirs) for turn, (my, theirs) in pairs if my is not theirs)
        if first := next(differences, None):
            found.setdefault(first, []).append(other.name)
    return found


def latest(db: Transaction, player: Player | None, most: int, offset: int = 0) -> list[Listed]:
    """The newest of those that the player has made or begun."""
    if player is None:
        return []
    anyones = _tries.alias()
    finished = sa.select(sa.func.count(anyones.c.cost)).where(anyones.c.challenge_id == _tens.c.id)
    query = sa.select(_tens, _moves, finished.scalar_subquery().label("finishers"))
    query = query.select_from(_WITH_MOVES.join(_tens, _tens.c.id == _tries.c.challenge_id))
    mine = _tries.c.player_id == player.id, _tens.c.expires_at.is_not(None), challenge.is_live()
    newest = query.where(*mine).order_by(_tens.c.created_at.desc(), _tens.c.id)
    rows = db.read(newest.limit(most).offset(offset))
    return [
        Listed(challenge.from_row(row), activities.from_row(row, Attempt), row.finishers)
        for row in rows
    ]


def last_nickname(db: Transaction, player: Player | None) -> str:
    begun = (each.attempt for each in latest(db, player, most=5) if each.attempt.moves)
    return next(begun, Attempt()).nickname
