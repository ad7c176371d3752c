"""How a last round stands, for the macro in templates/matches/position.html."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from webapp.analysis.matches.last_bet import Bettor
from webapp.analysis.matches.rivals import RIVALS


class Row(NamedTuple):
    bettor: Bettor
    name: str
    is_in_turn: bool
    # For one who has yet to bet.
    to_come: str


def rows(bettors: Iterable[Bettor], names: Mapping[int, str]) -> tuple[Row, ...]:
    """A row for each bettor. They come in the order of betting, and `names` is by seat."""
    found: list[Row] = []
    for bettor in bettors:
        is_in_turn = not bettor.bet and all(row.bettor.bet for row in found)
        to_come = "Bets later" if bettor.answers else RIVALS[bettor.rival].habit.removesuffix(".")
        found.append(Row(bettor, names[bettor.seat], is_in_turn, to_come))
    return tuple(found)
