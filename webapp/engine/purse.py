"""A player's chips, which follow them from game to game."""

from dataclasses import dataclass, replace

from webapp.engine.game import Change
from webapp.engine.money import CHIP, MAX_BET, REFILL, STARTING_CHIPS, USUAL_BET


@dataclass(frozen=True, slots=True)
class Purse:
    # The chips that are not at stake.
    chips: int = STARTING_CHIPS
    refills: int = 0
    last_bet: int = USUAL_BET
    # Whether the last finished round ended in a refill.
    was_refilled: bool = False

    @property
    def largest_bet(self) -> int:
        return min(self.chips - self.chips % CHIP, MAX_BET)

    @property
    def next_bet(self) -> int:
        """The last bet again, as far as the chips cover it."""
        return min(self.last_bet, self.largest_bet)

    def after(self, change: Change) -> "Purse":
        """Pay what the change staked, and collect what a finished round paid."""
        chips = self.chips - change.staked
        if change.finished is None:
            return replace(self, chips=chips)
        chips += change.finished.paid
        last_bet = change.finished.box.bet or self.last_bet
        if chips >= CHIP:
            return Purse(chips, self.refills, last_bet)
        # The offered bet drops, so that one tap cannot stake the whole refill.
        return Purse(chips + REFILL, self.refills + 1, min(last_bet, USUAL_BET), was_refilled=True)
