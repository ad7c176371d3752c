"""Live tables on the Procfile's server, and on several at once."""

import os
import signal
import socket
from contextlib import ExitStack

import pytest

from scripts.bench.servers import HOST
from tests.support.cluster import own_cluster, pgbouncer
from tests.support.live import (
    Friend,
    chips,
    host,
    in_turn,
    join,
    listening,
    play_a_round,
    state,
    until,
)
from tests.support.servers import RemoteVisitor


@pytest.fixture
def pooled_url():
    with own_cluster() as cluster, pgbouncer(cluster) as url:
        yield url


@pytest.mark.parametrize("url", ["postgres_url", "pooled_url"])
def test_players_on_two_servers_share_a_table_and_outlive_one_of_them(request, serve, url):
    url = request.getfixturevalue(url)
    with serve(url) as second:
        with serve(url) as first:
            ann = host(RemoteVisitor(first.address), clock=0)
            bob = join(RemoteVisitor(second.address), ann.path, "Bob")
            with listening(ann) as anns, listening(bob) as bobs:
                ann.bet(120)
                assert until(bobs, lambda page: chips(page)["Ann"] == 880).one("#bet")
                paid = chips(play_a_round([ann, bob]))
                assert chips(until(anns, lambda page: state(page) == ("betting", 2))) == paid
            ann.bet(50)
        ann.who.address = second.address
        assert chips(ann.look())["Ann"] == paid["Ann"] - 50
        assert state(play_a_round([ann, bob])) == ("betting", 3)


def test_streams_hold_no_threads_and_end_at_once_when_the_server_stops(serve, sqlite_url, tmp_path):
    log = tmp_path / "log"
    with log.open("wb") as file, serve(sqlite_url, log=file) as server, ExitStack() as held:
        ann = host(RemoteVisitor(server.address), clock=2)
        bob = join(RemoteVisitor(server.address), ann.path, "Bob")
        cookie = ann.who.http.cookies["upcard"]
        clients = []
        for number in range(300):
            clients.append(held.enter_context(socket.create_connection((HOST, server.port), 30)))
            start = f"GET {ann.path}/events HTTP/1.{number % 2}\r\nHost: x\r\n"
            clients[-1].sendall(f"{start}Cookie: upcard={cookie}\r\n\r\n".encode())
            assert b" 200 " in clients[-1].recv(20)
        assert sum(worker.num_threads() for worker in server.workers()) < 30

        # Nobody reads those, and nobody but the server finds that the clock has run out.
        with listening(Friend(bob.who.another_tab(), ann.path)) as stream:
            ann.bet()
            page = until(stream, lambda page: state(page) != ("betting", 1))
            assert page.cards("#dealer") and in_turn(page) in ("Ann", None)
            os.kill(server.process.pid, signal.SIGTERM)
            list(stream)
        assert server.process.wait(timeout=15) == 0
        assert b"".join(iter(lambda: clients[1].recv(1 << 16), b"")).endswith(b"\r\n0\r\n\r\n")
        assert b"\r\n0\r\n" not in b"".join(iter(lambda: clients[0].recv(1 << 16), b""))
    assert ann.path[-6:] not in log.read_text() and "Traceback" not in log.read_text()
    assert not list(tmp_path.glob("*-wal"))
