"""One rule to memorise: what it says, as data, as an id to store, and as a sentence to show."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import groupby

from webapp.analysis.strategy.cells import (
    CASES,
    LOWEST_DOUBLED,
    UPCARDS,
    USUAL,
    HandKind,
    Row,
    upcard_name,
)
from webapp.engine.round import Move

Moves = tuple[Move, ...]
Upcards = tuple[int, ...]

# Only a pair of twos or of aces has these totals, so the chart has no row for them. They are hit.
LOWEST_ROWS = (Row(HandKind.HARD, 4), Row(HandKind.SOFT, 12))
_PLURALS = (
    "aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens"
)  # fmt: skip
# An id writes each upcard as one letter, by its points.
_UPCARD_LETTERS = " A23456789T"


class Family(StrEnum):
    """In the order in which they are read."""

    CASES = "Special hands"
    PAIRS = "Pairs"
    SURRENDER = "Surrender"
    DOUBLE = "Doubling"
    HARD = "Hard totals"
    SOFT = "Soft totals"
    INSURANCE = "Insurance"


@dataclass(frozen=True)
class Maxim:
    """It tells these rows to make the first legal one of these moves, against these upcards."""

    family: Family
    rows: tuple[Row, ...]
    moves: Moves
    upcards: Upcards
    # Fine print is for a pair that may not be split. It is quoted then, and never taught.
    is_fine_print: bool = False

    @cached_property
    def id(self) -> str:
        """A stored format, such as `double/hard/11/double/23456789T`. Reading it needs no chart."""
        if not self.rows:
            return self.family.name.lower()
        numbers = ".".join(str(row.number) for row in self.rows)
        upcards = "".join(_UPCARD_LETTERS[upcard] for upcard in self.upcards)
        parts = [self.family.name.lower(), self.rows[0].kind, numbers, "+".join(self.moves)]
        last = "fine" if self.is_fine_print else self.rows[0].case.id
        return "/".join([*parts, upcards, last] if last else [*parts, upcards])

    @cached_property
    def text(self) -> str:
        if not self.rows:
            return "Never take insurance or even money."
        if self.family is Family.CASES:
            return self._of_a_case
        if self._is_hit_or_stand:
            play = {(): "hit", UPCARDS: "stand"}.get(self.upcards)
            play = play or f"stand against {_upcards(self.upcards)}, otherwise hit"
            return f"{self._hands.capitalize()}: {play}."
        if self._is_exception:
            pair = self._hands.capitalize() + " that you cannot split" * self.is_fine_print
            against = "" if self.upcards == UPCARDS else f", against {_upcards(self.upcards)}"
            return f"{pair}{against}: {' if you can, otherwise '.join(self.moves)}."
        [move] = self.moves
        # Not "always": where a long hand may be doubled, a rule of its own may say otherwise.
        if self.upcards == UPCARDS and move is Move.DOUBLE:
            return f"Double {self._hands} against any card."
        if self.upcards in ((), UPCARDS):
            return f"{'Always' if self.upcards else 'Never'} {move} {self._hands}."
        return f"{move.capitalize()} {self._hands} only against {_upcards(self.upcards)}."

    def moves_against(self, upcard: int) -> Moves:
        if upcard in self.upcards:
            return self.moves
        if self.family is Family.CASES:
            return (Move.STAND,) if self.rows[0].case.is_doubled else ()
        return (Move.HIT,) if self._is_hit_or_stand else ()

    @property
    def _of_a_case(self) -> str:
        row, [move] = self.rows[0], self.moves
        if row.case.is_doubled:
            totals = _listed(_runs([each.number for each in self.rows], " to "), "and")
            totals += " or less" * (row.number == LOWEST_DOUBLED == self.rows[-1].number)
            if not self.upcards:
                return f"After a double: never rescue {totals}."
            against = _upcards(self.upcards)
            return f"After a double: rescue {totals} against {against}, otherwise stand."
        against = "" if self.upcards == UPCARDS else f" against {_upcards(self.upcards)}"
        return f"{row.lead_in}: {move}{' on' * (move is Move.STAND)} {self._hands}{against}."

    @property
    def _is_exception(self) -> bool:
        """Whether it is for a pair that is not played as its total is."""
        return self.rows[0].kind is HandKind.PAIRS and self.moves != (Move.SPLIT,)

    @property
    def _is_hit_or_stand(self) -> bool:
        return self.moves == (Move.STAND,) and not self._is_exception and self.rows[0].case == USUAL

    @property
    def _hands(self) -> str:
        numbers, (kind, highest, _) = [row.number for row in self.rows], self.rows[-1]
        if kind is HandKind.PAIRS:
            return _listed([_PLURALS[n - 1] for n in numbers], "and" if self.upcards else "or")
        # Under 12 every total is hard, and that goes without saying.
        named = f"{kind} " if highest >= 12 else ""
        if self._is_hit_or_stand and self.rows[0] in LOWEST_ROWS:
            return f"{named}{highest} or less"
        if self._is_hit_or_stand and highest == 21:
            return f"{named}{numbers[0]} or more"
        return named + _listed(_runs(numbers, " to "), "and")


NEVER_INSURE = Maxim(Family.INSURANCE, (), (), ())


@lru_cache(maxsize=1024)
def read_maxim(id: str) -> Maxim:
    if id == NEVER_INSURE.id:
        return NEVER_INSURE
    family, kind, numbers, moves, upcards, *last = id.split("/")
    case = CASES.get("".join(last), USUAL)
    return Maxim(
        Family[family.upper()],
        tuple(Row(HandKind(kind), int(number), case) for number in numbers.split(".")),
        tuple(map(Move, moves.split("+"))),
        tuple(map(_UPCARD_LETTERS.index, upcards)),
        last == ["fine"],
    )


def _upcards(upcards: Iterable[int]) -> str:
    ordered = sorted(upcards)
    ace = [upcard_name(1)] if ordered[0] == 1 else []
    return _listed(_runs(ordered[len(ace) :], "–") + ace, "or")


def _runs(numbers: list[int], through: str) -> list[str]:
    """Three or more in a row are written as a range."""
    parts: list[str] = []
    for _, group in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in group]
        parts += [run[0] + through + run[-1]] if len(run) > 2 else run
    return parts


def _listed(items: list[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, (", ".join(items[:-1]), items[-1])))
