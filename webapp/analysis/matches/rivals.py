"""The computer's rivals, and the ladder on which a player meets them. They all play the chart."""

from dataclasses import dataclass, field

from webapp.analysis.matches import ways
from webapp.analysis.matches.ways import Sight, Way
from webapp.engine.stakes import nearest_bet


@dataclass(frozen=True)
class Rival:
    name: str
    habit: str
    way: Way = field(repr=False)
    # Whether it works out its last bet, and does not just keep to its way.
    is_sharp: bool = False

    @property
    def id(self) -> str:
        """The rival's key in `RIVALS`. It is stored."""
        return self.name.lower()

    def bet(self, sight: Sight) -> int:
        if self.is_sharp and sight.rounds_left == 1:
            return ways.best_last_bet(sight)
        return nearest_bet(self.way(sight), sight.chips)


RIVALS = {
    rival.id: rival
    for rival in (
        Rival("Penny", "Always bets 10.", ways.flat(10)),
        Rival("Tick", "Always bets 25.", ways.flat(25)),
        Rival("Tock", "Always bets 50.", ways.flat(50)),
        Rival(
            "Blaze",
            "Bets 25, and doubles after each win.",
            ways.doubling(after_a_win=True, base=25),
        ),
        Rival(
            "Echo",
            "Bets 25, and doubles after each loss.",
            ways.doubling(after_a_win=False, base=25),
        ),
        Rival(
            "Dash", "Waits, then bets for the lead in the last three rounds.", ways.chasing(3, 60)
        ),
        Rival("Shadow", "In every round, bets just enough to lead by 30.", ways.chasing(20, 30)),
        Rival("Sage", "Bets the least, then works out its last bet.", ways.flat(10), True),
        Rival("Vega", "Attacks late, and works out its last bet.", ways.chasing(2, 60), True),
        Rival(
            "Nova",
            "Keeps a big lead, and works out its last bet.",
            ways.chasing(20, 150),
            True,
        ),
        Rival(
            "Apex", "Attacks from halfway, and works out its last bet.", ways.chasing(5, 110), True
        ),
    )
}


@dataclass(frozen=True)
class Step:
    """One step of the ladder. They count from 1."""

    number: int
    title: str
    rival_ids: tuple[str, ...]

    @property
    def rivals(self) -> list[Rival]:
        return [RIVALS[id] for id in self.rival_ids]


LADDER = (
    Step(1, "Flat bets", ("penny", "tick", "tock")),
    Step(2, "Streaks", ("tock", "blaze", "echo")),
    Step(3, "A late attack", ("blaze", "echo", "dash")),
    Step(4, "Watching the leader", ("echo", "shadow", "sage")),
    Step(5, "The final table", ("vega", "nova", "apex")),
)
# For a table of friends: a mixed company, in the order in which its host adds them.
COMPANY = ("tock", "blaze", "dash", "echo", "sage", "shadow")
