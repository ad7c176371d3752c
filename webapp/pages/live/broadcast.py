"""One thread in each process, which keeps all of that process's open streams up to date.

It asks the database for its tables' versions, so it sees every server's changes alike. It also
applies their deadlines. It runs only while a stream is open.
"""

import logging
import selectors
import threading
import time
import uuid
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import sqlalchemy as sa

from webapp.casino.live import store, watchers
from webapp.casino.live.state import LiveTable
from webapp.casino.store.database import MINUTE, UNAVAILABLE, Database
from webapp.engine.cards import Cards
from webapp.hosting.streams import Stream
from webapp.pages.live.viewer import Viewer

# In seconds: between looks at the database, and between signs of life on a stream.
PAUSE, HEARTBEAT = 0.04, 10
# A stream does not learn that its login has ended, so none lasts long. The page opens another.
LIFETIME = 10 * MINUTE
_ANYONE = object()


@dataclass(eq=False)
class Listener:
    stream: Stream
    code: str
    # The last version that was sent.
    version: int
    player: uuid.UUID | None
    address: str
    # A watcher's.
    pass_id: uuid.UUID | None
    script_root: str
    # Their own side of the table when it was last drawn, and that drawing.
    viewer: Viewer | None = None
    own_part: bytes = b""
    opened_at: float = field(default_factory=time.monotonic)

    @property
    def holders(self) -> list[object]:
        """Those against whose limits this stream counts."""
        return [_ANYONE, self.address, *filter(None, [self.player])]


class Broadcast:
    def __init__(
        self,
        database: Database,
        tell: Callable[[LiveTable, list[Listener]], None],
        stacked: Callable[[], Cards],
    ) -> None:
        """`tell` sends a table to its listeners."""
        self.database, self.tell, self.stacked = database, tell, stacked
        # Requests share these with the thread, under the lock.
        self._lock = threading.Lock()
        self._arriving: list[Listener] = []
        self._held: Counter[object] = Counter()
        self._thread: threading.Thread | None = None
        self._is_closed = False
        # These are the thread's own.
        self._tables: dict[str, list[Listener]] = defaultdict(list)

    def streams_open(self, *holders: object) -> list[int]:
        """Count the open streams: in all, and then for each of these addresses or players."""
        with self._lock:
            return [self._held[holder] for holder in (_ANYONE, *holders)]

    def add(self, listener: Listener) -> None:
        with self._lock:
            if self._thread is None:
                thread = threading.Thread(target=self._run, name="broadcast", daemon=True)
                thread.start()
                self._thread = thread
            self._arriving.append(listener)
            self._held.update(listener.holders)

    def close(self) -> None:
        """End every stream, for good. Browsers then connect again, to whichever server is left."""
        self._is_closed = True
        if thread := self._thread:
            thread.join(timeout=2)

    def _run(self) -> None:
        next_heartbeat = time.monotonic() + HEARTBEAT
        with selectors.DefaultSelector() as self._sockets:
            sockets = self._sockets
            while self._take_arrivals():
                time.sleep(PAUSE)
                # A client has nothing more to say, so a readable socket is a closed one.
                for key, _ in sockets.select(0) if sockets.get_map() else ():
                    key.data.stream.is_open = False
                self._safely(self._look, self._listeners())
                if time.monotonic() > next_heartbeat:
                    next_heartbeat = time.monotonic() + HEARTBEAT
                    self._safely(self._beat, self._listeners())
                self._drop([each for each in self._listeners() if self._is_over(each)])

    def _take_arrivals(self) -> bool:
        """Take in the new listeners, and say whether the thread has any to go on for."""
        with self._lock:
            for listener in self._arriving:
                self._tables[listener.code].append(listener)
                if listener.stream.sock:
                    self._sockets.register(listener.stream.sock, selectors.EVENT_READ, listener)
            self._arriving.clear()
            if not self._tables:
                self._thread = None
            return bool(self._tables)

    def _listeners(self) -> list[Listener]:
        return [listener for listeners in self._tables.values() for listener in listeners]

    def _is_over(self, listener: Listener) -> bool:
        is_old = time.monotonic() > listener.opened_at + LIFETIME
        return self._is_closed or is_old or not listener.stream.is_open

    def _safely(self, work: Callable[[], None], affected: list[Listener]) -> None:
        """Do the work. If it fails, drop those affected, whose pages then connect again."""
        try:
            work()
            return
        except UNAVAILABLE as error:
            logging.getLogger(__name__).warning("Live tables must wait: %s", type(error).__name__)
        except Exception:
            logging.getLogger(__name__).exception("A live table could not be sent")
        for listener in affected:
            listener.stream.is_open = False

    def _look(self) -> None:
        with self.database.transaction() as db:
            found, now, changed = store.versions(db, self._tables), time.time(), []
            for code, (version, due_at) in found.items():
                is_due = due_at is not None and due_at <= now
                if is_due or any(each.version < version for each in self._tables[code]):
                    changed.append(code)
            rows = store.rows_of(db, changed) if changed else []
        for code in self._tables.keys() - found.keys():
            self._drop(self._tables[code])
        for row in rows:
            self._safely(partial(self._send, row), self._tables[row.id])

    def _send(self, row: sa.Row[Any]) -> None:
        with self.database.transaction() as db:
            live = store.catch_up(db, store.from_row(row), self.stacked())
        self.tell(live, [each for each in self._tables[live.code] if each.version < live.version])

    def _beat(self) -> None:
        for listener in self._listeners():
            listener.stream.send(b":\n\n")
        if passes := [each.pass_id for each in self._listeners() if each.pass_id]:
            with self.database.transaction() as db:
                watchers.renew(db, passes)
                db.commit()

    def _drop(self, listeners: list[Listener]) -> None:
        passes = [listener.pass_id for listener in listeners if listener.pass_id]
        for listener in list(listeners):
            if listener.stream.sock:
                self._sockets.unregister(listener.stream.sock)
            listener.stream.close()
            self._tables[listener.code].remove(listener)
            if not self._tables[listener.code]:
                del self._tables[listener.code]
            with self._lock:
                self._held -= Counter(listener.holders)
        if passes:
            # A pass that is not given back runs out by itself.
            self._safely(partial(self._give_back, passes), [])

    def _give_back(self, passes: list[uuid.UUID]) -> None:
        with self.database.transaction() as db:
            watchers.give_back(db, passes)
            db.commit()
