"""A bankroll over many rounds, each taken as independent of the others. Amounts are in units.

The player is broke, and stops, when a round leaves less than one unit. The net result moves on a
grid, by one convolution a round. The grid is exact if it can be, and never has many more points
than `_POINTS`, which bounds the time and memory for any bankroll.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from webapp import gate
from webapp.analysis.risk.results import Results
from webapp.analysis.solver.draws import Floats, Ints

_POINTS = 1200
# The grid reaches so many standard deviations of the whole trip. What goes further is left out.
_REACH = 5.5
# Results this unlikely need no room on the grid.
_NEGLIGIBLE = 1e-9
_ROUNDING = 1e-9
_ROUNDS_IN_A_PIECE = 250


@dataclass(frozen=True, eq=False)
class Spread:
    """The net result after so many rounds, broke trips included."""

    rounds: int
    # Both have the shape (points,), and the nets are in rising order.
    nets: Floats
    chances: Floats
    broke: float
    ahead: float

    @property
    def mean(self) -> float:
        return float(self.chances @ self.nets)

    def quantile(self, share: float) -> float:
        return float(self.nets[np.searchsorted(self.chances.cumsum(), share)])

    def shares_beside(self, net: float) -> tuple[float, float]:
        """The shares of trips that end worse than this, and better."""
        gaps = np.round(self.nets - net, 6)
        return float(self.chances[gaps < 0].sum()), float(self.chances[gaps > 0].sum())


@dataclass(frozen=True, eq=False)
class _Grid:
    step: float
    # The finest step that the results need. A coarser grid shares each one between two points.
    finest: float
    # How many steps a trip can go down, and up.
    down: int
    up: int
    # (2 * longest + 1,): the chance that a round moves by −longest to +longest steps.
    moves: Floats

    @property
    def longest(self) -> int:
        return len(self.moves) // 2


def spreads(results: Results, bankroll: float, stops: Sequence[int]) -> list[Spread]:
    """The trip after each of these numbers of rounds, which rise."""
    grid = _grid(results, stops[-1], bankroll)
    spare, longest = math.floor((bankroll - 1) / grid.step + _ROUNDING), grid.longest
    down = min(spare, grid.down)
    # The first `longest` points are where a trip can stop.
    steps = np.arange(-down - longest, grid.up + 1)
    chances, played, found = (steps == 0).astype(float), 0, []
    # A coarse grid's zero also stands for some small gains.
    is_ahead = (steps > 0) + (steps == 0) * (1 - grid.finest / grid.step) / 2
    for stop in stops:
        for _ in _in_pieces(stop - played):
            moved = np.convolve(chances[longest:], grid.moves)[: len(steps)]
            moved[:longest] += chances[:longest]
            chances = moved
        played, whole = stop, chances / chances.sum()
        broke = float(whole[:longest].sum()) if down == spare else 0.0
        found.append(
            Spread(stop, steps.astype(float) * grid.step, whole, broke, float(whole @ is_ahead))
        )
    return found


def bankroll_for(results: Results, rounds: int, risk: float) -> float:
    """The least bankroll that goes broke no more often than this."""
    grid = _grid(results, rounds, math.inf)
    # From the left: the bankrolls that are broke, those that play on, and those too large to fall.
    chances = np.concatenate([np.ones(grid.longest), np.zeros(grid.down + grid.longest)])
    for _ in _in_pieces(rounds):
        chances[grid.longest : -grid.longest] = np.correlate(chances, grid.moves)
    return 1 + grid.step * int(np.count_nonzero(chances[grid.longest : -grid.longest] > risk))


def _in_pieces(rounds: int) -> Iterator[int]:
    """Count through the rounds, taking turns at the gate."""
    for first in range(0, rounds, _ROUNDS_IN_A_PIECE):
        with gate.piece():
            yield from range(first, min(first + _ROUNDS_IN_A_PIECE, rounds))


def _grid(results: Results, rounds: int, bankroll: float) -> _Grid:
    is_likely = results.chances > _NEGLIGIBLE
    nets, chances = results.nets[is_likely], results.chances[is_likely]
    largest, drift = float(np.abs(nets).max()), results.mean * rounds
    reach = _REACH * results.sd * math.sqrt(rounds) + largest
    down, up = reach - min(drift, 0), reach + max(drift, 0)
    finest = int(np.gcd.reduce(np.round(1000 * nets).astype(int))) / 1000
    step = finest * math.ceil((min(down, bankroll) + up) / finest / _POINTS)
    longest = math.ceil(largest / step - _ROUNDING)
    moves = _on_points(np.round(nets / step, 9), chances, longest)
    # Sharing a result adds to the variance. Leaving some rounds where they are takes that back.
    points = np.arange(-longest, longest + 1, dtype=float) * step
    moves *= (chances @ nets**2) / (moves @ points**2)
    moves[longest] += 1 - moves.sum()
    moves = Results(points, moves).with_mean(results.mean).chances
    return _Grid(step, finest, math.ceil(down / step), math.ceil(up / step), moves)


def _on_points(places: Floats, chances: Floats, longest: int) -> Floats:
    """Share each chance between the two whole places beside it, so that the mean is kept."""
    lower: Ints = np.floor(places).astype(int)
    upper_share = chances * (places - lower)
    shared = np.bincount(lower + longest, chances - upper_share, 2 * longest + 2)
    shared += np.bincount(lower + longest + 1, upper_share, 2 * longest + 2)
    return np.asarray(shared[:-1], dtype=float)
