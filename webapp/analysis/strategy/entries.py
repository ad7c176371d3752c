"""What the cells of one column hold, and the policy that they add up to."""

from dataclasses import dataclass

import numpy as np

from webapp.analysis.solver.draws import SIZES, SUMS, TOTALS, Ints
from webapp.analysis.solver.exact import Values
from webapp.analysis.solver.playing import Policy
from webapp.analysis.strategy.cells import (
    LOWEST_DOUBLED,
    MOST_CARDS,
    ROWS,
    HandKind,
    Row,
    makes_a_bonus,
    row_of,
    rows_for,
)
from webapp.analysis.strategy.deals import DRAWS, HANDS, ROWS_DEALT
from webapp.engine.hands import Hand
from webapp.engine.round import Move

FINAL_MOVES = (Move.HIT, Move.STAND)
# (draws,): whether a hand of just these cards is soft.
IS_SOFT: Ints = (TOTALS != SUMS).astype(int)
# The rows that hold only some of the hands of their total, with the draw of each such hand.
_OWN_DRAWS: dict[tuple[HandKind, int], int] = {
    row[:2]: draw
    for row, draw, hand in zip(ROWS_DEALT, DRAWS.tolist(), HANDS, strict=True)
    if hand.is_pair or makes_a_bonus(hand)
}
_PLACES = np.ravel_multi_index(
    (IS_SOFT, TOTALS, SIZES.clip(0, MOST_CARDS)), (2, 22, MOST_CARDS + 1)
)


@dataclass(frozen=True, slots=True)
class Entry:
    """What a cell holds."""

    # In order of preference, ending at the first of hit or stand.
    moves: tuple[Move, ...]
    # Averaged over the cell's hands of the fewest cards. Empty where none calls for a decision.
    values: Values
    # The share of rounds in which one of those comes.
    frequency: float

    @classmethod
    def of(cls, values: Values, frequency: float) -> "Entry":
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        last = min(at for at, move in enumerate(ranked) if move in FINAL_MOVES)
        return cls(tuple(ranked[: last + 1]), values, frequency)


# Every usual row, and any rows of other cases.
Entries = dict[Row, Entry]


def row_in(entries: Entries, hand: Hand) -> Row:
    """The row that this hand is played by."""
    if len(entries) == len(ROWS):
        return row_of(hand)
    return next(filter(entries.__contains__, rows_for(hand)), row_of(hand))


def policy_of(entries: Entries, is_free: bool = False) -> Policy:
    """The chart's play over all draws. It knows no suits, and leaves out splits and surrender."""
    # Whether it doubles, hits and rescues: by softness, total and cards.
    by_total, own = np.zeros((3, 2, 22, MOST_CARDS + 1), bool), {}
    by_total[1] = True
    for (kind, number, case), entry in sorted(entries.items(), key=lambda item: item[0].case):
        does = Move.DOUBLE in entry.moves, entry.moves[-1] is Move.HIT
        if case.is_doubled:
            lowest = 0 if number == LOWEST_DOUBLED else number
            by_total[2, :, lowest : number + 1] = Move.SURRENDER in entry.moves
        elif case.is_free > is_free or case.bonus > 1:
            continue
        elif kind is HandKind.PAIRS or case.bonus:
            own[_OWN_DRAWS[kind, number]] = does
        else:
            soft = int(kind is HandKind.SOFT)
            by_total[0, soft, number, case.cards :], by_total[1, soft, number, case.cards :] = does
    flags = by_total.reshape(3, -1).take(_PLACES, axis=1)
    flags[:2, list(own)] = np.array(list(own.values())).T
    return Policy(is_free, *flags)
