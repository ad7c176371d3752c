"""The CPU that a request costs, as a multiple of a bare Flask page on the same server."""

import json
import time
from collections.abc import Callable, Iterator
from itertools import islice
from statistics import fmean, median

from scripts.bench.bots import Bot
from scripts.bench.servers import Server, database_kinds, procfile_server, scratch_database
from scripts.bench.solver import real_decisions

# The three kinds of request take turns, so that a busy moment on the machine touches them alike.
TURNS, ACTIONS = 10, 150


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
    bodies = iter(list(islice(questions(), (TURNS + 1) * ACTIONS)))
    baseline = procfile_server(url, "scripts.bench.servers:bare_app()")
    with baseline, procfile_server(url) as upcard:
        visitor, player = Bot(baseline.port), Bot(upcard.port)
        work: dict[str, tuple[Server, Callable[[], object]]] = {
            "bare": (baseline, lambda: visitor.request("/healthz")),
            "play": (upcard, player.act),
            "advice": (upcard, lambda: player.request("/advice", next(bodies), "application/json")),
        }
        costs: dict[str, list[float]] = {name: [] for name in work}
        for turn in range(TURNS + 1):
            for name, (server, action) in work.items():
                measured = cpu_of_each(server, action, ACTIONS)
                # The first turn warms the caches.
                costs[name] += measured if turn else []
    bare, play, advice = fmean(costs["bare"]), fmean(costs["play"]) / 2, median(costs["advice"])
    print(f"  bare page, mean          {1000 * bare:.2f} ms")
    print(f"  a request in play, mean  {1000 * play:.2f} ms, {play / bare:.1f} times")
    ratio = advice / median(costs["bare"])
    print(f"  POST /advice, median     {1000 * advice:.2f} ms, {ratio:.1f} times")


def main() -> None:
    for kind in database_kinds():
        print(f"CPU in the web workers, on {kind}")
        with scratch_database(kind) as url:
            measure(url)


if __name__ == "__main__":
    main()
