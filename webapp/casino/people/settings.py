"""What a player has set. These field names are a stored format."""

from dataclasses import dataclass, replace
from enum import StrEnum

from webapp.analysis.counter.calls import Placed
from webapp.analysis.counter.plays import USUAL_PLAYS
from webapp.analysis.counter.ramp import USUAL_RAMP, Ramp
from webapp.engine.money import CHIP
from webapp.engine.seating import ALONE, Seating
from webapp.engine.tables import Table
from webapp.engine.wagers import Wager


class Coach(StrEnum):
    OFF = "off"
    ON_REQUEST = "request"
    AFTER_EACH_MOVE = "always"


class Pace(StrEnum):
    SLOW = "slow"
    STEADY = "steady"
    FAST = "fast"


@dataclass(frozen=True, slots=True)
class Counting:
    """Hi-Lo as a player's strategy. They keep the rest while it is off."""

    is_on: bool = False
    plays: int = USUAL_PLAYS
    unit: int = 5 * CHIP
    # For each step of the ramp: the units on each box, and the number of boxes.
    ramp: tuple[float, ...] = USUAL_RAMP.units
    boxes: tuple[int, ...] = ()
    has_casino_conditions: bool = False
    # The commitment of the last shoe in the middle of which those conditions began or ended.
    lifted_in: str = ""

    @property
    def plays_made(self) -> int | None:
        """How many count plays the player is held to, or None if they follow the chart."""
        return self.plays if self.is_on else None

    @property
    def is_in_casino(self) -> bool:
        return self.is_on and self.has_casino_conditions

    def is_unaided_in(self, commitment: str) -> bool:
        """Whether casino conditions hold, and have held since this shoe's shuffle."""
        return self.is_in_casino and self.lifted_in != commitment

    @property
    def ramp_with_boxes(self) -> Ramp:
        return Ramp.of(self.ramp, self.boxes)

    @property
    def bets(self) -> list[Placed]:
        """The ramp, in chips."""
        return [Placed(entry.bet(self.unit), entry.boxes) for entry in self.ramp_with_boxes.entries]

    @property
    def least_bet(self) -> Placed:
        """The ramp's smallest bet, leaving aside the rounds that it sits out."""
        least = self.ramp_with_boxes.least
        return Placed(least.bet(self.unit), least.boxes)

    @property
    def top_bet(self) -> Placed:
        return max(self.bets, key=lambda placed: placed.total)


@dataclass(frozen=True, slots=True)
class Settings:
    coach: Coach = Coach.AFTER_EACH_MOVE
    # Whether the table shows the count, even to a player whose strategy is the chart.
    shows_count: bool = False
    # As it was chosen. A small table, or a lack of chips, seats less of it.
    seating: Seating = ALONE
    has_sound: bool = True
    pace: Pace = Pace.STEADY
    counting: Counting = Counting()
    # The side bet that the table offers, with its last stake.
    side: Wager | None = None

    def at(self, table: Table) -> "Settings":
        """The settings that hold at this table. Counting is off outside the ordinary game."""
        if not table.twists:
            return self
        return replace(self, shows_count=False, counting=replace(self.counting, is_on=False))
