"""The counter's path: its steps, which of them a player has passed, and their bests."""

from dataclasses import dataclass, field, replace

from webapp.casino import activities
from webapp.casino.activities import Activity
from webapp.casino.counting.exercises import Kind
from webapp.casino.people.players import Player
from webapp.casino.store.database import Transaction

# The steps that are no quiz. The last two are passed without a score.
PLAYS, BETS, SHOE = "plays", "bets", "shoe"


@dataclass(frozen=True, slots=True)
class Score:
    right: int
    out_of: int
    seconds: float | None = None

    def beats(self, other: "Score | None") -> bool:
        """More right, or as many in less time."""
        if other is None:
            return self.right > 0
        return (self.right, -(self.seconds or 0)) > (other.right, -(other.seconds or 0))

    def meets(self, goal: "Score") -> bool:
        return self.right >= goal.right and (self.seconds or 0) <= (goal.seconds or float("inf"))


# What is good enough to go on. These are our own judgement.
GOALS: dict[str, Score] = {
    Kind.DECK: Score(1, 1, 30),
    Kind.HANDS: Score(19, 20, 60),
    Kind.TRAY: Score(9, 10),
    Kind.TRUE_COUNT: Score(9, 10, 90),
    PLAYS: Score(19, 20),
}
TITLES: dict[str, str] = {
    Kind.DECK: "Count down a deck",
    Kind.HANDS: "Count pairs and whole hands",
    Kind.TRAY: "Judge the discard tray",
    Kind.TRUE_COUNT: "Find the true count",
    PLAYS: "Learn the count plays",
}
# The exam, those drills, the bets and a shoe.
STEPS = 1 + len(GOALS) + 2


@dataclass(frozen=True)
class Path(Activity):
    KIND = "counting"

    bests: dict[str, Score] = field(default_factory=dict)
    passed: frozenset[str] = frozenset()

    def steps_passed(self, knows_the_chart: bool) -> int:
        return knows_the_chart + len(self.passed)


def load(db: Transaction, player: Player | None) -> Path:
    return activities.find(db, player, Path) or Path()


def add_score(db: Transaction, player: Player, name: str, score: Score) -> None:
    """Note a locked player's run. It can meet the goal without being their best."""
    path = load(db, player)
    best = {str(name): score} if score.beats(path.bests.get(name)) else {}
    met = {str(name)} if score.meets(GOALS[name]) else set()
    activities.put(db, player, replace(path, bests=path.bests | best, passed=path.passed | met))


def add_pass(db: Transaction, player: Player, name: str) -> None:
    """Note that a locked player has passed the step of this name."""
    path = load(db, player)
    if name not in path.passed:
        activities.put(db, player, replace(path, passed=path.passed | {name}))
