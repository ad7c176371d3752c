"""A player's bests at the ordinary table."""

from dataclasses import dataclass, replace
from enum import StrEnum

from webapp.engine.money import STARTING_CHIPS
from webapp.moves.grades import Grade

# No best is pointed out before a player's tenth round, or within so many rounds of the last.
QUIET_ROUNDS = 10
SHORTEST_RUN_WORTH_TELLING = 10


class Best(StrEnum):
    RUN = "run"
    CHIPS = "chips"
    WIN = "win"


@dataclass(frozen=True, slots=True)
class Bests:
    """These field names are a stored format."""

    # After a round, and before any refill.
    chips: int = 0
    win: int = 0
    # Right moves made without advice, in rounds in a row that had no mistake.
    run: int = 0
    current_run: int = 0
    is_run_told: bool = False
    # The round in which a best was last pointed out.
    told_in: int = 0

    @property
    def most_chips(self) -> int:
        return max(self.chips, STARTING_CHIPS)

    def after(
        self, number: int, chips: int, net: int, grades: tuple[Grade, ...], was_a_gamble: bool
    ) -> tuple["Bests", Best | None]:
        """With this round counted, and any new best that is worth pointing out.

        Chips and wins are pointed out only after right play, and not after a big bet or a side
        bet, so that nothing invites those. A run is pointed out once, however long it goes on.
        """
        is_flawless = not any(grade.is_mistake for grade in grades)
        unaided = sum(not grade.was_advised for grade in grades)
        run = self.current_run + unaided if is_flawless else 0
        is_earned = is_flawless and not was_a_gamble and net > 0
        news = {
            Best.RUN: run > max(self.run, SHORTEST_RUN_WORTH_TELLING - 1) and not self.is_run_told,
            Best.CHIPS: is_earned and chips > self.most_chips,
            Best.WIN: is_earned and net > self.win,
        }
        told = next(filter(news.get, news), None) if number >= self.told_in + QUIET_ROUNDS else None
        return replace(
            self,
            chips=max(self.chips, chips),
            win=max(self.win, net),
            run=max(self.run, run),
            current_run=run,
            is_run_told=is_flawless and (self.is_run_told or told is Best.RUN),
            told_in=number if told else self.told_in,
        ), told
