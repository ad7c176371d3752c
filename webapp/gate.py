"""The one gate for heavy computation.

Python runs one thread at a time, so every heavy job that runs slows all other requests in its
process. Here such work runs one piece at a time, and a piece takes some tens of milliseconds.

A job that can wait first joins a line, and holds it while it works. A move joins none, so it waits
for one piece from each line at most. Hold no database connection while waiting in a line.
"""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# Who the present work is for. The site sets it to each request's address.
asker: ContextVar[str] = ContextVar("asker", default="")


class Line:
    """A lock that goes round the askers in turn, however many jobs each of them has waiting."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        # Each asker's jobs, in the order of their turns. The very first job holds the line.
        self._jobs: dict[str, deque[object]] = {}

    def __enter__(self) -> None:
        job = object()
        with self._changed:
            self._jobs.setdefault(asker.get(), deque()).append(job)
            self._changed.wait_for(lambda: next(iter(self._jobs.values()))[0] is job)

    def __exit__(self, *_: object) -> None:
        with self._changed:
            served = next(iter(self._jobs))
            jobs = self._jobs.pop(served)
            jobs.popleft()
            if jobs:
                self._jobs[served] = jobs
            self._changed.notify_all()

    def __len__(self) -> int:
        """How many jobs hold it or wait for it."""
        with self._changed:
            return sum(map(len, self._jobs.values()))


# Charts, downloads and checks of whole shoes. The wait here can be seconds.
long_line = Line()
# Questions about a few hands, which should not wait behind those.
short_line = Line()

_running = threading.Lock()
# Held by whoever runs next. Without it, a job could take piece after piece while others wait.
_next = threading.Lock()


@contextmanager
def piece() -> Iterator[None]:
    """Run one piece in its turn. It may wait for nothing: no database, and no other piece."""
    with _next:
        _running.acquire()
    try:
        yield
    finally:
        _running.release()
