"""200 live tables of five, each with a move every two seconds, beside as many lone players.

Two servers take turns, one for each kind of play, so that a busy moment touches them alike.
"""

import re
import resource
import selectors
import socket
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import quantiles
from urllib.parse import urlencode

from scripts.bench.bots import FORM, Bot
from scripts.bench.servers import HOST, Server, database_kinds, procfile_server, scratch_database

TABLES, SEATS, PAUSE = 200, 5, 2
# It must outlast the lone players' turn.
CLOCK = 120
# The first turn warms the caches.
TURNS, MOVES_A_TURN = 5, 8


class Table:
    """Five bots in free play. Each has an open stream, and posts as the site's script does."""

    def __init__(self, port: int, number: int) -> None:
        self.bots = [Bot(port, has_script=True) for _ in range(SEATS)]
        # When each version reached each seat, and when each move was sent, with who sent it.
        self.arrivals: list[dict[int, float]] = [{} for _ in self.bots]
        self.unread = [b""] * SEATS
        self.moves: list[tuple[int, int, float]] = []
        for seat, bot in enumerate(self.bots):
            bot.headers["X-Forwarded-For"] = f"10.0.{number}.{seat}"
            bot.page = bot.request(self.path if seat else "/friends")
            fields = {"join": 1, "name": f"Bot {seat}", "rounds": 0, "clock": CLOCK}
            self.page = self._post(bot, self.path if seat else "/friends", **fields)
            self.path: str = re.findall(r'data-events="(.+?)/events"', self.page)[0]
        self.streams = [self._listen(port, bot) for bot in self.bots]
        for bot in self.bots:
            bot.headers["Prefer"] = "return=minimal"

    def act(self) -> None:
        """Go by the first seat's latest event, once it shows the last move."""
        while self.moves and self.moves[-1][0] not in self.arrivals[0]:
            time.sleep(0.01)
        seats = re.findall(r'class="seat (.*?)(?=class="seat |<aside)', self.page, re.DOTALL)
        if 'data-phase="betting"' in self.page:
            seat = next(at for at, html in enumerate(seats) if "has-bet" not in html)
            choice = {"bet": "10"}
        else:
            seat = next(at for at, html in enumerate(seats) if "aria-current" in html)
            active = re.findall(r'active" data-total="(\d+)"', seats[seat])
            total = int((active or re.findall(r'data-total="(\d+)"', seats[seat]))[0])
            upcard = int(re.findall(r'data-total="(\d+)"', self.page)[0])
            move = "hit" if total < (12 if upcard <= 6 else 17) else "stand"
            choice = {"move": "decline" if ": insurance?" in self.page else move}
        sent_at, step = time.perf_counter(), re.findall(r'data-key="(\d+)"', self.page)[0]
        version = int(re.findall(r'data-version="(\d+)"', self.page)[0])
        self._post(self.bots[seat], self.path, step=step, **choice)
        self.moves.append((version + 1, seat, sent_at))

    def receive(self, seat: int, data: bytes) -> None:
        *events, self.unread[seat] = (self.unread[seat] + data).split(b"\n\n")
        for event in events:
            if found := re.search(rb"\nid: (\d+)\n", event):
                self.page = self.page if seat else event.decode()
                self.arrivals[seat][int(found[1])] = time.perf_counter()

    def delays(self) -> list[float]:
        """From sending each move until the last of the other four has it."""
        return [
            max(got[version] for at, got in enumerate(self.arrivals) if at != seat) - sent_at
            for version, seat, sent_at in self.moves[MOVES_A_TURN:]
        ]

    def _post(self, bot: Bot, path: str, **fields: object) -> str:
        return bot.request(path, urlencode(bot.hidden_fields() | fields), FORM)

    def _listen(self, port: int, bot: Bot) -> socket.socket:
        stream = socket.create_connection((HOST, port))
        headers = "".join(f"{name}: {value}\r\n" for name, value in bot.headers.items())
        stream.sendall(f"GET {self.path}/events HTTP/1.1\r\nHost: {HOST}\r\n{headers}\r\n".encode())
        return stream


def read_streams(tables: list[Table], sizes: list[int], stop: threading.Event) -> None:
    with selectors.DefaultSelector() as selector:
        for table in tables:
            for seat, stream in enumerate(table.streams):
                selector.register(stream, selectors.EVENT_READ, (table, seat))
        while not stop.is_set():
            for key, _ in selector.select(0.1):
                table, seat = key.data
                sizes.append(len(data := table.streams[seat].recv(1 << 16)))
                table.receive(seat, data)


def cpu_for_a_turn(server: Server, actions: Sequence[Callable[[], None]]) -> float:
    """The workers' CPU while each action is taken every two seconds."""

    def used() -> float:
        return sum(sum(worker.cpu_times()[:2]) for worker in server.workers())

    def play(number: int) -> None:
        for move in range(MOVES_A_TURN):
            time.sleep(max(start + PAUSE * (move + number / TABLES) - time.monotonic(), 0))
            actions[number]()

    before, start = used(), time.monotonic()
    # Any refusal or broken connection ends the run with its exception.
    with ThreadPoolExecutor(TABLES) as pool:
        list(pool.map(play, range(TABLES)))
    return used() - before


def measure(url: str, lone_url: str) -> None:
    server = procfile_server(url, RATELIMIT_ENABLED="1", TRUSTED_PROXIES="1")
    with server, procfile_server(lone_url) as lone:
        tables = [Table(server.port, number) for number in range(TABLES)]
        players = [Bot(lone.port, has_script=True) for _ in range(TABLES)]
        stop, sizes = threading.Event(), list[int]()
        reader = threading.Thread(target=read_streams, args=(tables, sizes, stop), daemon=True)
        reader.start()
        at_tables, alone = [table.act for table in tables], [player.act for player in players]
        turns = [
            (cpu_for_a_turn(server, at_tables), cpu_for_a_turn(lone, alone)) for _ in range(TURNS)
        ]
        stop.set()
        reader.join()
        memory = sum(worker.memory_info().rss for worker in server.workers())
        threads = sum(worker.num_threads() for worker in server.workers())
    moves = (TURNS - 1) * MOVES_A_TURN * TABLES
    live_cpu, lone_cpu = (1000 * sum(column) / moves for column in zip(*turns[1:], strict=True))
    delays = quantiles([1000 * delay for table in tables for delay in table.delays()], n=100)
    print(f"  {moves:,} moves, each to four others: p50 {delays[49]:.0f}, p95 {delays[94]:.0f} ms")
    print(f"  CPU: {live_cpu:.1f} ms, {live_cpu / lone_cpu:.2f} of a lone move's {lone_cpu:.1f} ms")
    print(f"  two workers: {memory / 1e6:.0f} MB, shared pages counted twice; {threads} threads")
    print(f"  {sum(sizes) / (TURNS * MOVES_A_TURN * TABLES * SEATS) / 1000:.1f} KB an event")


def main() -> None:
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    for kind in database_kinds():
        print(f"Live tables, on {kind}")
        with scratch_database(kind) as url, scratch_database(kind) as lone_url:
            measure(url, lone_url)


if __name__ == "__main__":
    main()
