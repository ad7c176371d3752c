"""Whatever happens to a server or the database, nothing is lost or repeated."""

import random
import signal
import socket
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, suppress
from http.client import HTTPException
from urllib.parse import urlencode

import psutil
import psycopg
import pytest
import sqlalchemy as sa

from scripts.bench.bots import Bot, audit
from scripts.bench.servers import HOST
from tests.support import on_both_databases, on_postgres
from tests.support.api import Client, error
from tests.support.servers import RemoteVisitor, at_once
from tests.support.visitor import Visitor
from webapp.casino.store import database
from webapp.casino.store.migrate import migrate
from webapp.hosting.settings import database_url as read_url


@on_both_databases
def test_workers_killed_at_random(serve, database_url):
    with serve(database_url) as server:
        is_over, actions, interruptions = threading.Event(), threading.Semaphore(0), []

        def play():
            with closing(Bot(server.port)) as bot:
                while not is_over.is_set():
                    # After a failure the bot sends its last form again, as a reload would.
                    try:
                        bot.act()
                    except (OSError, HTTPException) as failure:
                        interruptions.append(failure)
                    else:
                        actions.release()

        def kill():
            chance = random.Random(1)
            try:
                for _ in range(10):
                    # However slow the machine, there is play before each kill.
                    assert all(actions.acquire(timeout=30) for _ in range(8))
                    time.sleep(chance.uniform(0.3, 0.6))
                    with suppress(IndexError, psutil.NoSuchProcess):
                        chance.choice(server.workers()).kill()
            finally:
                is_over.set()

        at_once([kill, *[play] * 8])
    players, rounds = audit(database_url)
    assert (players, rounds > 8, bool(interruptions)) == (8, True, True)


@on_both_databases
def test_two_servers_start_on_one_empty_database_and_share_a_player(serve, database_url):
    one, other = serve(database_url), serve(database_url)
    with one, other, closing(Bot(one.port, other.port)) as bot:
        # The form comes from one server and is posted to the other.
        for _ in range(60):
            bot.act()
            assert "out of date" not in bot.page
    players, rounds = audit(database_url)
    assert (players, rounds > 10) == (1, True)


def test_the_audit_notices_a_missing_chip(database_url, visitor, sql):
    visitor.deal("AS 9H KD 8C")
    assert audit(database_url) == (1, 1)
    sql("UPDATE rounds SET net = net + 100")
    with pytest.raises(AssertionError, match="do not balance"):
        audit(database_url)


@pytest.fixture
def survives(make_app, monkeypatch, database_url):
    """Check that a move and an API game get a 503 during a fault, and both work after it."""
    monkeypatch.setattr(database, "LOCK_TIMEOUT", 1)
    app = make_app()
    visitor, api = Visitor(app), Client(app)
    before = visitor.deal("10S 9H 10D 8C")

    def check(fault):
        with fault(app):
            page = visitor.submit("#moves", move="stand")
            assert (page.status, "database" in page.alert) == (503, True)
            answer = api.new_game()
            assert (error(answer), "Retry-After" in answer.headers) == ((503, "UNAVAILABLE"), True)
            assert Visitor(app).get("/healthz").status == 503
        assert visitor.get("/healthz").status == 200
        assert visitor.get("/table").table == before.table
        assert visitor.play("stand").chips == "1010.00"
        assert audit(database_url) == (1, 1)

    return check


@on_both_databases
def test_a_newer_schema(survives, sql):
    @contextmanager
    def migrated(app):
        [(own,)] = sql("SELECT version_num FROM alembic_version")
        sql("UPDATE alembic_version SET version_num = '9999'")
        yield
        with pytest.raises(RuntimeError, match="needs a newer Upcard"):
            migrate(app.extensions["database"].url)
        sql("UPDATE alembic_version SET version_num = :own", own=own)

    survives(migrated)


def test_on_sqlite_a_request_that_began_before_the_migration_writes_nothing_either(app, sql):
    with app.extensions["database"].transaction() as db:
        db.read(sa.text("SELECT 1")).all()
        sql("UPDATE alembic_version SET version_num = '9999'")
        with pytest.raises(database.OtherSchema):
            db.write(sa.text("DELETE FROM settings"))


def test_on_postgres_the_migration_waits_for_such_a_request(postgres_url):
    url = read_url({"DATABASE_URL": postgres_url})
    older = database.Database(url, revision=migrate(url, "0007"))
    with ThreadPoolExecutor() as pool:
        with older.transaction() as db:
            db.read(sa.text("SELECT 1")).all()
            migration = pool.submit(migrate, url)
            assert not wait([migration], timeout=1).done
        migration.result()
    with pytest.raises(database.OtherSchema), older.transaction() as db:
        db.read(sa.text("SELECT 1"))
    older.close()


def test_sqlite_locked(survives, sqlite_url):
    @contextmanager
    def locked(app):
        with closing(sqlite3.connect(sa.make_url(sqlite_url).database)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    survives(locked)


def test_sqlite_full(survives):
    @contextmanager
    def full(app):
        """Each new row needs new pages, and SQLite is allowed none."""
        with app.extensions["database"].engine.connect() as connection:
            run = connection.exec_driver_sql
            run("CREATE TABLE ballast (bytes)")
            for table in ("rounds", "games"):
                grow = "BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
                run(f"CREATE TRIGGER {table}_grow AFTER INSERT ON {table} {grow}")
            run("PRAGMA max_page_count = 1")
        yield
        with app.extensions["database"].engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA max_page_count = 100000")

    survives(full)


@on_postgres
def test_postgres_locked(survives, database_url):
    @contextmanager
    def locked(app):
        with psycopg.connect(database_url) as other:
            other.execute("LOCK TABLE players IN EXCLUSIVE MODE")
            yield

    survives(locked)


@on_postgres
def test_postgres_full(survives, database_url):
    @contextmanager
    def full(app):
        """The last write of each request fails with the error that a full disk gives."""
        with psycopg.connect(database_url, autocommit=True) as other:
            fail = "BEGIN RAISE disk_full; END"
            other.execute(f"CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS '{fail}'")
            other.execute("CREATE TRIGGER fill BEFORE UPDATE ON players EXECUTE FUNCTION fail()")
            yield
            other.execute("DROP TRIGGER fill ON players")

    survives(full)


def begin_slow_post(server):
    """Send all of a bet but its last byte. Returns the socket and that byte."""
    visitor = RemoteVisitor(server.address)
    body = urlencode(visitor.get("/table").form("#bet")[1])
    cookie = visitor.http.cookies["upcard"]
    head = (
        f"POST /table HTTP/1.1\r\nHost: localhost\r\nCookie: upcard={cookie}"
        f"\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}"
    )
    visitor.http.close()
    slow = socket.create_connection((HOST, server.port), timeout=30)
    slow.sendall(f"{head}\r\n\r\n{body[:-1]}".encode())
    return slow, body[-1].encode()


@pytest.mark.parametrize(
    ("database_url", "stop"),
    [("sqlite", "term"), ("postgres", "term"), ("sqlite", "int")],
    indirect=["database_url"],
)
def test_a_slow_upload_holds_nobody_up_and_a_stop_lets_it_finish(
    serve, database_url, stop, sql, tmp_path
):
    with (tmp_path / "log").open("wb") as log, serve(database_url, log=log) as server:
        slow, last_byte = begin_slow_post(server)
        with closing(Bot(server.port)) as bot:
            bot.act()
        server.process.send_signal(signal.Signals[f"SIG{stop.upper()}"])
        time.sleep(1)
        with slow:
            slow.sendall(last_byte)
            assert slow.recv(100).startswith(b"HTTP/1.1 303")
        assert server.process.wait(30) == 0
    assert sql("SELECT step FROM players") == [(1,), (1,)]
    assert f"Handling signal: {stop}" in (tmp_path / "log").read_text()
