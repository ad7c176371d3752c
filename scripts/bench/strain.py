"""Another player's moves, while the Procfile's server is under each kind of strain."""

import socket
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from itertools import product
from statistics import median
from urllib.parse import urlencode

import sqlalchemy as sa

from scripts.bench.bots import FORM, Bot, connected, copy_first_round
from scripts.bench.servers import HOST, Server, database_kinds, procfile_server, scratch_database
from webapp.casino.store.schema import rounds

CLIENTS, LONG_HISTORY, SECONDS = 48, 500_000, 5
_DOWNLOAD = "GET /history.csv HTTP/1.1\r\nHost: localhost\r\nCookie: {cookie}\r\n"
SLOW_CLIENTS = {
    "send nothing": "",
    "send half a header": "GET /table HTTP/1.1\r\nHost: loc",
    "send half a body": "POST /table HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nbet",
    "never read a download": _DOWNLOAD + "\r\n",
    "never close": "GET /rules HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n",
}
# A split, with cards seen that overrule the chart. Explaining that takes seven evaluations.
HARD_QUESTION = {"hand": "2 2", "upcard": "2", "seen": "60x10 10x9 3x5 4x4 2xA 3x7 2x8 3 2x6"}


def hold_open(held: ExitStack, server: Server, kind: str, owner: Bot, clients: int) -> None:
    for _ in range(clients):
        client = held.enter_context(socket.create_connection((HOST, server.port)))
        client.sendall(SLOW_CLIENTS[kind].format(cookie=owner.headers["Cookie"]).encode())


def finish_a_round(bot: Bot) -> None:
    while 'id="outcome"' not in bot.page:
        bot.act()


def watch(name: str, player: Bot, goes_on: Callable[[], bool] | None = None) -> None:
    """Time moves for as long as the strain lasts. Each takes a new connection, to either worker."""
    first, start = len(player.seconds), time.monotonic()
    while goes_on() if goes_on else time.monotonic() < start + SECONDS:
        player.close()
        player.act()
        time.sleep(0.05)
    times = [1000 * seconds for seconds in player.seconds[first:]]
    print(
        f"  {name:<38} median {median(times):3.0f} ms, worst {max(times):4.0f} ms, "
        f"{len(times)} moves in {time.monotonic() - start:.0f} s"
    )


def study_own_rules(server: Server, table: str) -> None:
    with closing(Bot(server.port)) as guest:
        guest.page = guest.request("/")
        guest.request("/", urlencode(guest.hidden_fields() | {"table": table}), FORM)
        guest.close()
        guest.request("/drills")


def ask_the_calculator(server: Server) -> None:
    with closing(Bot(server.port)) as guest:
        for _ in range(3):
            guest.request(f"/calculator?{urlencode(HARD_QUESTION)}")


def watch_jobs(name: str, player: Bot, jobs: Sequence[Callable[[], None]]) -> None:
    with ThreadPoolExecutor(len(jobs)) as pool:
        running = [pool.submit(job) for job in jobs]
        watch(name, player, lambda: not all(job.done() for job in running))
        for job in running:
            job.result()


def has_rounds_left(url: str, owner: object) -> bool:
    with connected(url) as db:
        return db.read(sa.select(1).where(rounds.c.player_id == owner).limit(1)).first() is not None


def measure(url: str) -> None:
    with procfile_server(url) as server:
        owner, player = Bot(server.port), Bot(server.port, has_script=True)
        finish_a_round(owner)
        with connected(url) as db:
            owner_id = db.read(sa.select(rounds.c.player_id)).scalar()
            copy_first_round(db, LONG_HISTORY)
        for _ in range(200):
            player.close()
            player.act()
        watch("no strain", player)
        for kind in SLOW_CLIENTS:
            with ExitStack() as held:
                hold_open(held, server, kind, owner, CLIENTS)
                watch(f"{CLIENTS} clients that {kind}", player)

        rules = product(range(1, 9), ("S17", "H17"), ("SP2", "SP3", "SP4"))
        tables = [f"{decks}D {dealer} {splits} RSA" for decks, dealer, splits in rules]
        studies = [partial(study_own_rules, server, table) for table in tables]
        watch_jobs(f"{CLIENTS} guests at their own rules", player, studies)
        questions = [partial(ask_the_calculator, server)] * CLIENTS
        watch_jobs(f"{CLIENTS} guests at the calculator", player, questions)

        owner.close()
        form = owner.hidden_fields() | {"form": "delete_account", "confirm": "yes"}
        owner.request("/profile", urlencode(form), FORM)
        watch(f"deleting {LONG_HISTORY:,} rounds", player, partial(has_rounds_left, url, owner_id))


def main() -> None:
    for kind in database_kinds():
        print(f"Strain, on {kind}")
        with scratch_database(kind) as url:
            measure(url)


if __name__ == "__main__":
    main()
