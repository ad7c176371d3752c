"""Refusals that come from what is stored, not from the rules of the game."""

from webapp.engine.errors import BadInput, Refusal


class BadField(BadInput):
    """Bad input, where it matters which field held it."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class NameTaken(Refusal):
    pass


class Forbidden(Refusal):
    pass


class NoSuchPlayer(Refusal):
    pass


class NoSuchGame(Refusal):
    pass


class StaleMove(Refusal):
    pass


class TooMany(Refusal):
    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after
