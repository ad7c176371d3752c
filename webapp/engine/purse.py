"""A player's chips, which follow them from game to game."""

from dataclasses import dataclass, replace

from webapp.engine.game import Change
from webapp.engine.money import CHIP, REFILL, STARTING_CHIPS, USUAL_BET, largest_bet
from webapp.engine.seating import Seating


@dataclass(frozen=True, slots=True)
class Purse:
    # The chips that are not at stake.
    chips: int = STARTING_CHIPS
    refills: int = 0
    last_bet: int = USUAL_BET
    # Whether the last finished round ended in a refill.
    was_refilled: bool = False

    def next_bet(self, boxes: int = 1) -> int:
        """The last bet again, as far as the chips cover it on so many boxes."""
        return min(self.last_bet, largest_bet(self.chips, boxes))

    def affords(self, seating: Seating) -> Seating:
        """This seating, with no more boxes than there are chips to put on them."""
        return replace(seating, boxes=max(min(seating.boxes, self.chips // CHIP), 1))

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
