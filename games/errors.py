"""Ways in which a rule refuses a move."""


class RefusalError(Exception):
    """A sentence for a person, with a stable code for a program."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class IllegalMoveError(RefusalError):
    """The move could never be right as it stands. It costs nothing."""


class OutOfTurnError(RefusalError):
    """The move does not fit the state that the game is in."""


class InvalidRequestError(RefusalError):
    """What was sent is not well formed."""
