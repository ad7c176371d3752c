"""The named tables, and finding a table from what a player typed."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from webapp.engine.rules import Aces, DealerDraws, Doubling, HoleCard, Rules
from webapp.engine.shorthand import read_shorthand, write_shorthand


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    rules: Rules
    is_classroom: bool = False

    @property
    def is_coached(self) -> bool:
        """Whether it has a chart, advice and graded moves."""
        return not self.is_classroom

    @property
    def is_ranked(self) -> bool:
        """Whether its rounds enter the statistics, the history and the ranking."""
        return not self.is_classroom

    @cached_property
    def shorthand(self) -> str | None:
        return write_shorthand(self.rules)

    @property
    def code(self) -> str:
        """The rules as text that `find_table` reads back."""
        return self.shorthand or self.name


_SIMPLE = Rules(
    decks=1,
    fresh_deck=True,
    doubling=Doubling.NEVER,
    double_after_split=False,
    most_hands=1,
    insurance=False,
    stands_at_21=False,
)
_CLASSROOM = replace(
    _SIMPLE,
    hole_card=HoleCard.FACE_UP,
    aces=Aces.ELEVEN,
    dealer_draws=DealerDraws.AFTER_EACH_HIT,
    has_bets=False,
)
_CLASSROOM_ACES = replace(_CLASSROOM, aces=Aces.CHOSEN)

TABLES = {
    table.name: table
    for table in (
        Table("strip", "The Strip", read_shorthand("6D S17 DAS LS")),
        Table("downtown", "Downtown", read_shorthand("2D H17 DAS")),
        Table("single", "Single deck", read_shorthand("1D H17 NDAS")),
        Table("european", "European", read_shorthand("6D S17 DAS D9 SP2 ENHC")),
        Table("six-five", "Six to five", read_shorthand("8D H17 DAS 6:5")),
        Table("simple", "Simple", _SIMPLE),
        Table("classroom", "Classroom", _CLASSROOM, is_classroom=True),
        Table("classroom-aces", "Classroom aces", _CLASSROOM_ACES, is_classroom=True),
    )
}
DEFAULT_TABLE = TABLES["strip"]
_BY_RULES = {table.rules: table for table in TABLES.values()}


@lru_cache(maxsize=256)
def find_table(text: str) -> Table:
    """The table with this name or shorthand. The same rules always give the same table."""
    if named := TABLES.get(text.strip().lower()):
        return named
    rules = read_shorthand(text)
    return _BY_RULES.get(rules) or Table(str(write_shorthand(rules)), "Your rules", rules)
