"""gunicorn's settings, for both the Procfile and `upcard serve`."""

import ctypes
import gc
import os
import platform
import sys
from typing import Any

from webapp.analysis.strategy import charts
from webapp.casino.store.waiting import Turns
from webapp.engine.tables import DEFAULT_TABLE
from webapp.hosting.hosts import current_host
from webapp.hosting.settings import DEFAULT_PORT, connection_budget

# Heroku's small dynos allow 256 processes and threads in all. The rest is for the host's own.
_THREADS_IN_ALL = 240
_OPEN_FILES = 4096
# From glibc's malloc.h.
_M_ARENA_MAX = -8
_host = current_host()

bind = f"0.0.0.0:{os.environ.get('PORT') or DEFAULT_PORT}"
workers = int(os.environ.get("WEB_CONCURRENCY") or 2)
worker_class = "webapp.hosting.gunicorn_parts.Worker"
# A slow client holds a thread, and nothing else. Threads are started only as they are needed.
# Each worker also has its main thread, one that sweeps, and one that writes to its streams.
threads = min(max(_THREADS_IN_ALL // max(workers, 1) - 3, 4), 128)
# The workers share one start-up, and much of their memory.
preload_app = True
# Longer than the router's own 90 seconds, so that it never reuses a closed connection.
keepalive = 95
# The server must have stopped, and tidied its database, before the host kills it.
graceful_timeout = min(_host.seconds_to_stop - 2, 20) if _host else 20
# Nothing here uses gunicorn's control socket, and two servers would compete for it.
control_socket_disable = True
logger_class = "webapp.hosting.gunicorn_parts.Logger"


def on_starting(server: Any) -> None:
    """Share the server's database connections among its workers, however their number was set."""
    app = server.app.wsgi()
    database = app.extensions.get("database")
    if database is None or database.is_sqlite:
        return
    budget = connection_budget(app.config, server.num_workers)
    if server.num_workers > budget:
        server.log.warning(f"Starting only {budget} workers: see DATABASE_CONNECTIONS.")
        server.num_workers = budget
    database.turns = Turns(budget // server.num_workers)


def when_ready(server: Any) -> None:
    """Runs once, before the workers fork, so that they share its results."""
    _allow_many_sockets()
    templates = server.app.wsgi().jinja_env
    for name in templates.list_templates():
        templates.get_template(name)
    # Most players sit here. After a restart, their first moves all arrive together.
    charts.chart(DEFAULT_TABLE.rules)
    # What exists by now lives for good. Collections need not walk it, or copy its pages.
    gc.freeze()
    gc.set_threshold(20_000)
    # A move waits for its turn after every query. Behind heavy work, each wait lasts this long.
    sys.setswitchinterval(0.001)
    # Otherwise each thread that has done heavy work keeps a heap of its own, which is never freed.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _allow_many_sockets() -> None:
    """The usual 1,024 open files are too few for a worker's streams beside its other clients."""
    import resource  # Windows has none, and reads this file too.

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
    if 0 <= allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def post_worker_init(worker: Any) -> None:
    if database := worker.wsgi.extensions.get("database"):
        database.hold_open()
