"""The order in which the table shows what just happened. The style sheet turns beats into time."""

from dataclasses import dataclass, field

from webapp.engine.round import DEALER, Place
from webapp.engine.rules import HoleCard
from webapp.engine.view import RoundView

# The style sheet has classes for each beat up to this one.
LAST_BEAT = 99
_TURN_OF_THE_HOLE_CARD = (DEALER, -1)


@dataclass(frozen=True, slots=True)
class Staging:
    # The beat on which each new card arrives, by its hand and its position there.
    cards: dict[tuple[Place, int], int] = field(default_factory=dict)
    # The beat on which a hand gets its last new card, before which its total would give it away.
    totals: dict[Place, int] = field(default_factory=dict)
    turn: int | None = None
    result: int | None = None
    # The beat of the last event, after which the player has seen all that there is to see.
    ready: int | None = None
    # Whether neighbours play first, so that the player's buttons have to wait.
    is_long: bool = False

    @property
    def reveal(self) -> str:
        """The classes for anything that would give the result away."""
        return reveal(self.result)


STILL = Staging()


def on_beat(beat: int) -> str:
    """The classes that put off an element's animation until this beat."""
    return f"beat-{beat % 10} tens-{beat // 10}"


def reveal(beat: int | None) -> str:
    return "" if beat is None else f" reveal {on_beat(beat)}"


def stage(round: RoundView) -> Staging:
    """New cards come in order, and the hole card turns before the dealer's first draw."""
    events = round.arrivals()
    if round.is_over and round.table.rules.hole_card is HoleCard.PEEK:
        first_draw = events.index((DEALER, 2)) if (DEALER, 2) in events else len(events)
        events.insert(first_draw, _TURN_OF_THE_HOLE_CARD)
    beats, beat, neighbours = {}, 0, round.other_boxes
    # One hand is dealt briskly. A full table, or the dealer's play, must be easy to follow.
    gap = 2 if round.is_over or len(round.boxes) > 1 else 1
    for place, position in events:
        is_neighbours_choice = place.box in neighbours and (position > 1 or place.hand > 0)
        beat += gap * is_neighbours_choice
        beats[place, position] = min(beat, LAST_BEAT)
        beat += gap
    totals = {place: beat for (place, _), beat in beats.items()}
    turn = beats.pop(_TURN_OF_THE_HOLE_CARD, None)
    result = min(beat, LAST_BEAT) if round.is_over else None
    is_long = not round.is_over and any(place.box in neighbours for place in totals)
    return Staging(beats, totals, turn, result, max(totals.values(), default=None), is_long)
