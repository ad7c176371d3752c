"""The order in which the table shows what just happened. The style sheet turns beats into time."""

from dataclasses import dataclass, field

from webapp.engine.round import DEALER, Place
from webapp.engine.rules import HoleCard
from webapp.engine.view import RoundView

# The style sheet has a class for each beat up to this one.
LAST_BEAT = 9


@dataclass(frozen=True)
class Staging:
    # The beat on which each new card arrives, by its hand and its position there.
    cards: dict[tuple[Place, int], int] = field(default_factory=dict)
    turn: int | None = None
    result: int | None = None

    @property
    def reveal(self) -> str:
        """The classes for anything that would give the result away."""
        return "" if self.result is None else f" reveal beat-{self.result}"


STILL = Staging()


def stage(round: RoundView) -> Staging:
    """New cards come in order, and the hole card turns before the dealer's first draw."""
    events: list[tuple[Place, int] | str] = [*round.arrivals()]
    if round.is_over and round.table.rules.hole_card is HoleCard.PEEK:
        first_draw = (DEALER, 2)
        events.insert(events.index(first_draw) if first_draw in events else len(events), "turn")
    beats = {event: min(beat, LAST_BEAT) for beat, event in enumerate(events)}
    return Staging(
        cards={event: beat for event, beat in beats.items() if isinstance(event, tuple)},
        turn=beats.get("turn"),
        result=min(len(events), LAST_BEAT) if round.is_over else None,
    )
