"""Refusals that are not about a game's rules."""

from games.errors import RefusalError


class NotFoundError(RefusalError):
    """It does not exist, or it is someone else's."""


class UnauthenticatedError(RefusalError):
    """We do not know who is asking."""


class ForbiddenError(RefusalError):
    """We know who is asking, and they may not."""
