"""How a service says no. Each message is a sentence fit to show a player, and nothing has changed."""

from math import ceil


class RefusalError(Exception):
    status = 400
    retry_after: int | None = None


class ForbiddenError(RefusalError):
    status = 403


class NotFoundError(RefusalError):
    status = 404


class ConflictError(RefusalError):
    status = 409


class TooLargeError(RefusalError):
    status = 413


class UnusableError(RefusalError):
    status = 422


class TooManyError(RefusalError):
    status = 429

    def __init__(self, what: str, retry_after: int) -> None:
        minutes = ceil(retry_after / 60)
        wait = "a minute" if minutes == 1 else f"{minutes} minutes"
        super().__init__(f"Too many {what} from this address. Try again in {wait}.")
        self.retry_after = retry_after


class UnavailableError(RefusalError):
    status = 503
    retry_after = 2

    def __init__(self) -> None:
        super().__init__("The database is not answering. Nothing is lost: try again in a moment.")


class BusyError(RefusalError):
    status = 503
    retry_after = 5

    def __init__(self) -> None:
        super().__init__("The site is too busy for that just now. Try again in a few seconds.")


class StartupError(Exception):
    """A reason, in one line, why the server or a command cannot start."""


def sentence(error: Exception) -> str:
    """An engine message as a sentence of its own."""
    text = str(error)
    return f"{text[:1].upper()}{text[1:]}."
