"""A player's chips, which follow them from game to game."""

from dataclasses import dataclass, replace

from webapp.engine.money import CHIP, REFILL, STARTING_CHIPS, USUAL_BET, largest_bet
from webapp.engine.round import LONE, Round
from webapp.engine.seating import Seating


@dataclass(frozen=True, slots=True)
class Purse:
    """The chips, and the bet to offer next. These field names are a stored format."""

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
        return Seating(max(min(seating.boxes, self.chips // CHIP), 1), seating.neighbours)

    def after(self, round: Round, seat: int = LONE, refills: bool = True) -> "Purse":
        """The purse as a round stands now. Its chips were the seat's budget at the deal."""
        part = round.part(seat)
        assert part.seat.budget is not None
        chips = part.seat.budget + part.net
        if not round.is_over:
            return replace(self, chips=chips)
        last_bet = max(part.seat.bets, default=0) or self.last_bet
        if chips >= CHIP or not refills:
            return Purse(chips, self.refills, last_bet)
        # The offered bet drops, so that one tap cannot stake the whole refill.
        return Purse(chips + REFILL, self.refills + 1, min(last_bet, USUAL_BET), was_refilled=True)
