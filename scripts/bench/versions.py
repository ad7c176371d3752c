"""The solver's CPU time against version 2's, and other games' charts against an ordinary one."""

import json
import subprocess
import sys
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from statistics import median

from scripts.bench.servers import ROOT, released_checkout
from scripts.bench.solver import real_decisions
from webapp.engine.cards import write_cards

TURNS, DECISIONS = 18, 400
GAMES = ("free-bet", "spanish", "strip 6CC", "free-bet 6CC")
# It reads a table's name or a list of decisions from each line, and times that work.
_TIMER = """
import json, sys, time
from webapp.analysis.position import set_up
from webapp.analysis.solver.exact import move_values
from webapp.analysis.strategy.columns import compute_column
from webapp.engine.cards import read_cards
from webapp.engine.tables import DEFAULT_TABLE, find_table

def timed(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start

for asked in map(json.loads, sys.stdin):
    if isinstance(asked, str):
        rules = find_table(asked).rules
        times = [sum(timed(compute_column, rules, upcard) for upcard in range(1, 11))]
    else:
        positions = [set_up(DEFAULT_TABLE, read_cards(h), *read_cards(u), n) for h, u, n in asked]
        times = [timed(move_values, position) for position in positions]
    print(json.dumps(times), flush=True)
"""

Timer = subprocess.Popen[str]
Figure = Callable[[list[float]], float]


def timer_of(checkout: Path) -> Timer:
    command, pipe = [sys.executable, "-c", _TIMER], subprocess.PIPE
    return subprocess.Popen(command, cwd=checkout, stdin=pipe, stdout=pipe, text=True)


def times(timer: Timer, asked: object) -> list[float]:
    assert timer.stdin and timer.stdout
    print(json.dumps(asked), file=timer.stdin, flush=True)
    return list(json.loads(timer.stdout.readline()))


def ratio(one: tuple[Timer, object], other: tuple[Timer, object], figure: Figure = sum) -> float:
    """The two take turns. The first turn builds the dealer's tables, and is left out."""
    return median([figure(times(*one)) / figure(times(*other)) for _ in range(1 + TURNS)][1:])


def main() -> None:
    plain = (each for each in real_decisions() if each.hands == 1 and not each.is_approximate)
    asked = [
        (write_cards(each.hand.cards), str(each.upcard), each.unseen)
        for each in islice(plain, DECISIONS)
    ]
    with released_checkout() as released, timer_of(released) as old, timer_of(ROOT) as new:
        print("As a share of version 2's time")
        print(f"  a decision, median  {ratio((new, asked), (old, asked), median):.2f}")
        print(f"  a decision, mean    {ratio((new, asked), (old, asked)):.2f}")
        print(f"  a six-deck chart    {ratio((new, 'strip'), (old, 'strip')):.2f}")
        print("A chart, in ordinary ones")
        for game in GAMES:
            print(f"  {game:<20}{ratio((new, game), (new, 'strip')):.2f}")


if __name__ == "__main__":
    main()
