"""A drill, and what each subject that can be drilled has to supply."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from webapp.casino.activities import Activity
from webapp.casino.people.players import Player
from webapp.casino.people.settings import Settings
from webapp.casino.store.database import Transaction
from webapp.engine.tables import Table, find_table
from webapp.moves.grades import Grade
from webapp.moves.prepared import Prepared
from webapp.moves.questions import Question
from webapp.moves.runs import Hands


@dataclass(frozen=True)
class Drill(Activity):
    """Its key is its subject's name, so a player can have one open on each subject."""

    KIND = "drill"

    # As it was chosen: a key of `drills.SUBJECTS`.
    kind: str
    rules: str
    run: Hands
    # How many of the table's count plays it draws on, if any.
    plays: int | None = None
    # The topics whose rules it keeps to, and the mistake that it was started from, if any.
    focus: tuple[str, ...] = ()
    mistake: Question | None = None

    @property
    def table(self) -> Table:
        return find_table(self.rules)

    @property
    def is_open(self) -> bool:
        return not self.run.is_over


class Subject(ABC):
    """What a drill asks about. Every `prepared` here is for the drill's own table and plays."""

    # Its summary is the template drills/summaries/NAME.html.
    NAME: ClassVar[str]
    # Its heading on the felt, and the address that this leads back to.
    TITLE: ClassVar[str] = "Drill"
    HOME: ClassVar[str] = "/drills"

    def plays(self, settings: Settings) -> int | None:
        """How many count plays a new drill needs prepared."""
        return None

    @abstractmethod
    def next_question(
        self, db: Transaction, player: Player, drill: Drill, prepared: Prepared
    ) -> Question: ...

    @abstractmethod
    def record(self, db: Transaction, player: Player, drill: Drill, grade: Grade) -> None:
        """Store what follows from the drill's latest grade. The player is locked."""

    @abstractmethod
    def summary(
        self, db: Transaction, player: Player | None, drill: Drill, prepared: Prepared
    ) -> object:
        """What the summary's template shows of a finished drill, beside its score."""
