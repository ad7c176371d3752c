"""A player's wins, losses and pushes."""

from dataclasses import dataclass

from webapp.engine.round import Result


@dataclass(frozen=True, slots=True)
class Tally:
    wins: int = 0
    losses: int = 0
    pushes: int = 0

    @property
    def score(self) -> int:
        return self.wins - self.losses

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.pushes

    def after(self, result: Result) -> "Tally":
        return Tally(
            self.wins + (result is Result.WIN),
            self.losses + (result is Result.LOSS),
            self.pushes + (result is Result.PUSH),
        )
