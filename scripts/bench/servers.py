"""Real servers on the loopback address, for benchmarks and tests."""

import os
import shlex
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import IO, Self

import psutil
import psycopg
import sqlalchemy as sa
from flask import Flask

ROOT = Path(__file__).parent.parent.parent
HOST = "127.0.0.1"
VERSION_2 = "5cde51c"


class Server:
    """A server process of our own, with its workers. Entering it waits until it answers."""

    def __init__(
        self,
        command: Sequence[str],
        port: int,
        cwd: Path = ROOT,
        log: IO[bytes] | int | None = subprocess.DEVNULL,
        **environment: str,
    ) -> None:
        self.port, self.address = port, f"http://{HOST}:{port}"
        self.process = subprocess.Popen(
            command, cwd=cwd, env=os.environ | environment, stdout=log, start_new_session=True
        )

    def __enter__(self) -> Self:
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), closing(HTTPConnection(HOST, self.port, timeout=5)) as http:
                http.request("GET", "/healthz")
                if http.getresponse().status == 200:
                    return self
            time.sleep(0.05)
        self.__exit__()
        raise RuntimeError("The server did not start.")

    def __exit__(self, *_: object) -> None:
        workers = self.workers() if self.process.poll() is None else []
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        # A worker holds its files and their locks until its last thread has gone.
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                while worker.status() != psutil.STATUS_ZOMBIE or worker.num_threads() > 1:
                    time.sleep(0.01)

    def workers(self) -> list[psutil.Process]:
        return psutil.Process(self.process.pid).children()


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])


def procfile_server(
    database_url: str,
    app: str | None = None,
    log: IO[bytes] | int = subprocess.DEVNULL,
    checkout: Path = ROOT,
    **environment: str,
) -> Server:
    """The Procfile's web process with two workers, serving a checkout's Upcard or else `app`."""
    processes = dict(line.split(": ", 1) for line in (ROOT / "Procfile").read_text().splitlines())
    *gunicorn, upcard = shlex.split(processes["web"])
    port = free_port()
    command = [sys.executable, "-m", *gunicorn, "--bind", f"{HOST}:{port}", app or upcard]
    settings = {"DATABASE_URL": database_url, "WEB_CONCURRENCY": "2", "RATELIMIT_ENABLED": "0"}
    return Server(command, port, checkout, log, **(settings | environment))


@contextmanager
def released_checkout() -> Iterator[Path]:
    """The files of version 2, taken from git's history."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", VERSION_2], cwd=ROOT)
        subprocess.run(["tar", "--extract", "--directory", folder], input=archive, check=True)
        yield Path(folder)


def bare_app() -> Flask:
    """The baseline: a page that returns a fixed line."""
    app = Flask(__name__)
    app.add_url_rule("/healthz", "page", lambda: "<h1>Hello</h1>")
    return app


@contextmanager
def postgres_database(server_url: str) -> Iterator[str]:
    name = f"upcard_test_{uuid.uuid4().hex}"
    run_on_postgres(server_url, f"CREATE DATABASE {name}")
    try:
        yield sa.make_url(server_url).set(database=name).render_as_string(hide_password=False)
    finally:
        run_on_postgres(server_url, f"DROP DATABASE {name} WITH (FORCE)")


def run_on_postgres(url: str, statement: str) -> int:
    """Returns the number of rows."""
    with psycopg.connect(url, autocommit=True) as connection:
        return connection.execute(statement).rowcount


@contextmanager
def scratch_database(kind: str) -> Iterator[str]:
    if kind == "SQLite":
        with tempfile.TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/upcard.sqlite3"
    else:
        with postgres_database(os.environ["TEST_POSTGRES_URL"]) as url:
            yield url


def database_kinds() -> list[str]:
    if "TEST_POSTGRES_URL" in os.environ:
        return ["SQLite", "PostgreSQL"]
    print("(Set TEST_POSTGRES_URL to measure PostgreSQL too.)")
    return ["SQLite"]
