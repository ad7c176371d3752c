"""Challenges for friends. Whoever has the link may play, and then sees how the others did."""

from dataclasses import dataclass

import sqlalchemy as sa

from webapp.casino.challenges import attempts, challenge
from webapp.casino.challenges.attempts import Attempt
from webapp.casino.challenges.challenge import Challenge
from webapp.casino.people import names, players
from webapp.casino.people.players import Player
from webapp.casino.saved import SavedGame
from webapp.casino.store.database import Transaction
from webapp.casino.store.schema import attempts as attempt_rows
from webapp.casino.store.schema import challenges
from webapp.casino.store.schema import players as player_rows
from webapp.engine.errors import IllegalMove, in_field
from webapp.engine.round import Move
from webapp.engine.tables import Table

MOST_PLAYERS = 200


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


def make(db: Transaction, saved: SavedGame, id: str, table: Table) -> None:
    """Making one with the same id again changes nothing. It needs the table's chart."""
    new = challenge.dealt(id, table, challenge.DAYS_UNPLAYED)
    player = saved.lock()
    challenge.add(db, new)
    attempts.join(db, player, new)


def begin(db: Transaction, saved: SavedGame, ten: Challenge, nickname: str) -> None:
    with in_field("name"):
        nickname = nickname.strip() and names.read_name(nickname)
    player = saved.lock()
    challenge.renew(db, ten)
    entries = sa.select(sa.func.count()).where(attempt_rows.c.challenge_id == ten.id)
    if attempts.join(db, player, ten) and db.read(entries).scalar_one() > MOST_PLAYERS:
        raise IllegalMove(
            f"This challenge is full, with {MOST_PLAYERS} players. Ask for a new one."
        )
    attempts.begin(db, player, ten, nickname)


def entrants(db: Transaction, ten: Challenge, me: Player | None) -> list[Entrant]:
    """Those who have begun. The least cost comes first, and those still playing last."""
    everyone = sa.select(attempt_rows, player_rows.c.name).join_from(attempt_rows, player_rows)
    query = everyone.where(attempt_rows.c.challenge_id == ten.id, players.IS_PRESENT)
    rows = db.read(query.order_by(attempt_rows.c.cost.nulls_last(), player_rows.c.folded_name))
    return [
        Entrant(attempt.nickname or row.name, attempt, me is not None and row.player_id == me.id)
        for row in rows
        if (attempt := attempts.from_row(row)).moves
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


def latest(db: Transaction, player: Player | None, most: int) -> list[Listed]:
    """The newest of those that the player has made or begun."""
    if player is None:
        return []
    anyones = attempt_rows.alias()
    finished = sa.select(sa.func.count(anyones.c.cost))
    finishers = finished.where(anyones.c.challenge_id == challenges.c.id).scalar_subquery()
    mine = sa.select(challenges, attempt_rows.c.state, finishers.label("finishers")).join_from(
        attempt_rows, challenges
    )
    live = (
        attempt_rows.c.player_id == player.id,
        challenges.c.expires_at.is_not(None),
        challenge.is_live(),
    )
    rows = db.read(
        mine.where(*live).order_by(challenges.c.created_at.desc(), challenges.c.id).limit(most)
    )
    return [Listed(challenge.from_row(row), attempts.from_row(row), row.finishers) for row in rows]


def last_nickname(db: Transaction, player: Player | None) -> str:
    begun = (each.attempt for each in latest(db, player, most=5) if each.attempt.moves)
    return next(begun, Attempt()).nickname
