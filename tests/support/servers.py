"""Real servers on this machine's loopback address."""

import os
import shlex
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import requests
from werkzeug.serving import make_server

from tests.support import ROOT
from tests.support.visitor import Visitor


class RemoteVisitor(Visitor):
    def __init__(self, address):
        self.address, self.http, self.page = address, requests.Session(), None
        self.http.trust_env = False

    def request(self, method, path, data=None):
        response = self.http.request(
            method, self.address + path, data=data, allow_redirects=False, timeout=30
        )
        return response.status_code, response.headers, response.text

    def another_tab(self):
        tab = RemoteVisitor(self.address)
        tab.http.cookies.update(self.http.cookies)
        return tab


def at_once(calls):
    """Start these calls at the same moment, and return their results."""
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def thread_server(app):
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()


class Server:
    """A server process of our own, with its workers."""

    def __init__(self, command, port, cwd=ROOT, **environment):
        self.address = f"http://127.0.0.1:{port}"
        self.process = subprocess.Popen(
            command, cwd=cwd, env=os.environ | environment, start_new_session=True
        )

    def __enter__(self):
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(requests.ConnectionError):
                if RemoteVisitor(self.address).get("/healthz").status == 200:
                    return self
            time.sleep(0.05)
        self.__exit__()
        raise AssertionError("The server did not start.")

    def __exit__(self, *_):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def workers(self):
        pid = self.process.pid
        return [
            int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        ]


def procfile_server(database_url, **environment):
    """The Procfile's web process, with two workers, listening on loopback only."""
    processes = dict(line.split(": ", 1) for line in (ROOT / "Procfile").read_text().splitlines())
    port = free_port()
    command = [sys.executable, "-m", *shlex.split(processes["web"]), "--bind", f"127.0.0.1:{port}"]
    settings = {"DATABASE_URL": database_url, "WEB_CONCURRENCY": "2", "RATELIMIT_ENABLED": "0"}
    return Server(command, port, **(settings | environment))
