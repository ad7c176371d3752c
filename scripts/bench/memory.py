"""The Procfile's server's memory, under bursts of plans at tables that it has not seen."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import product

import psutil

from scripts.bench.bots import Bot
from scripts.bench.servers import Server, procfile_server, scratch_database

AT_ONCE = 16
# In megabytes. A small dyno has 512.
LIMIT = 350
# More than the two workers' caches hold between them.
TABLES = [
    " ".join(rules)
    for rules in product(
        [f"{decks}D" for decks in range(1, 9)],
        ("S17", "H17"),
        ("LS", "NS"),
        ("SP2", "SP3", "SP4"),
        ("RSA", "HSA"),
    )
]


def plan(server: Server, table: str) -> None:
    trip = {"bankroll": 5000, "bet": 10, "rounds": 2000, "ramp": [1, 2, 4, 8, 12], "plays": 20}
    with closing(Bot(server.port)) as bot:
        bot.connections[0].timeout = 300
        bot.request("/plan", json.dumps(trip | {"table": table}), "application/json")


def megabytes(server: Server) -> tuple[float, float]:
    """The two workers with shared pages counted twice, and all three processes with them once."""
    workers = server.workers()
    everyone = [psutil.Process(server.process.pid), *workers]
    resident = sum(each.memory_info().rss for each in workers)
    return resident / 1e6, sum(each.memory_full_info().pss for each in everyone) / 1e6


def main() -> None:
    print(f"Memory, over plans at {len(TABLES)} new tables, {AT_ONCE} at once")
    with scratch_database("SQLite") as url, procfile_server(url) as server:
        readings = [megabytes(server)]
        with ThreadPoolExecutor(AT_ONCE) as pool:
            plans = [pool.submit(plan, server, table) for table in TABLES]
            while not all(each.done() for each in plans):
                readings.append(megabytes(server))
                time.sleep(0.2)
            for each in plans:
                each.result()
    for name, figures in zip(
        ("two workers", "whole server"), zip(*readings, strict=True), strict=True
    ):
        print(f"  {name}: {max(figures):.0f} MB at most")
    if max(map(max, readings)) >= LIMIT:
        raise SystemExit(f"That is over the limit of {LIMIT} MB.")


if __name__ == "__main__":
    main()
