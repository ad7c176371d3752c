"""A live table as it stands. The other modules here are pure functions from one to the next."""

import uuid
from dataclasses import dataclass, field, replace
from enum import StrEnum

from webapp.analysis.matches.last_bet import Bettor
from webapp.engine.game import Game
from webapp.engine.money import CHIP, REFILL, STARTING_CHIPS
from webapp.engine.purse import Purse
from webapp.engine.round import Phase, Round
from webapp.engine.shoe import Shoe
from webapp.engine.stakes import least_bet, most_bet
from webapp.engine.wagers import Wager
from webapp.moves.grades import Grade

# After so many decisions in a row that the clock made, a seat is away.
MISSES_UNTIL_AWAY = 2


class Stage(StrEnum):
    WAITING = "waiting"
    BETTING = "betting"
    PLAYING = "playing"
    OVER = "over"


class Missed(StrEnum):
    BET = "bet"
    INSURANCE = "insurance"
    MOVE = "move"


@dataclass(frozen=True, slots=True)
class Accuracy:
    """How well a member has played. These field names are a stored format."""

    # The rounds in which moves were graded, and the sum of their mistakes' costs per unit bet.
    rounds: int = 0
    cost: float = 0.0
    moves: int = 0
    mistakes: int = 0
    moves_by_the_clock: int = 0


@dataclass(frozen=True, slots=True)
class Member:
    """Someone with a seat. These field names are a stored format."""

    seat: int
    name: str
    # None for a rival, and once an account is deleted.
    player: uuid.UUID | None
    purse: Purse = field(default_factory=Purse)
    # What they have placed for the coming round. It leaves the purse at the deal.
    bet: int = 0
    side: Wager | None = None
    # The side bet that they are offered, with its last stake.
    offered_side: Wager | None = None
    # Their place in `Round.seats`, if the round on the felt was dealt to them.
    position: int | None = None
    misses: int = 0
    # What the clock last did for them, until they act again.
    missed: Missed | None = None
    has_left: bool = False
    # In the round on the felt.
    mistakes: tuple[Grade, ...] = ()
    accuracy: Accuracy = Accuracy()
    matches_won: int = 0
    # Their latest reaction, and its time.
    said: tuple[str, float] | None = None
    # Their result in the last finished round.
    last_net: int = 0
    # Its id, if this is one of the computer's rivals.
    rival: str = ""

    @property
    def shown_name(self) -> str:
        """Their name or, for a deleted account, their seat's."""
        return self.name or f"Seat {self.seat + 1}"

    @property
    def is_deleted(self) -> bool:
        return not (self.player or self.rival)

    @property
    def is_away(self) -> bool:
        return self.has_left or self.misses >= MISSES_UNTIL_AWAY

    @property
    def attending(self) -> "Member":
        """This member once they have acted: no longer away, and with no misses."""
        return replace(self, misses=0, missed=None, has_left=False)

    @property
    def chips_in_hand(self) -> int:
        return self.purse.chips - self.bet - (self.side.stake if self.side else 0)

    @property
    def can_bet(self) -> bool:
        return self.purse.chips >= CHIP

    @property
    def least_bet(self) -> int:
        return least_bet(self.purse.chips)

    @property
    def most_bet(self) -> int:
        return most_bet(self.purse.chips)

    @property
    def offered_bet(self) -> int:
        return max(self.purse.next_bet(), self.least_bet)


@dataclass(frozen=True, kw_only=True)
class State:
    """What is stored of a table beside its game. These field names are a stored format."""

    # In a match. Free play has 0.
    rounds: int
    # The seconds for each decision, or 0 for no clock.
    clock: int
    stage: Stage
    # In the order of their seats.
    members: tuple[Member, ...] = ()
    # Those who have lost their seats. They come back to the same chips.
    former: tuple[Member, ...] = ()
    host_seat: int = 0
    # For a match alone: its step of the ladder, and whether its player has left it.
    ladder: int = 0
    was_given_up: bool = False
    # How a match's last round began, once it has been dealt.
    last_bets: tuple[Bettor, ...] = ()
    # It grows with each deal and move, and not with a bet. So no bet outdates another's form.
    step: int = 0
    # The finished rounds of free play or of this match, and the finished matches.
    played: int = 0
    matches: int = 0
    # For the next shuffle.
    entropy: str = ""
    # When the latest cards can all be seen, and when the clock runs out if it is running.
    seen_at: float = 0.0
    deadline: float | None = None
    # Since when the table has been waiting for the same people to do the same thing.
    waiting_since: float = 0.0
    # A rematch that started by itself takes newcomers until its first deal.
    takes_latecomers: bool = False
    # Whether an account has been deleted, and the table has yet to play on from that.
    must_play_on: bool = False


@dataclass(frozen=True, kw_only=True)
class LiveTable(State):
    code: str
    # It grows with every change that is stored.
    version: int = 0
    game: Game
    # The shoes that have been retired since it was read, each with its last round.
    retired: tuple[tuple[Shoe, Round | None], ...] = ()

    @property
    def is_match(self) -> bool:
        return self.rounds > 0

    @property
    def round_number(self) -> int:
        return self.played + (self.stage is not Stage.OVER)

    @property
    def is_last_round(self) -> bool:
        return self.is_match and self.round_number == self.rounds

    @property
    def takes_last_bets(self) -> bool:
        return self.stage is Stage.BETTING and self.is_last_round

    @property
    def is_insuring(self) -> bool:
        return self.game.round is not None and self.game.round.phase is Phase.INSURANCE

    @property
    def is_closed(self) -> bool:
        """Whether a match has fixed its players."""
        return self.is_match and self.stage is not Stage.WAITING and not self.takes_latecomers

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members if not member.rival]

    @property
    def empty_seats(self) -> list[int]:
        taken = {member.seat for member in self.members}
        return [seat for seat in range(self.game.table.most_boxes) if seat not in taken]

    @property
    def has_rivals(self) -> bool:
        return any(member.rival for member in self.members)

    @property
    def present(self) -> list[Member]:
        """The people who are not away."""
        return [member for member in self.members if not (member.rival or member.is_away)]

    @property
    def host(self) -> Member | None:
        """Whoever opened the table or, while they are away, the next seat."""
        return min(self.present, key=lambda each: each.seat < self.host_seat, default=None)

    @property
    def in_turn(self) -> Member | None:
        """Whose move it is or, in a match's last round, whose bet."""
        if self.stage is Stage.PLAYING:
            position = self.game.round_in_play.box.seat
            return next(member for member in self.members if member.position == position)
        if self.takes_last_bets:
            to_bet = [member for member in self.members if member.can_bet and not member.bet]
            return max(to_bet, key=lambda member: member.purse.chips, default=None)
        return None

    @property
    def awaited(self) -> list[Member]:
        """Those whom the table is waiting for."""
        if member := self.in_turn:
            return [member]
        is_betting = self.stage is Stage.BETTING
        return [each for each in self.present if is_betting and each.can_bet and not each.bet]

    def member_of(self, player: uuid.UUID | None) -> Member | None:
        return next((each for each in self.members if player and each.player == player), None)

    def with_member(self, member: Member) -> "LiveTable":
        """With this member in their seat, in the place of whoever was there."""
        others = [each for each in self.members if each.seat != member.seat]
        return replace(self, members=tuple(sorted([*others, member], key=lambda each: each.seat)))

    def has_stake(self, member: Member) -> bool:
        return member.bet > 0 or (self.stage is Stage.PLAYING and member.position is not None)

    def chips_of(self, member: Member) -> int:
        """Their chips when the last round was paid, whatever is at stake now."""
        if self.stage is Stage.PLAYING and member.position is not None:
            return self.game.round_in_play.seats[member.position].budget or 0
        return member.purse.chips

    def result_of(self, member: Member) -> int:
        """What they have won or lost here. A refill is no winning."""
        return self.chips_of(member) - STARTING_CHIPS - member.purse.refills * REFILL
