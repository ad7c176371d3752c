"""Taking turns at a database's few connections."""

import threading
import time

import sqlalchemy as sa


class Turns:
    """A semaphore that serves in order of arrival. A pool's own queue lets newcomers push in."""

    def __init__(self, at_once: int) -> None:
        self._free = threading.Semaphore(at_once)
        # Only the thread at the head of the queue waits for the semaphore.
        self._head = threading.Lock()
        self._last_commit = time.monotonic()

    def take(self, seconds: float) -> None:
        """Give up after so many seconds with no commit. A busy database is worth waiting for."""
        arrival = time.monotonic()
        with self._head:
            deadline = max(arrival, self._last_commit) + seconds
            if not self._free.acquire(timeout=max(deadline - time.monotonic(), 0)):
                raise sa.exc.TimeoutError("Timed out waiting for a connection.")

    def record_commit(self) -> None:
        self._last_commit = time.monotonic()

    def give_back(self) -> None:
        self._free.release()
