"""A real cluster that is frozen, restarted, short of connections, or behind PgBouncer."""

import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest
import requests
import sqlalchemy as sa
from flask import request

from scripts.bench.bots import Bot, audit
from scripts.bench.servers import postgres_database, procfile_server, run_on_postgres
from tests.support.api import Client, error
from tests.support.cluster import own_cluster, pgbouncer
from tests.support.servers import RemoteVisitor, at_once
from tests.support.visitor import Visitor
from webapp.casino.store import database


@pytest.fixture(scope="module")
def cluster():
    with own_cluster() as cluster:
        yield cluster


@pytest.fixture
def database_url(cluster):
    with postgres_database(cluster.url) as url:
        yield url


@pytest.mark.parametrize("fault", ["frozen", "stopped"])
def test_every_request_gets_a_503_and_no_abandoned_move_is_made(
    serve, cluster, database_url, fault
):
    """More requests come than there are connections. Each waits 30 seconds at most."""
    with serve(database_url) as server:
        visitor = RemoteVisitor(server.address)
        while not visitor.deal().legal:
            pass
        before = visitor.page
        move = before.form("#moves", move=before.legal[0])
        calls = [partial(visitor.another_tab().request, "POST", *move) for _ in range(20)]
        calls += [
            partial(visitor.another_tab().request, "GET", p) for p in ("/healthz", "/ranking")
        ]
        with getattr(cluster, fault)():
            assert {status for status, _, _ in at_once(calls)} == {503}
        assert visitor.get("/table").table == before.table
        assert visitor.post(*move).table != before.table
    audit(database_url)


def test_a_move_that_is_frozen_just_before_its_commit_is_rolled_back(
    cluster, make_app, monkeypatch
):
    monkeypatch.setattr(database, "LOCK_TIMEOUT", 1)
    visitor = Visitor(make_app())
    before, freeze = visitor.deal("10S 9H 10D 8C"), cluster.frozen()

    def at_the_last_write(_connection, _cursor, statement, *_):
        if statement.startswith("UPDATE players"):
            freeze.__enter__()

    engine = visitor.app.extensions["database"].engine
    sa.event.listen(engine, "before_cursor_execute", at_the_last_write)
    try:
        assert visitor.play("stand").status == 503
    finally:
        freeze.__exit__(None, None, None)
    assert visitor.get("/table").table == before.table


def test_a_restart_between_two_moves_is_not_noticed(cluster, visitor):
    visitor.deal("10S 9H 10D 8C")
    with cluster.stopped():
        pass
    assert visitor.play("stand").chips == "1010.00"


def test_nor_is_one_between_a_pages_last_query_and_its_end(cluster, app, visitor):
    @app.after_request
    def restart(response):
        if request.path == "/history":
            with cluster.stopped():
                pass
        return response

    visitor.deal("AS 9H KD 8C")
    assert visitor.get("/history").text(".rounds b") == "+15"
    assert visitor.get("/table").chips == "1015.00"


def test_the_time_limits_hold_behind_pgbouncer(cluster, database_url, make_app):
    with pgbouncer(cluster) as bouncer:
        url = sa.make_url(bouncer).set(database=sa.make_url(database_url).database)
        app = make_app(DATABASE_URL=str(url))
        assert Visitor(app).deal("AS 9H KD 8C").chips == "1015.00"
        names = ("lock_timeout", "statement_timeout", "idle_in_transaction_session_timeout")
        with app.extensions["database"].transaction() as db:
            assert [db.read(sa.text(f"SHOW {n}")).scalar() for n in names] == ["5s", "6s", "30s"]


@pytest.fixture
def role_url(cluster, database_url):
    """A role that is no superuser, with the 20 connections of a small plan."""
    url = sa.make_url(database_url)
    run_on_postgres(database_url, f"CREATE ROLE {url.database} LOGIN CONNECTION LIMIT 20")
    run_on_postgres(database_url, f"GRANT ALL ON SCHEMA public TO {url.database}")
    return str(url.set(username=url.database))


@pytest.mark.parametrize(
    ("settings", "workers", "most"),
    [
        ({"WEB_CONCURRENCY": "8"}, 8, 17),
        ({"WEB_CONCURRENCY": "5", "DATABASE_CONNECTIONS": "3"}, 3, 3),
    ],
)
def test_one_budget_of_connections_leaves_room_for_the_release_step(
    serve, role_url, database_url, monkeypatch, settings, workers, most
):
    def play():
        with closing(Bot(server.port)) as bot:
            for _ in range(3):
                bot.act()

    with serve(role_url, **settings) as server:
        at_once([play] * 48)
        theirs = "SELECT 1 FROM pg_stat_activity WHERE usename = current_database()"
        assert 0 < run_on_postgres(database_url, theirs) <= most
        assert len(server.workers()) == workers
        monkeypatch.setenv("DATABASE_URL", role_url)
        subprocess.run([sys.executable, "-m", "webapp", "migrate"], check=True)


@pytest.mark.parametrize(
    ("refuse", "allow"),
    [
        (
            "REVOKE INSERT ON ALL TABLES IN SCHEMA public FROM {}",
            "GRANT INSERT ON ALL TABLES IN SCHEMA public TO {}",
        ),
        ("ALTER ROLE {} SET default_transaction_read_only = on", "ALTER ROLE {} RESET ALL"),
    ],
)
def test_a_database_that_refuses_writes_gives_503_and_is_not_healthy(
    make_app, role_url, database_url, refuse, allow
):
    def change(statement):
        run_on_postgres(database_url, statement.format(sa.make_url(role_url).username))
        # The site must also be able to start like this.
        visitor.app = make_app(DATABASE_URL=role_url)
        return visitor.another_tab()

    visitor = Visitor(make_app(DATABASE_URL=role_url))
    before = visitor.deal("10S 9H 10D 8C")
    refused = change(refuse)
    assert refused.get("/table").table == before.table
    assert (refused.play("stand").status, refused.get("/healthz").status) == (503, 503)
    assert Visitor(refused.app).deal().status == 503
    assert error(Client(refused.app).new_game()) == (503, "UNAVAILABLE")
    allowed = change(allow)
    assert allowed.get("/healthz").status == 200
    assert allowed.post(*before.form("#moves", move="stand")).chips == "1010.00"


def test_two_players_who_swap_names_at_once_are_both_refused(database_url):
    with procfile_server(database_url) as server:
        new_game = partial(requests.post, f"{server.address}/game/new", timeout=30)
        ids = {name: new_game(json={"playerName": name}).json()["playerId"] for name in "AB"}
        swaps = [
            partial(requests.put, f"{server.address}/player/{ids[old]}", json={"newName": new})
            for old, new in ("AB", "BA")
        ]
        assert {answer.status_code for _ in range(60) for answer in at_once(swaps)} == {409}
