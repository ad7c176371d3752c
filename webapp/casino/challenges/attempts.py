"""A player's one try at a challenge. It touches no chips, history or ranking."""

from dataclasses import dataclass, replace

from webapp.casino import activities
from webapp.casino.activities import Activity
from webapp.casino.challenges.challenge import Challenge
from webapp.casino.challenges.dealing import HANDS
from webapp.casino.challenges.marking import mark_hands
from webapp.casino.drills import repetition
from webapp.casino.people.players import Player
from webapp.casino.saved import SavedGame
from webapp.casino.store.database import Transaction, now
from webapp.casino.store.schema import attempts
from webapp.engine.errors import IllegalMove
from webapp.engine.round import Move, Round
from webapp.moves.played import make_move, replay
from webapp.moves.prepared import Prepared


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


@dataclass(frozen=True)
class Attempt(Activity):
    """Its key is the challenge's id."""

    KIND = "challenge"

    # What to call the player in this challenge, if not by their name on the site.
    nickname: str = ""
    # The moves of each hand that has been dealt.
    moves: tuple[tuple[Move, ...], ...] = ()
    # There is one from the last move on, but the last hand stays on the felt until it is cleared.
    score: Score | None = None
    is_cleared: bool = False
    # A maker may see the scores instead of playing.
    is_forfeited: bool = False

    @property
    def is_open(self) -> bool:
        return bool(self.moves) and not self.is_cleared

    def round_in(self, challenge: Challenge) -> Round:
        return replay(challenge.round(len(self.moves) - 1), self.moves[-1])[0]


def load(db: Transaction, player: Player | None, challenge: Challenge | None) -> Attempt:
    return (challenge and activities.find(db, player, Attempt, challenge.id)) or Attempt()


def join(db: Transaction, player: Player, challenge: Challenge) -> bool:
    """Put it on a locked player's list, and say whether it was new to them."""
    is_new = db.insert_new(attempts, {"player_id": player.id, "challenge_id": challenge.id})
    if is_new:
        activities.put(db, player, Attempt(key=challenge.id))
    return is_new


def begin(db: Transaction, player: Player, challenge: Challenge, nickname: str = "") -> None:
    """Deal a locked player's first hand. One who has begun already goes on from where they are."""
    attempt = load(db, player, challenge)
    if attempt.is_forfeited:
        raise IllegalMove("You gave up your try at this challenge, to see its scores.")
    if not attempt.moves:
        activities.put(db, player, Attempt(nickname, moves=((),), key=challenge.id))
        _note(db, player, challenge, began_at=now())


def move(
    saved: SavedGame, challenge: Challenge, attempt: Attempt, prepared: Prepared, move: Move
) -> None:
    """Make a move. None is graded until the last, so that not even the drills give advice."""
    round = make_move(attempt.round_in(challenge), move).round
    attempt = replace(attempt, moves=(*attempt.moves[:-1], round.seat.moves))
    if not round.is_over or len(attempt.moves) < HANDS:
        activities.save(saved, attempt)
        return
    hands = mark_hands(challenge, attempt.moves, prepared)
    score = Score(tuple(hand.cost for hand in hands), sum(hand.net for hand in hands))
    player = activities.save(saved, replace(attempt, score=score))
    _note(saved.db, player, challenge, cost=score.cost, missed=score.missed_bits)
    for mistake in [mistake for hand in hands for mistake in hand.mistakes]:
        repetition.record(saved.db, player, mistake)


def go_on(saved: SavedGame, challenge: Challenge, attempt: Attempt) -> None:
    """Deal the next hand or, after the last, clear the felt."""
    if not attempt.round_in(challenge).is_over:
        raise IllegalMove("Finish this hand first.")
    if attempt.score:
        activities.save(saved, replace(attempt, is_cleared=True))
    else:
        activities.save(saved, replace(attempt, moves=(*attempt.moves, ())))


def _note(db: Transaction, player: Player, challenge: Challenge, **columns: int) -> None:
    """Store the figures by which attempts are compared."""
    theirs = attempts.c.player_id == player.id, attempts.c.challenge_id == challenge.id
    db.write(attempts.update().where(*theirs), columns)
