"""What hosts, their proxies and their clients do to a server."""

import json
import mimetypes
import runpy
import socket
import sqlite3
import sys
import threading
from contextlib import ExitStack, closing

import pytest
import requests

from scripts.bench.bots import Bot, connected, copy_first_round
from scripts.bench.servers import HOST, Server, free_port, procfile_server
from scripts.bench.strain import SLOW_CLIENTS, finish_a_round, hold_open
from tests.support import ROOT
from tests.support.visitor import Visitor
from webapp import gate
from webapp.hosting.gunicorn_parts import Threads
from webapp.hosting.settings import BadSetting, read_settings

POSTGRES = {"DATABASE_URL": "postgres://localhost/upcard"}


@pytest.mark.parametrize(
    ("marker", "proxies"),
    [("DYNO", 1), ("RENDER", 3), ("RAILWAY_ENVIRONMENT_NAME", 1), ("FLY_APP_NAME", 2)],
)
def test_a_host_is_recognised(monkeypatch, sqlite_url, marker, proxies):
    def defaults(**given):
        settings = read_settings(POSTGRES | given)
        return settings["TRUSTED_PROXIES"], settings["FORCE_HTTPS"]

    assert defaults() == (0, False)
    monkeypatch.setenv(marker, "x")
    assert defaults() == (proxies, True)
    assert read_settings(POSTGRES | {"TRUSTED_PROXIES": "0", "FORCE_HTTPS": "0"})["API_REQUIRE_KEY"]
    assert defaults(TRUSTED_PROXIES="3", FORCE_HTTPS="0") == (3, False)
    for settings in ({}, {"DATABASE_URL": "sqlite:///beside-the-code.sqlite3"}):
        with pytest.raises(BadSetting, match="wipes its disk"):
            read_settings(settings)
    if marker == "DYNO":
        with pytest.raises(BadSetting, match="wipes its disk"):
            defaults(DATABASE_URL=sqlite_url)
    else:
        assert defaults(DATABASE_URL=sqlite_url) == (proxies, True)


@pytest.mark.parametrize("proxies", [0, 1])
def test_pages_are_sent_to_https_and_the_api_is_not(make_app, sql, proxies):
    client = make_app(FORCE_HTTPS=True, TRUSTED_PROXIES=proxies).test_client()
    plain, secure = ({"X-Forwarded-Proto": scheme} for scheme in ("http", "https"))
    for method in ("GET", "POST"):
        answer = client.open("/profile?a=http%20b", method=method, headers=plain)
        assert (answer.status_code, answer.location) == (
            308,
            "https://localhost/profile?a=http%20b",
        )
        assert "Set-Cookie" not in answer.headers
    for path in ("/healthz", "/ranking", "/openapi.json"):
        assert client.get(path, headers=plain).status_code == 200
    assert "Secure" in client.get("/profile", headers=secure).headers["Set-Cookie"]


@pytest.mark.parametrize(("proxies", "warnings"), [(0, 1), (1, 0)])
def test_a_proxy_that_is_not_trusted_is_warned_of_once(make_app, caplog, proxies, warnings):
    client = make_app(TRUSTED_PROXIES=proxies).test_client()
    client.get("/")
    assert not caplog.text
    for _ in range(2):
        client.get("/", headers={"X-Forwarded-For": "192.0.2.1"})
    assert caplog.text.count("TRUSTED_PROXIES") == warnings


@pytest.mark.parametrize(
    ("marker", "headers"),
    [
        ("RENDER", {"X-Forwarded-For": "6.6.6.6, 192.0.2.1, 198.51.100.7, 10.0.0.1"}),
        ("RAILWAY_ENVIRONMENT_NAME", {"X-Forwarded-For": "198.51.100.7", "X-Real-IP": "192.0.2.1"}),
        ("FLY_APP_NAME", {"X-Forwarded-For": "192.0.2.1, 198.51.100.7", "X-Real-IP": "6.6.6.6"}),
    ],
)
def test_limits_go_by_the_visitors_own_address(make_app, monkeypatch, marker, headers):
    monkeypatch.setenv(marker, "x")
    make_app().test_client().get("/healthz", headers=headers)
    assert gate.asker.get() == "192.0.2.1"


@pytest.mark.parametrize("workers", [1, 2, 4, 17])
def test_all_threads_together_fit_a_small_dyno(monkeypatch, workers):
    monkeypatch.setenv("WEB_CONCURRENCY", str(workers))
    threads = runpy.run_path(ROOT / "webapp/gunicorn_config.py")["threads"]
    assert 120 < 1 + workers * (threads + 3) < 256


def test_a_thread_that_cannot_start_only_delays_its_request(monkeypatch):
    def refuse(_thread):
        raise RuntimeError("can't start new thread")

    with Threads(4) as pool:
        may_finish = threading.Event()
        pool.submit(may_finish.wait)
        monkeypatch.setattr(threading.Thread, "start", refuse)
        second = pool.submit(str, 2)
        may_finish.set()
        assert second.result(30) == "2"


def test_a_server_stops_within_the_time_that_its_host_allows(monkeypatch):
    def timeout():
        return runpy.run_path(ROOT / "webapp/gunicorn_config.py")["graceful_timeout"]

    assert timeout() < json.loads((ROOT / "railway.json").read_text())["deploy"]["drainingSeconds"]
    monkeypatch.setenv("FLY_APP_NAME", "x")
    assert timeout() < 5


def test_a_range_of_a_static_file_is_those_very_bytes(app):
    headers = {"Range": "bytes=0-999", "Accept-Encoding": "gzip, br, zstd"}
    with app.test_client().get("/static/styles/site/base.css", headers=headers) as answer:
        assert (answer.status_code, answer.data) == (
            206,
            (ROOT / "static/styles/site/base.css").read_bytes()[:1000],
        )


def test_an_old_sqlite_is_named_at_the_start(make_app, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(BadSetting, match=r"needs SQLite 3\.35"):
        make_app()


@pytest.mark.slow
def test_the_procfiles_server_names_a_bad_setting_in_one_line(capfd):
    server = procfile_server("", RENDER="true")
    assert server.process.wait(60) == 1
    assert capfd.readouterr().err.strip().startswith("Error: Render wipes its disk")


def test_scripts_keep_their_type_where_the_system_gets_it_wrong(make_app):
    mimetypes.add_type("text/plain", ".js")
    with Visitor(make_app()).client.get("/static/in-place.js") as answer:
        assert answer.mimetype == "text/javascript"


@pytest.mark.slow
def test_waitress_passes_forwarded_headers_on_and_does_not_wait_for_a_huge_body(sqlite_url):
    port = free_port()
    serve = (
        "import webapp, webapp.hosting.server as server;"
        f"server.serve_with_waitress(webapp.create_app(), '{HOST}:{port}')"
    )
    settings = {"DATABASE_URL": sqlite_url, "TRUSTED_PROXIES": "1"}
    with Server([sys.executable, "-c", serve], port, **settings) as server:
        answer = requests.get(server.address, headers={"X-Forwarded-Proto": "https"}, timeout=30)
        with socket.create_connection((HOST, port), timeout=30) as client:
            client.sendall(b"POST /table HTTP/1.1\r\nHost: x\r\nContent-Length: 9000000\r\n\r\n")
            assert client.recv(100).split()[1] == b"413"
    assert "Secure" in answer.headers["Set-Cookie"]


@pytest.mark.slow
def test_no_game_id_is_logged_even_if_the_host_asks_for_an_access_log(sqlite_url, tmp_path):
    asked = {"GUNICORN_CMD_ARGS": "--access-logfile -", "PYTHONUNBUFFERED": "1"}
    with (
        (tmp_path / "log").open("wb") as log,
        procfile_server(sqlite_url, log=log, **asked) as server,
    ):
        for _ in range(2):
            requests.get(f"{server.address}/game/the-id", timeout=30)
        with socket.create_connection((HOST, server.port), timeout=30) as client:
            client.sendall(b"GET /game/the-id\r\n\r\n")
            assert client.recv(100).split()[1] == b"400"
    log = (tmp_path / "log").read_text()
    assert ("Listening" in log, "the-id" in log) == (True, False)


@pytest.mark.slow
def test_nor_if_a_request_fails_outside_the_app(sqlite_url, tmp_path, shared_folder):
    (tmp_path / "faulty.py").write_text(
        "import flask, tests.shortcuts\n"
        f"app = tests.shortcuts.served_app({str(shared_folder)!r})\n"
        "app.teardown_request(lambda _: 1 / (flask.request.path == '/healthz'))\n"
    )
    settings = {"PYTHONPATH": str(tmp_path), "PYTHONUNBUFFERED": "1"}
    with (
        (tmp_path / "log").open("wb") as log,
        procfile_server(sqlite_url, "faulty:app", log, **settings) as server,
    ):
        assert requests.get(f"{server.address}/challenge/the-id", timeout=30).status_code == 500
    log = (tmp_path / "log").read_text()
    assert ("ZeroDivisionError" in log, "the-id" in log) == (True, False)


def test_an_oversized_chunked_body_is_refused_whole(serve, sqlite_url):
    def post(path, size, start, kind):
        chunks = iter([start, b" " * (size - len(start))])
        headers = {"Content-Type": f"application/{kind}"}
        return requests.post(server.address + path, chunks, headers=headers, timeout=30).status_code

    with serve(sqlite_url) as server:
        sizes = (16_384, 16_385, 50_000)
        game = b'{"playerName": "A"}'
        assert [post("/game/new", size, game, "json") for size in sizes] == [201, 413, 413]
        assert post("/table", 16_385, b"bet=1", "x-www-form-urlencoded") == 413


def test_slow_clients_of_every_kind_leave_one_worker_free_to_play(serve, sqlite_url):
    """With too few threads, or a blocked main loop, the moves would time out."""
    with serve(sqlite_url, WEB_CONCURRENCY="1") as server, ExitStack() as held:
        owner = held.enter_context(closing(Bot(server.port)))
        finish_a_round(owner)
        with connected(sqlite_url) as db:
            copy_first_round(db, 500)
        for kind in SLOW_CLIENTS:
            hold_open(held, server, kind, owner, 20)
        for _ in range(3):
            with closing(Bot(server.port)) as bot:
                bot.act()
                assert "data-card" in bot.page


@pytest.mark.slow
def test_a_client_that_stalls_is_dropped(sqlite_url, tmp_path, shared_folder):
    (tmp_path / "hasty.py").write_text(
        "from tests.shortcuts import served_app\n"
        "from webapp.hosting import gunicorn_parts\n"
        "gunicorn_parts.STALL_TIMEOUT = 1\n"
        f"app = served_app({str(shared_folder)!r})\n"
    )
    with (
        procfile_server(sqlite_url, "hasty:app", PYTHONPATH=str(tmp_path)) as server,
        socket.create_connection((HOST, server.port), timeout=20) as client,
    ):
        client.sendall(b"GET / HTTP/1.1\r\nHost: loc")
        assert client.recv(100) == b""
