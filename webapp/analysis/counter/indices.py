"""Finding a table's count plays, and what any set of plays gains."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from threading import Condition

import numpy as np
from cachetools import LRUCache, cached

from webapp import gate
from webapp.analysis.counter.curves import TRUE_COUNTS, curves
from webapp.analysis.counter.frequencies import starts
from webapp.analysis.counter.hilo import HIGHEST_COUNT
from webapp.analysis.counter.plays import Moves, Play, charted_moves, comes_before, moves_at
from webapp.analysis.counter.ramp import USUAL_RAMP
from webapp.analysis.solver.draws import Floats
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import CELLS, INSURANCE, ROWS, HandKind
from webapp.analysis.strategy.entries import FINAL_MOVES
from webapp.engine.round import Move
from webapp.engine.rules import Rules
from webapp.engine.shorthand import twists_of

# In units a round. A play that gains less is not worth listing.
_LEAST_GAIN = 1e-6


@dataclass(frozen=True, eq=False)
class Indices:
    """A table's plays, by what they gain one player with the usual ramp and penetration."""

    plays: tuple[Play, ...]
    # (plays, true counts): what each adds to the edge, beside those before it.
    gains: Floats
    # (plays,): the same in units a round, with the usual ramp.
    worth: Floats
    # (true counts,): the player's edge under the chart.
    edge: Floats

    def share_of_gain(self, plays: int) -> float:
        return float(self.worth[:plays].sum() / self.worth.sum())


@dataclass(frozen=True, eq=False)
class _Stage:
    """One topic's hands as dealt, or after a hit. Arrays have the shape (true counts,)."""

    seen: Floats
    # For the moves that are legal.
    worth: dict[Move, Floats]

    def worth_of(self, moves: Moves) -> Floats:
        return next(self.worth[move] for move in moves if move in self.worth)


_indices: LRUCache[Rules, Indices] = LRUCache(charts.MOST_CHARTS)


def indices(rules: Rules) -> Indices:
    """A table's count plays. The first call takes about a second, and waits in no line."""
    assert not twists_of(rules), "the count plays are ordinary blackjack's"
    return _computed(charts.as_charted(rules))


def first_plays(rules: Rules, plays: int) -> tuple[Play, ...]:
    return indices(rules).plays[:plays] if plays else ()


def is_cached(rules: Rules) -> bool:
    return charts.as_charted(rules) in _indices


def forget_all() -> None:
    """Empty the cache, for benchmarks and tests."""
    _indices.clear()


@cached(_indices, key=lambda rules: rules, condition=Condition())
def _computed(rules: Rules) -> Indices:
    found, rounds = CountValues(rules), starts(rules, boxes=1)
    bets = rounds.shares * USUAL_RAMP.at_each(rounds.true_counts)[0]
    weights = np.histogram(rounds.true_counts, [*TRUE_COUNTS - 0.125, np.inf], weights=bets)[0]
    with gate.piece():
        plays = [play for topic in found.topics for play in found.plays_of(topic)]
        plays.sort(key=lambda play: -found.gain([play]) @ weights)
    # Two plays on one hand overlap, so each is ranked again by what it adds to those before it.
    with gate.piece():
        added = dict(zip(plays, found.gains_in_turn(plays) @ weights, strict=True))
    plays = sorted(
        [p for p in plays if added[p] > _LEAST_GAIN], key=added.__getitem__, reverse=True
    )
    with gate.piece():
        gains = found.gains_in_turn(plays)
    return Indices(tuple(found.with_provisos(plays)), gains, gains @ weights, found.curves.edge)


class CountValues:
    """Every topic's moves at one table, valued at each true count."""

    def __init__(self, rules: Rules) -> None:
        self.chart = charts.chart_without_waiting(rules)
        self.curves = curves(rules)
        self.topics = [INSURANCE] * rules.insurance + [
            topic for topic, cell in CELLS.items() if self.chart[cell].values
        ]

    def gain(self, plays: Sequence[Play]) -> Floats:
        """What these plays together add to the edge, at each true count."""
        gain = np.zeros(len(TRUE_COUNTS))
        for topic in {topic for play in plays for topic in play.topics} & set(self.topics):
            by_the_chart = charted_moves(self.chart, topic)
            own = [play for play in plays if topic in play.topics]
            # The moves change only at the plays' indices.
            edges = sorted({play.index for play in own})
            choices = [moves_at(own, topic, by_the_chart, at) for at in (edges[0] - 1, *edges)]
            for stage in self._stages(topic):
                choice = np.searchsorted(edges, stage.seen, side="right")
                gain += np.choose(choice, [stage.worth_of(moves) for moves in choices])
                gain -= stage.worth_of(by_the_chart)
        return gain

    def gains_in_turn(self, plays: Sequence[Play]) -> Floats:
        gains = []
        for at, play in enumerate(plays):
            overlapping = [other for other in plays[:at] if other.topics & play.topics]
            gains.append(self.gain([*overlapping, play]) - self.gain(overlapping))
        return np.array(gains)

    def with_provisos(self, plays: Sequence[Play]) -> Iterator[Play]:
        """Each play, with `unless` set to any move that the chart or earlier plays put first."""
        for at, play in enumerate(plays):
            true_count = play.index if play.is_from else play.index - 1
            by_the_chart = charted_moves(self.chart, play.topic)
            first, *_ = moves_at(plays[: at + 1], play.topic, by_the_chart, true_count)
            yield replace(play, unless=first) if comes_before(first, play.move) else play

    def plays_of(self, topic: str) -> Iterator[Play]:
        """Each departure, at the count nearest to zero from which, or below which, it is right."""
        by_the_chart = charted_moves(self.chart, topic)
        middles = np.arange(-HIGHEST_COUNT - 1, HIGHEST_COUNT + 1) + 0.5
        for move, instead_of in self._departures(topic):
            changed = Play(topic, move, instead_of, 0).applied_to(topic, by_the_chart)
            lead = sum(
                np.interp(
                    middles, stage.seen, stage.worth_of(changed) - stage.worth_of(by_the_chart)
                )
                for stage in self._stages(topic)
            )
            is_right = np.asarray(lead) > 0
            if turns := (np.flatnonzero(is_right[1:] != is_right[:-1]) - HIGHEST_COUNT).tolist():
                index = min(turns, key=abs)
                is_from = bool(is_right[index + HIGHEST_COUNT + 1])
                yield Play(topic, move, instead_of, index, is_from)

    def _departures(self, topic: str) -> Iterator[tuple[Move, Move]]:
        if topic == INSURANCE:
            yield Move.INSURE, Move.DECLINE
            return
        cell = CELLS[topic]
        moves, legal = self.chart[cell].moves, self.chart[cell].values
        is_pair = cell.row.kind is HandKind.PAIRS
        if not is_pair:
            yield next(move for move in FINAL_MOVES if move is not moves[-1]), moves[-1]
        if is_pair and Move.SPLIT in moves:
            options = [Move.SPLIT, Move.SURRENDER]
        else:
            options = [Move.SPLIT] if is_pair else [Move.DOUBLE, Move.SURRENDER]
        for move in [move for move in options if move in legal]:
            later = next(other for other in moves if comes_before(move, other))
            at = moves.index(later)
            if move not in moves[:at]:
                yield move, later
            elif moves[at - 1] is move:
                yield later, move

    def _stages(self, topic: str) -> list[_Stage]:
        if topic == INSURANCE:
            offer = self.curves.insurance
            return [_Stage(offer.seen, offer.worth | {Move.DECLINE: 0 * offer.seen})]
        cell = CELLS[topic]
        row, legal = ROWS.index(cell.row), self.chart[cell].values
        return [
            _Stage(
                each.seen[row],
                {move: worth[row] for move, worth in each.worth.items() if move in legal},
            )
            for each in self.curves.cells[cell.upcard]
            if each.seen[row].any()
        ]
