"""The named tables, and finding a table from what a player typed."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from webapp.engine.errors import BadInput
from webapp.engine.not_dealt import refuse_other_games
from webapp.engine.phrases import decks_in_fractions, read_tokens, take_phrase, words_of
from webapp.engine.rules import (
    EVERY_ROUND,
    MOST_HANDS,
    Aces,
    DealerDraws,
    Doubling,
    HoleCard,
    Rules,
)
from webapp.engine.shoe import hands_that_fit
from webapp.engine.shorthand import CHOICE_OF, TooDeep, apply_tokens, twists_of, write_shorthand

_MOST_BOXES = 7


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    rules: Rules
    is_classroom: bool = False
    seats_one: bool = False

    @cached_property
    def most_boxes(self) -> int:
        """How many boxes can be dealt: so few that a round cannot use up every card."""
        return 1 if self.seats_one else min(hands_that_fit(self.rules) // MOST_HANDS, _MOST_BOXES)

    @cached_property
    def twists(self) -> str:
        """The rules that make it another game, as tokens. Ordinary blackjack has none."""
        return twists_of(self.rules)

    @property
    def is_coached(self) -> bool:
        """Whether it has a chart, advice and graded moves."""
        return not self.is_classroom

    @property
    def is_ranked(self) -> bool:
        """Whether its rounds enter the statistics, the history and the ranking."""
        return not self.is_classroom

    @property
    def is_named(self) -> bool:
        """Whether it is one of the site's own, and not rules that a player set."""
        return self.name in TABLES

    @cached_property
    def shorthand(self) -> str | None:
        return write_shorthand(self.rules)

    @property
    def label(self) -> str:
        """What to call it within a sentence."""
        return self.title if self.is_named else f"a custom {self.rules.decks}-deck table"

    @property
    def code(self) -> str:
        """The rules as text that `find_table` reads back."""
        return self.shorthand or self.name


def _rules(shorthand: str) -> Rules:
    return apply_tokens(shorthand.split())


_SIMPLE = Rules(
    decks=1,
    penetration=EVERY_ROUND,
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
        Table("strip", "The Strip", _rules("6D S17 DAS LS")),
        Table("downtown", "Downtown", _rules("2D H17 DAS")),
        Table("single", "Single deck", _rules("1D H17 NDAS")),
        Table("european", "European", _rules("6D S17 DAS D9 SP2 ENHC")),
        Table("six-five", "Six to five", _rules("8D H17 DAS 6:5")),
        Table("macau", "Macau", _rules("6D S17 DAS OBO ES10 CSM")),
        Table("simple", "Simple", _SIMPLE, seats_one=True),
        Table("free-bet", "Free Bet", _rules("6D H17 DAS RSA FREE P22")),
        Table("spanish", "Spanish 21", _rules("6D H17 DAS LS RSA HSA SPANISH")),
        Table("classroom", "Classroom", _CLASSROOM, is_classroom=True, seats_one=True),
        Table(
            "classroom-aces", "Classroom aces", _CLASSROOM_ACES, is_classroom=True, seats_one=True
        ),
    )
}
DEFAULT_TABLE = TABLES["strip"]
_BY_RULES = {table.rules: table for table in TABLES.values()}
_BY_NAME = {name.replace("-", " "): table for name, table in TABLES.items()}
_BY_TITLE = {table.title.lower().removeprefix("the "): table for table in TABLES.values()}
# "Eight-deck Free Bet" is that whole game, and not only its free bets.
_GAME_TITLES = {"free ?bets?": "free-bet", "spanish ?(?:21|twenty one|blackjack)": "spanish"}
# So is "8 decks Spanish". Beside the shorthand's decks, as in "8D SPANISH", it is only a token.
_SPANISH_AS_A_NAME = r"(?i)(?<!\S)(?<!no )spanish(?!\S| deck| shoe)"


def find_table(text: str) -> Table:
    """The table with this name, title or rules. The same rules always give the same table."""
    return _read(text)[0]


def table_with(rules: Rules) -> Table:
    """The table that has these rules. Its name is empty if no text can ask for them."""
    return _BY_RULES.get(rules) or Table(write_shorthand(rules) or "", "Your rules", rules)


def choose_table(text: str) -> Table:
    """Find a table that someone asks for now. Refuse a penetration that it cannot have."""
    table, tokens = _read(text)
    if any(CHOICE_OF[token].token(table.rules) != token for token in tokens):
        raise TooDeep(table.rules)
    for decks in decks_in_fractions(text):
        if decks != table.rules.decks:
            raise BadInput(
                f"That deals part of {decks} decks, and the table has {table.rules.decks}. "
                "Give the penetration as a percentage, as in PEN80."
            )
    return table


@lru_cache(maxsize=256)
def _read(text: str) -> tuple[Table, list[str]]:
    """The table, and the tokens that the text gave."""
    words = words_of(text)
    refuse_other_games(" ".join(words))
    while words and words[0].lower() in ("the", "las", "vegas"):
        words = words[1:]
    alone = " ".join([word.lower() for word in words if word != ","])
    if named := _BY_NAME.get(alone) or _BY_TITLE.get(alone):
        return named, []
    base, rest = _take_name(words)
    tokens = list(read_tokens(rest))
    if not tokens and not base:
        raise BadInput("Name a table, such as strip, or give rules such as 6D H17 DAS LS.")
    if tokens and base and not base.shorthand:
        raise BadInput(f"{base.title} has fixed rules. To set your own, leave out its name.")
    return table_with(apply_tokens(tokens, base.rules if base else Rules())), tokens


def _take_name(words: list[str]) -> tuple[Table | None, list[str]]:
    """The table that the words name, if any, and the words that are left.

    Free Bet and Spanish 21 may be named anywhere. Any other name must come first, and must not be
    the start of a longer phrase.
    """
    for title, name in _GAME_TITLES.items():
        rest, times = re.subn(rf"(?i)(?<!\S)(?<!no )(?:{title})(?!\S)", ",", " ".join(words))
        if not times:
            continue
        other, _ = _take_name(rest.strip(" ,").split())
        if other and other.name != name:
            raise BadInput(f"{other.title} and {TABLES[name].title} are two tables. Choose one.")
        return TABLES[name], rest.split()
    for length in (2, 1):
        table = _BY_NAME.get(" ".join(words[:length]).lower())
        if table and take_phrase(words)[1] <= length:
            return table, words[length:]
    others = re.sub(_SPANISH_AS_A_NAME, ",", " ".join(words)).split()
    is_shorthand = any(re.fullmatch(r"\d[Dd]", word) for word in words)
    return (None, words) if is_shorthand or others == words else (TABLES["spanish"], others)
