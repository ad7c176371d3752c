"""Talking to real servers. scripts/bench/servers.py starts the Procfile's."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import requests
from werkzeug.serving import make_server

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


@contextmanager
def thread_server(app):
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
