"""A bankroll over many rounds. Amounts are in units.

Rounds are taken as independent, but that a counter's high bets come in spells.

The player is broke, and stops, when a round leaves less than one unit. What they have left moves on
a grid, by one convolution a round, and by a small matrix where it is too little for the top bet.
The grid is exact if it can be, and never has many more points than `_POINTS`, which bounds the time
and memory for any bankroll.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from webapp import gate
from webapp.analysis.risk.results import Betting, Results
from webapp.analysis.solver.draws import Floats, Ints

_POINTS = 1200
# The grid reaches so many standard deviations of the whole trip. What goes further is left out.
_REACH = 5.5
# Results this unlikely need no room on the grid.
_NEGLIGIBLE = 1e-9
_ROUNDING = 1e-9
# What a player who goes broke has left, on average.
_LEFT_WHEN_BROKE = 0.25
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
    # The most steps that one round can move.
    longest: int

    def moves(self, results: Results) -> Floats:
        """The chances (2 * longest + 1,) that a round moves by −longest to +longest steps."""
        nets, chances = _likely(results)
        places = np.round(nets / self.step, 9).clip(-self.longest, self.longest)
        moves = _on_points(places, chances, self.longest)
        if not places.any():
            return moves
        # Sharing a result adds to the variance. Leaving some rounds where they are takes that back.
        points = np.arange(-self.longest, self.longest + 1, dtype=float) * self.step
        moves *= (chances @ nets**2) / (moves @ points**2)
        moves[self.longest] += 1 - moves.sum()
        is_reached = moves > 0
        reached = Results(points[is_reached], moves[is_reached])
        moves[is_reached] = reached.with_mean(results.mean).chances
        return moves


class _Walk:
    """One round's moves between the points of a grid at which the player can still bet."""

    def __init__(self, betting: Betting, grid: _Grid, left: Floats) -> None:
        """`left` is what the player has at each of those points, in rising order."""
        limits = [most for most in map(most_to_bet, left.tolist()) if most < betting.top]
        with gate.piece():
            self.moves = grid.moves(betting.results())
            limited = {most: grid.moves(betting.results(most)) for most in set(limits)}
        # The lowest points cannot cover the top bet. Each has a row, over all that they can reach.
        self.short = np.zeros((len(limits), len(limits) + 2 * grid.longest))
        for point, most in enumerate(limits):
            self.short[point, point : point + len(self.moves)] = limited[most]

    def forward(self, chances: Floats) -> Floats:
        """Where these chances are a round later, with `longest` more points at each end."""
        points, reach = self.short.shape
        if not points:
            return np.convolve(chances, self.moves)
        moved = np.convolve(np.concatenate([np.zeros(points), chances[points:]]), self.moves)
        moved[:reach] += chances[:points] @ self.short
        return moved

    def backward(self, values: Floats) -> Floats:
        """Each point's mean value a round later. `values` has `longest` more points at each end."""
        points, reach = self.short.shape
        means: Floats = np.correlate(values, self.moves)
        means[:points] = self.short @ values[:reach]
        return means


def _changes_of_spell(betting: Betting) -> Floats:
    """The chances (spells, spells) of going from each of `low_and_high` to each, after a round."""
    shares = np.array([part.share for part in betting.low_and_high()]) / betting.share
    ends = 1 / betting.spell
    changes: Floats = (1 - ends) * np.eye(len(shares)) + ends * shares
    return changes


def most_to_bet(left: float) -> int:
    """Half of what is left, in whole units, so that a double is covered. It is never under one."""
    return max(math.floor(left / 2 + _ROUNDING), 1)


def spreads(betting: Betting, bankroll: float, stops: Sequence[int]) -> list[Spread]:
    """The trip after each of these numbers of rounds, which rise."""
    grid = _grid(betting, stops[-1], bankroll)
    spare, longest = math.floor((bankroll - 1) / grid.step + _ROUNDING), grid.longest
    down = min(spare, grid.down)
    # The first `longest` points are where a trip can stop.
    steps = np.arange(-down - longest, grid.up + 1)
    nets = steps.astype(float) * grid.step
    walks = [_Walk(part, grid, bankroll + nets[longest:]) for part in betting.low_and_high()]
    changes, played, found = _changes_of_spell(betting), 0, []
    # (spells, points). A fresh shoe begins with the low bets.
    chances = np.zeros((len(walks), len(steps)))
    chances[0, steps == 0] = 1
    # A coarse grid's zero also stands for some small gains.
    is_ahead = (steps > 0) + (steps == 0) * (1 - grid.finest / grid.step) / 2
    for stop in stops:
        for _ in in_pieces(stop - played):
            for walk, in_spell in zip(walks, chances, strict=True):
                moved = walk.forward(in_spell[longest:])
                in_spell[:longest] += moved[:longest]
                in_spell[longest:] = moved[longest : len(steps)]
            chances = changes.T @ chances
        played, whole = stop, chances.sum(axis=0) / chances.sum()
        broke = float(whole[:longest].sum()) if down == spare else 0.0
        found.append(Spread(stop, nets, whole, broke, float(whole @ is_ahead)))
    return found


def bankroll_for(betting: Betting, rounds: int, risk: float) -> float:
    """The least bankroll that goes broke no more often than this, and nor does any larger one."""
    grid = _grid(betting, rounds, math.inf)
    left = 1 + grid.step * np.arange(grid.down + 1, dtype=float)
    walks = [_Walk(part, grid, left) for part in betting.low_and_high()]
    changes, playing = _changes_of_spell(betting), slice(grid.longest, -grid.longest)
    # From the left: the bankrolls that are broke, those that play on, and those too large to fall.
    broke = np.zeros((len(walks), len(left) + 2 * grid.longest))
    broke[:, : grid.longest] = 1
    for _ in in_pieces(rounds):
        for walk, now, later in zip(walks, broke, changes @ broke, strict=True):
            now[playing] = walk.backward(later)
    return float(left[broke[0, playing] > risk].max(initial=1 - grid.step) + grid.step)


def in_pieces(rounds: int) -> Iterator[int]:
    """Count through the rounds, taking turns at the gate."""
    for first in range(0, rounds, _ROUNDS_IN_A_PIECE):
        with gate.piece():
            yield from range(first, min(first + _ROUNDS_IN_A_PIECE, rounds))


def _grid(betting: Betting, rounds: int, bankroll: float) -> _Grid:
    results = betting.results()
    nets, _ = _likely(results)
    largest, drift = float(np.abs(nets).max()), results.mean * rounds
    reach = _REACH * results.sd * math.sqrt(rounds) + largest
    down, up = reach - min(drift, 0), reach + max(drift, 0)
    # A bet that is cut down to what is left can be any whole number of units.
    every_net = np.concatenate([nets, _likely(betting.results(most=1))[0]])
    finest = int(np.gcd.reduce(np.round(1000 * every_net).astype(int))) / 1000
    step = finest * math.ceil((min(down, bankroll) + up) / finest / _POINTS)
    # A grid that is too coarse for single bets gets a point just where the money runs out.
    if step > 1 and bankroll < down and (steps := round((bankroll - _LEFT_WHEN_BROKE) / step)):
        step = max((bankroll - _LEFT_WHEN_BROKE) / steps, 1)
    longest = math.ceil(largest / step - _ROUNDING)
    return _Grid(step, finest, math.ceil(down / step), math.ceil(up / step), longest)


def _likely(results: Results) -> tuple[Floats, Floats]:
    is_likely = results.chances > _NEGLIGIBLE
    return results.nets[is_likely], results.chances[is_likely]


def _on_points(places: Floats, chances: Floats, longest: int) -> Floats:
    """Share each chance between the two whole places beside it, so that the mean is kept."""
    lower: Ints = np.floor(places).astype(int)
    upper_share = chances * (places - lower)
    shared = np.bincount(lower + longest, chances - upper_share, 2 * longest + 2)
    shared += np.bincount(lower + longest + 1, upper_share, 2 * longest + 2)
    return np.asarray(shared[:-1], dtype=float)
