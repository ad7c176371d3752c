"""The classes that show what just happened on its beat. The style sheet turns beats into time."""

from dataclasses import dataclass, field

from webapp.engine.pacing import TURN_OF_THE_HOLE_CARD, pace
from webapp.engine.round import Place
from webapp.engine.view import RoundView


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
    beats, end = pace(round)
    totals = {place: beat for (place, _), beat in beats.items()}
    turn = beats.pop(TURN_OF_THE_HOLE_CARD, None)
    is_long = not round.is_over and any(place.box in round.other_boxes for place in totals)
    ready = max(totals.values(), default=None)
    return Staging(beats, totals, turn, end if round.is_over else None, ready, is_long)
