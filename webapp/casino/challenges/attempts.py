"""A player's one try at a challenge. It touches no chips, history or ranking."""

from dataclasses import dataclass, replace
from typing import Any

import msgspec
import sqlalchemy as sa

from webapp.casino.challenges import replay
from webapp.casino.challenges.challenge import Challenge
from webapp.casino.challenges.dealing import HANDS
from webapp.casino.drills import repetition
from webapp.casino.errors import OutOfDate
from webapp.casino.people.players import Player
from webapp.casino.people.rows import Stepped
from webapp.casino.saved import SavedGame
from webapp.casino.store.database import Transaction, now
from webapp.casino.store.schema import attempts
from webapp.engine.cards import write_cards
from webapp.engine.errors import IllegalMove
from webapp.engine.play import play
from webapp.engine.round import Move, Round


@dataclass(frozen=True, slots=True)
class Score:
    """Amounts are hundredths of a chip."""

    # What each hand's mistakes cost, on average.
    costs: tuple[float, ...]
    net: int

    @property
    def cost(self) -> int:
        return round(sum(self.costs))

    @property
    def right(self) -> int:
        return self.costs.count(0)

    @property
    def missed_hands(self) -> list[int]:
        """Counting from 1."""
        return [hand for hand, cost in enumerate(self.costs, start=1) if cost]

    @property
    def missed_bits(self) -> int:
        """One bit for each missed hand, so that SQL can count them. Hand 1 is the lowest."""
        return sum(1 << hand - 1 for hand in self.missed_hands)


@dataclass(frozen=True, slots=True)
class Attempt(Stepped):
    """These field names, and those of `Score`, are a stored format."""

    # What to call the player in this challenge, if not by their name on the site.
    nickname: str = ""
    # The moves of each hand that has been dealt.
    moves: tuple[tuple[Move, ...], ...] = ()
    # There is one from the last move on, but the last hand stays on the felt until it is cleared.
    score: Score | None = None
    is_cleared: bool = False

    @property
    def is_on_the_felt(self) -> bool:
        return bool(self.moves) and not self.is_cleared

    def round_in(self, challenge: Challenge) -> Round:
        return replay.rounds(challenge, len(self.moves) - 1, self.moves[-1])[-1]


def from_row(row: sa.Row[Any]) -> Attempt:
    return msgspec.convert(row.state, Attempt)


def load(db: Transaction, player: Player | None, challenge: Challenge | None) -> Attempt:
    if player is None or challenge is None:
        return Attempt()
    row = db.read(attempts.select().where(*_key(player, challenge))).first()
    return from_row(row) if row else Attempt()


def on_the_felt(
    db: Transaction, player: Player | None, challenge: Challenge, step: int | None
) -> Attempt:
    """The player's attempt, if it is under way and still at this step."""
    attempt = load(db, player, challenge)
    if attempt.step != step or not attempt.is_on_the_felt:
        raise OutOfDate
    return attempt


def join(db: Transaction, player: Player, challenge: Challenge) -> bool:
    """Put it on a locked player's list, and say whether it was new to them."""
    key = {"player_id": player.id, "challenge_id": challenge.id}
    return db.insert_new(attempts, key | {"state": Attempt().stepped()})


def begin(db: Transaction, player: Player, challenge: Challenge, nickname: str = "") -> None:
    """Deal a locked player's first hand. One who has begun already goes on from where they are."""
    attempt = load(db, player, challenge)
    if not attempt.moves:
        _save(db, player, challenge, replace(attempt, nickname=nickname, moves=((),)))
        db.write(attempts.update().where(*_key(player, challenge)), {"began_at": now()})


def move(
    db: Transaction, saved: SavedGame, challenge: Challenge, attempt: Attempt, move: Move
) -> None:
    """Nothing is marked until the last move, so that not even the drills give advice."""
    round = play(attempt.round_in(challenge), move)
    after, hands = replace(attempt, moves=(*attempt.moves[:-1], round.moves)), []
    if round.is_over and len(after.moves) == HANDS:
        hands = replay.mark_hands(challenge, after.moves)
        score = Score(tuple(hand.cost for hand in hands), sum(hand.round.net for hand in hands))
        after = replace(after, score=score)
    player = _lock_and_save(db, saved, challenge, after)
    for mistake in [mistake for hand in hands for mistake in hand.mistakes]:
        cards = write_cards(mistake.advice.position.hand.cards)
        repetition.save(db, player, mistake.topic, repetition.missed(cards, challenge.table.code))


def go_on(db: Transaction, saved: SavedGame, challenge: Challenge, attempt: Attempt) -> None:
    """Deal the next hand or, after the last, clear the felt."""
    if not attempt.round_in(challenge).is_over:
        raise IllegalMove("Finish this hand first.")
    if attempt.score:
        _lock_and_save(db, saved, challenge, replace(attempt, is_cleared=True))
    else:
        _lock_and_save(db, saved, challenge, replace(attempt, moves=(*attempt.moves, ())))


def _lock_and_save(
    db: Transaction, saved: SavedGame, challenge: Challenge, attempt: Attempt
) -> Player:
    player = saved.lock()
    on_the_felt(db, player, challenge, attempt.step)
    _save(db, player, challenge, attempt)
    return player


def _save(db: Transaction, player: Player, challenge: Challenge, attempt: Attempt) -> None:
    score, state = attempt.score, attempt.stepped()
    columns = {"state": state, "cost": score and score.cost, "missed": score and score.missed_bits}
    db.write(attempts.update().where(*_key(player, challenge)), columns)


def _key(player: Player, challenge: Challenge) -> tuple[sa.ColumnElement[bool], ...]:
    return attempts.c.player_id == player.id, attempts.c.challenge_id == challenge.id
