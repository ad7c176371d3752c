"""The one gate for heavy computation.

Python runs one thread at a time, so every heavy job that runs slows all other requests in its
process. Here such work runs one piece at a time, and a piece takes some tens of milliseconds.

A job that can wait first joins a line, and holds it while it works. A move joins none, so it waits
for one piece from each line at most. Hold no database connection while waiting in a line.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

# Charts, downloads and checks of whole shoes. The wait here can be seconds.
long_line = threading.Lock()
# Questions about a few hands, which should not wait behind those.
short_line = threading.Lock()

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
