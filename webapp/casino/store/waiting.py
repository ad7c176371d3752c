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

    def take(self, timeout: float) -> None:
        deadline, has_turn = time.monotonic() + timeout, False
        if self._head.acquire(timeout=timeout):
            has_turn = self._free.acquire(timeout=max(deadline - time.monotonic(), 0))
            self._head.release()
        if not has_turn:
            raise sa.exc.TimeoutError("Timed out waiting for a connection.")

    def give_back(self) -> None:
        self._free.release()
