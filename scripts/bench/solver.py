"""The solver's speed on one core: against a plain memoised recursion, and in the other games."""

import random
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import combinations_with_replacement, islice
from statistics import median, quantiles

from webapp.analysis.position import Counts, Position, position_at, shoe_less
from webapp.analysis.solver.exact import move_values
from webapp.analysis.strategy import charts
from webapp.engine.game import new_game
from webapp.engine.money import CHIP
from webapp.engine.play import play
from webapp.engine.round import Move, Seat
from webapp.engine.tables import DEFAULT_TABLE, Table, find_table
from webapp.engine.view import view_game

DECISIONS, COMPARED, TURNS = 3000, 300, 9
GAMES = ("free-bet", "spanish", "strip 6CC", "free-bet 6CC")


def decisions_by_the_chart(seed: int) -> Iterator[list[Position]]:
    """Each round's decisions, for someone who follows the chart at the default table."""
    chance, chart = random.Random(seed), charts.chart(DEFAULT_TABLE.rules)
    game = new_game(DEFAULT_TABLE, chance.randbytes(32))
    while True:
        game, decisions = game.deal((Seat((CHIP,)),), chance.randbytes(32)).game, []
        while (view := view_game(game)).round and view.in_round:
            decisions.append(position := position_at(view.round, view.seen))
            round = play(game.round_in_play, chart.move_at(position))
            game = game.go_on(round, chance.randbytes(32)).game
        yield decisions


def real_decisions() -> Iterator[Position]:
    """Those decisions, without the ones on insurance."""
    rounds = decisions_by_the_chart(seed=1)
    return (each for decisions in rounds for each in decisions if Move.STAND in each.legal)


def plain_recursion(upcard: int) -> Callable[[int, bool, Counts], tuple[float, float, float]]:
    """Stand, hit and double under S17, the obvious way. It does no splits, so it does less."""

    def draws(shoe: Counts) -> Iterator[tuple[int, float, Counts]]:
        for index, count in enumerate(shoe):
            if count:
                yield index + 1, count / sum(shoe), (*shoe[:index], count - 1, *shoe[index + 1 :])

    def total(hard: int, has_ace: bool) -> int:
        return hard + 10 if has_ace and hard <= 11 else hard

    @cache
    def dealer(hard: int, has_ace: bool, shoe: Counts) -> tuple[float, ...]:
        """The chances of 17 to 21, and of a bust. A natural counts as none of them."""
        if (final := total(hard, has_ace)) >= 17:
            return tuple(float(min(final, 22) == outcome) for outcome in range(17, 23))
        sums = [0.0] * 6
        for card, chance, rest in draws(shoe):
            if hard != upcard or {card, upcard} != {1, 10}:
                outcomes = dealer(hard + card, has_ace or card == 1, rest)
                sums = [old + chance * new for old, new in zip(sums, outcomes, strict=True)]
        return tuple(sums)

    @cache
    def values(hard: int, has_ace: bool, shoe: Counts) -> tuple[float, float, float]:
        natural = {1: shoe[9], 10: shoe[0]}.get(upcard, 0) / sum(shoe)
        if hard > 21:
            return (natural - 1,) * 3
        *finals, busts = dealer(upcard, upcard == 1, shoe)
        mine = total(hard, has_ace)
        stand = busts + sum(p * ((mine > t) - (mine < t)) for t, p in enumerate(finals, 17))
        after = [
            (p, values(hard + card, has_ace or card == 1, rest)) for card, p, rest in draws(shoe)
        ]
        return stand, sum(p * max(v[:2]) for p, v in after), 2 * sum(p * v[0] for p, v in after)

    return values


def plain_decision(position: Position) -> float:
    points = [card.points for card in position.hand.cards]
    upcard, unseen = position.upcard.points, position.unseen
    hit = plain_recursion(upcard)(sum(points), 1 in points, unseen)[1]
    return hit / (1 - {1: unseen[9], 10: unseen[0]}.get(upcard, 0) / sum(unseen))


def plain_chart() -> None:
    for upcard in range(1, 11):
        values = plain_recursion(upcard)
        for hand in combinations_with_replacement(range(1, 11), 2):
            full = enumerate(shoe_less(DEFAULT_TABLE, ()), start=1)
            values(sum(hand), 1 in hand, tuple(n - (*hand, upcard).count(card) for card, n in full))


def fresh_chart(table: Table = DEFAULT_TABLE) -> None:
    charts.forget_all()
    charts.chart(table.rules)


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def main() -> None:
    positions = list(islice(real_decisions(), DECISIONS))
    for position in positions[:20]:
        assert abs(plain_decision(position) - move_values(position)[Move.HIT]) < 1e-9
    ours = [milliseconds(partial(move_values, position)) for position in positions]
    plain = [milliseconds(partial(plain_decision, position)) for position in positions[:COMPARED]]
    print(f"Solver: {DECISIONS} decisions; the ratios are over the first {COMPARED}")
    figures: dict[str, Callable[[list[float]], float]] = {
        "median": median,
        "p99": lambda times: quantiles(times, n=100)[-1],
    }
    for name, figure in figures.items():
        ratio = figure(plain) / figure(ours[:COMPARED])
        print(f"  {name:<7}{figure(ours):8.2f} ms, {ratio:.0f} times as fast as the recursion")
    chart = median(milliseconds(fresh_chart) for _ in range(5))
    print(f"  chart  {chart:8.0f} ms, {milliseconds(plain_chart) / chart:.0f} times as fast")
    print(f"Another game's chart, in ordinary ones: the median of {TURNS} turns")
    for game in GAMES:
        other = partial(fresh_chart, find_table(game))
        ratio = median(milliseconds(other) / milliseconds(fresh_chart) for _ in range(TURNS))
        print(f"  {game:<14}{ratio:.2f}")


if __name__ == "__main__":
    main()
