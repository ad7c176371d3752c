"""200 players, each making a move every two seconds for a minute, through the Procfile's server."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import quantiles

from scripts.bench.bots import Bot, audit
from scripts.bench.servers import database_kinds, procfile_server, scratch_database

PLAYERS, PAUSE, SECONDS = 200, 2, 60


def measure(url: str) -> None:
    with procfile_server(url, RATELIMIT_ENABLED="1") as server:
        bots, start = [Bot(server.port, has_script=True) for _ in range(PLAYERS)], time.monotonic()

        def play(number: int) -> None:
            for turn in range(SECONDS // PAUSE):
                time.sleep(max(start + PAUSE * (turn + number / PLAYERS) - time.monotonic(), 0))
                bots[number].act()

        # Any refusal or broken connection ends the run with its exception.
        with ThreadPoolExecutor(PLAYERS) as pool:
            list(pool.map(play, range(PLAYERS)))
        memory = sum(worker.memory_info().rss for worker in server.workers())
    players, rounds = audit(url)
    times = [1000 * seconds for bot in bots for seconds in bot.seconds]
    percentiles = quantiles(times, n=100)
    print(
        f"  {len(times):,} requests, no error; {players} players and {rounds:,} rounds reconciled"
    )
    print(f"  p50 {percentiles[49]:.1f} ms, p99 {percentiles[98]:.1f} ms")
    print(f"  two workers: {memory / 1e6:.0f} MB resident, shared pages counted twice")


def main() -> None:
    for kind in database_kinds():
        print(f"Load, on {kind}")
        with scratch_database(kind) as url:
            measure(url)


if __name__ == "__main__":
    main()
