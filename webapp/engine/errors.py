"""The ways in which a player's request is turned down. Every message is fit to show."""

from collections.abc import Iterator
from contextlib import contextmanager


class Refusal(Exception):
    """A request that changes nothing. `field` names the input at fault, if there is one."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class BadInput(Refusal):
    """Text that is no bet, card, table or move."""


class IllegalMove(Refusal):
    """A well-formed action that the game does not allow now."""


@contextmanager
def in_field(field: str, overrides: bool = False) -> Iterator[None]:
    """Put a refusal in this block down to this field, if it names none or this `overrides` it."""
    try:
        yield
    except Refusal as refusal:
        refusal.field = field if overrides else refusal.field or field
        raise


def quoted(text: str) -> str:
    """A player's text, made short and harmless enough to repeat in a message."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:24])
    return f"“{shown}{'…' if len(text) > 24 else ''}”"
