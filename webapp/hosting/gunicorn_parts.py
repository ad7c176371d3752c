"""gunicorn's own log and threaded worker, with the few changes that its settings do not offer.

They lean on parts that gunicorn does not document, which is why pyproject.toml bounds its version.
"""

import socket
import struct
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from gunicorn import glogging, util
from gunicorn.workers.gthread import ThreadWorker

from webapp.hosting.logs import leave_out_paths
from webapp.hosting.streams import HandOver, SocketStream, can_hand_over

# A client that neither sends nor reads for this many seconds is dropped.
STALL_TIMEOUT = 30


class Logger(glogging.Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        """Log to standard output. The settings offer only standard error or a file."""
        super().setup(cfg)
        self.error_log.addFilter(leave_out_paths)
        for handler in self.error_log.handlers:
            handler.setStream(sys.stdout)

    def access(self, *_: Any) -> None:
        """There is no access log, even where a host asks for one: a path may hold a game's id."""

    def exception(self, *arguments: Any, **options: Any) -> None:
        """Dropping a stalled client is no error."""
        if not isinstance(sys.exception(), BlockingIOError):
            super().exception(*arguments, **options)


class Threads(ThreadPoolExecutor):
    def _adjust_thread_count(self) -> None:
        """If the system allows no more threads, the request waits for one of those there are."""
        with suppress(RuntimeError):
            super()._adjust_thread_count()


class Worker(ThreadWorker):  # type: ignore[misc]
    last_heartbeat = 0.0

    def notify(self) -> None:
        """Tell the arbiter that this worker lives: once a second, and not twice a request."""
        if time.monotonic() > self.last_heartbeat + 1:
            self.last_heartbeat = time.monotonic()
            super().notify()

    def get_thread_pool(self) -> Threads:
        return Threads(self.cfg.threads)

    def handle(self, conn: Any) -> Any:
        if not conn.initialized:
            for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
                conn.sock.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", STALL_TIMEOUT, 0))
        stays_open = super().handle(conn)
        if conn.sock and not stays_open:
            # gunicorn waits two seconds for the client to close, in the loop that all requests
            # need. Wait in this thread instead, and leave that loop nothing to wait for.
            with suppress(OSError):
                util.close_graceful(conn.sock.dup())
                conn.sock.shutdown(socket.SHUT_RD)
        return stays_open

    def handle_request(self, req: Any, conn: Any) -> Any:
        """An answer that stays open takes its socket away, and leaves this thread free."""
        can_hand_over.set(True)
        try:
            return super().handle_request(req, conn)
        except HandOver as handed:
            handed.take(SocketStream(conn.sock, is_chunked=req.version > (1, 0)))
            conn.sock = None
            return False

    def finish_request(self, conn: Any, fs: Any) -> None:
        if conn.sock:
            super().finish_request(conn, fs)
        else:
            self.nr_conns -= 1
