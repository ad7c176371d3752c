"""The order and the pace in which a table shows a round's latest cards. It is the same for all."""

from typing import NamedTuple

from webapp.engine.round import DEALER, Place
from webapp.engine.rules import HoleCard
from webapp.engine.view import RoundView

# The style sheets have classes for each beat up to this one, and this length at the steady pace.
LAST_BEAT = 99
SECONDS_A_BEAT = 0.13
TURN_OF_THE_HOLE_CARD = (DEALER, -1)
# At a table of friends: the extra beats before the hole card turns, and before each draw after it.
_SUSPENSE = 3


class Pacing(NamedTuple):
    # The beat on which each new card arrives, by its hand and its position there.
    beats: dict[tuple[Place, int], int]
    # The beat by which they have all arrived.
    end: int


def pace(round: RoundView) -> Pacing:
    """New cards come in order, and the hole card turns before the dealer's first draw."""
    events = round.arrivals()
    if round.is_over and round.table.rules.hole_card is HoleCard.PEEK:
        first_draw = events.index((DEALER, 2)) if (DEALER, 2) in events else len(events)
        events.insert(first_draw, TURN_OF_THE_HOLE_CARD)
    beats, beat = {}, 0
    # One hand is dealt briskly. A full table, or the dealer's play, must be easy to follow.
    gap = 2 if round.is_over or len(round.boxes) > 1 else 1
    is_among_friends = len({box.seat for box in round.boxes} - round.computers) > 1
    for place, position in events:
        if place == DEALER:
            # Friends watch the dealer draw together, so it is drawn out.
            if is_among_friends and position not in (0, 1):
                beat += _SUSPENSE
        elif round.boxes[place.box].seat in round.computers and (position > 1 or place.hand > 0):
            # A computer player seems to think before it draws.
            beat += gap
        beats[place, position] = min(beat, LAST_BEAT)
        beat += gap
    return Pacing(beats, min(beat, LAST_BEAT))
