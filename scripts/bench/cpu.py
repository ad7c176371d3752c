"""The CPU that a move costs, against a bare Flask page in the same run."""

import json
import time
from collections.abc import Callable, Iterator
from itertools import islice
from statistics import fmean

from scripts.bench.bots import Bot
from scripts.bench.servers import (
    Server,
    database_kinds,
    procfile_server,
    scratch_database,
)
from scripts.bench.solver import real_decisions

# The kinds of request take turns, so that a busy moment on the machine touches them alike.
WARM_UP, TURNS, ACTIONS = 10, 60, 30
JSON = "application/json"
FULL_TABLE = "a move with seven boxes"


def cpu_of_each(server: Server, work: Callable[[], object], times: int) -> list[float]:
    # Linux's id for the CPU clock of a process, as clock_getcpuclockid(3) gives it.
    clocks = [~worker.pid << 3 | 2 for worker in server.workers()]
    costs, before = [], sum(map(time.clock_gettime, clocks))
    for _ in range(times):
        work()
        costs.append((now := sum(map(time.clock_gettime, clocks))) - before)
        before = now
    return costs


def questions() -> Iterator[str]:
    for position in real_decisions():
        hand = [card.rank for card in position.hand.cards]
        if position.hands == 1:
            yield json.dumps(
                {"hand": hand, "upcard": position.upcard.rank, "unseen": position.unseen}
            )


def measure(url: str) -> None:
    bodies = iter(list(islice(questions(), (WARM_UP + TURNS) * ACTIONS)))
    baseline = procfile_server(url, "scripts.bench.servers:bare_app()")
    with baseline, procfile_server(url) as new:
        visitor, player = Bot(baseline.port), Bot(new.port, has_script=True)
        at_a_full_table = Bot(new.port, has_script=True)
        at_a_full_table.seat(boxes=3, neighbours=4)
        work: dict[str, tuple[Server, Callable[[], object]]] = {
            "a bare page": (baseline, lambda: visitor.request("/healthz")),
            "a move": (new, player.act),
            "a move without the script": (new, Bot(new.port).act),
            FULL_TABLE: (new, at_a_full_table.act),
            "POST /advice": (new, lambda: player.request("/advice", next(bodies), JSON)),
        }
        costs: dict[str, list[float]] = {name: [] for name in work}
        for turn in range(WARM_UP + TURNS):
            for name, (server, action) in work.items():
                measured = cpu_of_each(server, action, ACTIONS)
                # The first turns warm the caches.
                costs[name] += measured if turn >= WARM_UP else []
    means = {name: fmean(measured) for name, measured in costs.items()}
    for name, mean in means.items():
        print(f"  {name:<27}{1000 * mean:.2f} ms, {mean / means['a bare page']:4.1f} bare pages")
    print(f"  Seven boxes cost {means[FULL_TABLE] / means['a move']:.2f} times as much as one.")


def main() -> None:
    for kind in database_kinds():
        print(f"Mean CPU in the web workers, on {kind}")
        with scratch_database(kind) as url:
            measure(url)


if __name__ == "__main__":
    main()
