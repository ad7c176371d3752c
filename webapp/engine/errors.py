"""The ways in which a player's request is turned down. Every message is fit to show."""


class Refusal(Exception):
    """A request that changes nothing."""


class BadInput(Refusal):
    """Text that is no bet, card, table or move."""


class IllegalMove(Refusal):
    """A well-formed action that the game does not allow now."""


def quoted(text: str) -> str:
    """A player's text, made short and harmless enough to repeat in a message."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:24])
    return f"“{shown}{'…' if len(text) > 24 else ''}”"
