"""A counter's bets, by the true count."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np

from webapp.analysis.solver.draws import Floats, Ints
from webapp.engine.money import CHIP

MOST_UNITS, MOST_BOXES = 100, 2


def in_hundredths(units: float, unit: int) -> int:
    """So many units as an amount, in hundredths of a chip.

    Units are kept to three places, so this is the roundest amount that they can stand for: 6.667
    units of 15 chips are just 100.
    """
    steps = (CHIP,) if round(units, 2) == units else (100 * CHIP, 10 * CHIP, CHIP)
    amounts = (round(units * unit / step) * step for step in steps)
    return next((each for each in amounts if round(each / unit, 3) == units), round(units * unit))


class Entry(NamedTuple):
    """So many units on each of so many boxes. To sit a round out is 0 on 0."""

    units: float
    boxes: int = 1

    def __str__(self) -> str:
        return f"{self.boxes}x" * (self.boxes > 1) + f"{self.units:g}"

    @property
    def total(self) -> float:
        return self.units * self.boxes

    def bet(self, unit: int) -> int:
        """The bet on each box, rounded to whole chips. Half a chip is rounded up."""
        return (in_hundredths(self.units, unit) + CHIP // 2) // CHIP * CHIP


@dataclass(frozen=True, slots=True)
class Ramp:
    # At a true count of 0 or less, +1, +2 and so on. The last holds from there up.
    entries: tuple[Entry, ...]

    @classmethod
    def of(cls, units: Iterable[float], boxes: Iterable[int] = ()) -> "Ramp":
        """One box, unless `boxes` says otherwise. Equal entries at the end count once."""
        pairs = zip(units, chain(boxes, repeat(1)), strict=False)
        entries = [Entry(units, boxes if units else 0) for units, boxes in pairs]
        while entries[-2:-1] == entries[-1:]:
            entries.pop()
        return cls(tuple(entries))

    @property
    def units(self) -> tuple[float, ...]:
        return tuple([entry.units for entry in self.entries])

    @property
    def boxes(self) -> tuple[int, ...]:
        return tuple([entry.boxes for entry in self.entries])

    @property
    def sits_out(self) -> bool:
        return 0 in self.boxes

    @property
    def least(self) -> Entry:
        """The smallest entry, of those that do not sit out."""
        return min([entry for entry in self.entries if entry.boxes], key=lambda each: each.total)

    @property
    def top(self) -> Entry:
        return max(self.entries, key=lambda entry: entry.total)

    def at(self, true_count: int) -> Entry:
        return self.entries[min(max(true_count, 0), len(self.entries) - 1)]

    def at_each(self, true_counts: Floats | Ints) -> tuple[Floats, Ints]:
        """The units on all boxes together, and the boxes."""
        steps = np.floor(true_counts).astype(int)
        totals = np.array([entry.total for entry in self.entries], dtype=float)
        return totals.take(steps, mode="clip"), np.array(self.boxes).take(steps, mode="clip")


FLAT = Ramp.of([1])
USUAL_RAMP = Ramp.of([1, 2, 4, 6, 8, 10])
