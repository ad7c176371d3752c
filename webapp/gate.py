"""The one gate for heavy computation.

Python runs one thread at a time, so every heavy job that runs slows all other requests in its
process. Here such jobs run one piece at a time, and a piece takes some tens of milliseconds.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

# Held while one piece of work runs.
piece = threading.Lock()
# Held around its pieces by a job that can wait, such as a chart or a download. A piece that a move
# needs skips this line, and so waits for one other piece at most, however long the line is.
line = threading.Lock()


@contextmanager
def in_line() -> Iterator[None]:
    """Run one piece of a job that can wait. Hold no database connection while coming here."""
    with line, piece:
        yield
