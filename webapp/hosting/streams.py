"""Answers that stay open, and that one thread can write to without ever waiting.

Our gunicorn worker hands over the socket, and its thread goes on to other requests. Under any other
server the request's thread has to stay, and pass on what it is given.
"""

import queue
import socket
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import Protocol

# A reader who falls so far behind is dropped: in bytes for a socket, and otherwise in messages.
_MOST_BYTES_BEHIND, _MOST_MESSAGES_BEHIND = 128 * 1024, 32

# The worker sets this in each of its threads.
can_hand_over: ContextVar[bool] = ContextVar("can_hand_over", default=False)


class Stream(Protocol):
    # If there is one, it becomes readable when the client goes.
    sock: socket.socket | None
    is_open: bool

    def send(self, data: bytes) -> None: ...

    def close(self) -> None: ...


class HandOver(OSError):
    """Raised through the server, which passes an OSError on without ending the answer."""

    def __init__(self, take: Callable[[Stream], None]) -> None:
        super().__init__()
        self.take = take


def stay_open(first: bytes, take: Callable[[Stream], None]) -> Iterator[bytes]:
    """A response's body. After the `first` data, `take` gets the stream to write the rest to."""
    yield first
    if can_hand_over.get():
        raise HandOver(take)
    take(stream := _Relay())
    try:
        yield from iter(stream.messages.get, b"")
    finally:
        stream.is_open = False


class SocketStream:
    def __init__(self, sock: socket.socket, is_chunked: bool) -> None:
        self.sock: socket.socket | None = sock
        self.is_chunked, self.is_open, self._socket = is_chunked, True, sock
        sock.setblocking(False)
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _MOST_BYTES_BEHIND)

    def send(self, data: bytes) -> None:
        """Send it whole without waiting, or else give the reader up."""
        if not self.is_open:
            return
        framed = b"%x\r\n%b\r\n" % (len(data), data) if self.is_chunked else data
        try:
            self.is_open = self._socket.send(framed) == len(framed)
        except OSError:
            self.is_open = False

    def close(self) -> None:
        """An empty chunk ends the answer."""
        self.send(b"")
        self.is_open = False
        self._socket.close()


class _Relay:
    sock: socket.socket | None = None

    def __init__(self) -> None:
        self.messages: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self.is_open = True

    def send(self, data: bytes) -> None:
        self.is_open &= self.messages.qsize() < _MOST_MESSAGES_BEHIND
        if self.is_open:
            self.messages.put(data)

    def close(self) -> None:
        self.is_open = False
        self.messages.put(b"")
