"""A drill, and what each subject that can be drilled has to supply."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from webapp.casino.activities import RunOfHands
from webapp.casino.people.players import Player
from webapp.casino.people.settings import Settings
from webapp.casino.store.database import Transaction
from webapp.moves.grades import Grade
from webapp.moves.prepared import Prepared
from webapp.moves.questions import Question


@dataclass(frozen=True)
class Drill(RunOfHands):
    """A player can have two open on each subject: a full one, and a short one with a focus.

    A full one's key is its subject's name.
    """

    KIND = "drill"

    # What the player chose, such as "soft": a key of `drills.SUBJECTS`.
    choice: str
    # How many of the table's count plays it draws on, if any.
    plays: int | None = None
    # For a short one: its topics, the ids of the maxims broken in them, and any hand to open with.
    focus: tuple[str, ...] = ()
    maxims: tuple[str, ...] = ()
    mistake: Question | None = None


class Subject(ABC):
    """What a drill asks about. Every `prepared` here is for the drill's own table and plays."""

    # Its summary is the template drills/summaries/NAME.html.
    NAME: ClassVar[str]
    # Its heading on the felt, and the address that this leads back to.
    TITLE: ClassVar[str] = "Drill"
    HOME: ClassVar[str] = "/drills"
    # It ends the sentence "Or finish your…".
    ABOUT: ClassVar[str] = "last drill"

    def plays_needed(self, settings: Settings) -> int | None:
        """How many count plays a new drill needs prepared."""
        return None

    @abstractmethod
    def next_question(
        self, db: Transaction, player: Player, drill: Drill, prepared: Prepared
    ) -> Question: ...

    @abstractmethod
    def record(self, db: Transaction, player: Player, grade: Grade) -> None:
        """Store what follows from a grade. The player is locked."""

    def finish(self, db: Transaction, player: Player, drill: Drill) -> None:
        """Store what follows from the whole drill, if anything does."""
        return

    @abstractmethod
    def summary(
        self, db: Transaction, player: Player | None, drill: Drill, prepared: Prepared
    ) -> object:
        """What the summary's template shows of a finished drill, beside its score."""
