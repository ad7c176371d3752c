"""What a player has set. These field names are a stored format."""

from dataclasses import dataclass
from enum import StrEnum

from webapp.analysis.counter.calls import ramp_bet
from webapp.analysis.counter.hilo import USUAL_RAMP, Ramp
from webapp.analysis.counter.plays import USUAL_PLAYS
from webapp.engine.money import CHIP
from webapp.engine.seating import ALONE, Seating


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
    ramp: Ramp = USUAL_RAMP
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
    def bets(self) -> list[int]:
        """The ramp, in hundredths of a chip."""
        return [self.bet_at(true_count) for true_count in range(len(self.ramp))]

    @property
    def least_bet(self) -> int:
        return min(self.bets)

    def bet_at(self, true_count: int) -> int:
        return ramp_bet(self.unit, self.ramp, true_count)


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
