"""Betting systems, and a trip on which one is followed. Amounts are in units.

The player's state is what they have, on a grid, and their bet. A round moves each state's chance to
a few others. A system's results reach far, so the grid grows coarser away from the two places that
the answers turn on: the start, and the last bet.
"""

import math
from collections.abc import Sequence
from enum import StrEnum

import numpy as np

from webapp import gate
from webapp.analysis.risk.results import Betting, Results, gathered
from webapp.analysis.risk.trips import Spread, in_pieces, most_to_bet
from webapp.analysis.solver.draws import Floats, Ints
from webapp.engine.errors import BadInput, quoted
from webapp.engine.round import Result

# The table's limit, if none is given.
USUAL_LIMIT = 100
_PAROLIS_TOP = 4
_FINEST_STEP = 0.5
# The step doubles after so many points.
_POINTS_IN_AN_OCTAVE = 16
# A round that wins or loses more than this, once in some thousands, is taken as this much.
_MOST_BETS_IN_A_ROUND = 4


class System(StrEnum):
    MARTINGALE = "martingale"
    PAROLI = "paroli"

    def wanted(self, bet: int, result: Result) -> int:
        """The bet after one of so many units."""
        if result is Result.PUSH:
            return bet
        if self is System.MARTINGALE:
            return 2 * bet if result is Result.LOSS else 1
        return 2 * bet if result is Result.WIN and bet < _PAROLIS_TOP else 1

    def next_bet(self, bet: int, result: Result, limit: float, left: float) -> int:
        """The `wanted` bet, or one unit if it would pass the limit or half of what is left."""
        wanted = self.wanted(bet, result)
        return wanted if wanted <= min(limit, most_to_bet(left)) else 1


def read_system(typed: str) -> System | None:
    name = typed.strip().lower()
    if name not in ("", "flat", "none", *System):
        raise BadInput(f"{quoted(typed)} is not a system. They are {', '.join(System)}.", "system")
    return System(name) if name in tuple(System) else None


def follow(
    system: System, results: Results, bankroll: float, limit: float, stops: Sequence[int]
) -> tuple[Betting, list[Spread]]:
    """How often each bet is made, and the trip after each of these numbers of rounds."""
    bets = _bets_of(system, limit)
    nets = _grid(bankroll, reach=16 * bets[-1] + 8 * stops[-1])
    with gate.piece():
        sources, weights, firsts = _transitions(system, results, bets, nets, bankroll)
    is_broke = bankroll + nets < 1
    # (bets, points), and flat while it moves.
    chances, visits = np.zeros((2, len(bets), len(nets)))
    chances[0, nets == 0] = 1
    played, found = 0, []
    for stop in stops:
        for _ in in_pieces(stop - played):
            visits += chances
            chances = np.add.reduceat(chances.take(sources) * weights, firsts).reshape(visits.shape)
        played, whole = stop, chances.sum(axis=0)
        broke, ahead = np.clip([whole @ is_broke, whole @ (nets > 0)], 0, 1).tolist()
        found.append(Spread(stop, nets, whole, broke, ahead))
    shares = np.maximum(visits @ ~is_broke, 0).tolist()
    return Betting({bet: (share, results) for bet, share in zip(bets, shares, strict=True)}), found


def _bets_of(system: System, limit: float) -> list[int]:
    """Every bet that the system can come to within the table's limit: 1, 2, 4 and so on."""
    bets = [1]
    while (doubled := 2 * bets[-1]) <= limit:
        if all(system.wanted(bets[-1], result) != doubled for result in Result):
            break
        bets.append(doubled)
    return bets


def _grid(bankroll: float, reach: float) -> Floats:
    """The nets, in rising order."""
    octaves = np.arange(math.ceil(math.log2(reach))).repeat(_POINTS_IN_AN_OCTAVE)
    away = np.append(0, np.cumsum(_FINEST_STEP * 2.0 ** np.maximum(octaves - 1, 0)))
    away = away[: np.searchsorted(away, reach) + 1]
    lowest = -math.floor((bankroll - 1) / _FINEST_STEP) * _FINEST_STEP
    if lowest < -reach:
        return np.union1d(-away, away)
    # The two fine parts meet half way, and a last round can lose more than is left.
    near = away[away <= -lowest / 2]
    return np.unique([*(lowest - away), *(lowest + near), lowest, *-near, *away])


def _transitions(
    system: System, results: Results, bets: list[int], nets: Floats, bankroll: float
) -> tuple[Ints, Floats, Ints]:
    """A round as a sparse matrix over the states (bets, points), sorted by where they go.

    It gives the states that each entry comes from, its weight, and each state's first entry.
    """
    most = _MOST_BETS_IN_A_ROUND
    results = gathered(results.nets.clip(-most, most), results.chances).with_mean(results.mean)
    states = np.arange(len(bets) * len(nets)).reshape(len(bets), -1)
    allowed = np.array([most_to_bet(left) for left in (bankroll + nets).tolist()], dtype=float)
    can_bet = bankroll + nets >= 1
    # Every state has an entry, and a player who is broke stays there.
    entries = [(states.ravel(), states.ravel(), np.tile(~can_bet, len(bets)).astype(float))]
    for level, bet in enumerate(bets):
        here = np.flatnonzero(can_bet & (allowed >= bet))
        for net, chance in zip(results.nets.tolist(), results.chances.tolist(), strict=True):
            wanted = system.wanted(bet, Result.of(net))
            points, shares = _shared(nets, nets[here] + bet * net)
            levels = (bets.index(wanted) if wanted in bets else 0) * (allowed[points] >= wanted)
            sources = np.tile(states[level, here], len(points))
            entries.append((states[levels, points].ravel(), sources, chance * shares.ravel()))
    to, sources, weights = map(np.concatenate, zip(*entries, strict=True))
    is_kept = (weights != 0) | (to == sources)
    pairs, places = np.unique((to * states.size + sources)[is_kept], return_inverse=True)
    firsts = np.searchsorted(pairs, states.ravel() * states.size)
    return pairs % states.size, np.bincount(places, weights[is_kept]).astype(float), firsts


def _shared(grid: Floats, nets: Floats) -> tuple[Ints, Floats]:
    """The three nearest points (3, nets), and the shares there that keep a net's mean and square.

    A share may be a little below 0. Sharing between two points would add to every round's variance.
    """
    nets = nets.clip(grid[0], grid[-1])
    nearest = np.searchsorted((grid[1:] + grid[:-1]) / 2, nets).clip(1, len(grid) - 2)
    points = nearest + np.array([[-1], [0], [1]])
    at = grid[points]
    others = np.roll(at, 1, axis=0), np.roll(at, 2, axis=0)
    return points, np.prod([(nets - other) / (at - other) for other in others], axis=0)
