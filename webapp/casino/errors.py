"""Refusals that come from what is stored, not from the rules of the game."""

from webapp.engine.errors import Refusal


class NameTaken(Refusal):
    pass


class Forbidden(Refusal):
    pass


class NoSuchPlayer(Refusal):
    pass


class NoSuchGame(Refusal):
    pass


class NoSuchChallenge(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no such challenge.")


class NoSuchTable(Refusal):
    def __init__(self, message: str = "No table has that code. Check it and try again.") -> None:
        super().__init__(message)


class OutOfDate(Refusal):
    """The request was written for a state that has since been left behind."""

    def __init__(self, message: str = "That was out of date.") -> None:
        super().__init__(message)


class TooMany(Refusal):
    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after
