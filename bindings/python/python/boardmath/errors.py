"""The exceptions and the warnings."""

from boardmath._error_fields import ErrorFields


class Error(ErrorFields, Exception):
    """What is wrong, and what to do about it. The wording may change, but `kind` and `code` do not."""

    index: int | None = None
    """In a batch, the board at fault."""

    def __init__(self, message: str = "") -> None:
        super().__init__(message)
        self._fill({"kind": "input", "code": "bad_value", "message": message})


class InputError(Error, ValueError):
    """The input or an argument is not valid."""


class ImpossibleError(Error, ValueError):
    """No layout fits the position. See its `cells`, `totals`, `at_least` or `at_most`."""


class NotFoundError(Error):
    """A search ended without finding what was asked for."""


class LimitError(Error):
    """A limit on size or memory was passed."""


class TimedOutError(LimitError):
    """The timeout of `limits` has passed."""


class Note(UserWarning):
    """A default that was taken, something that was skipped, or a remark on a result."""

    code: str = ""


class LikelyMistake(UserWarning):
    """The answer is right for the input, which is probably not what was meant. Silencing `Note` leaves these on."""

    code: str = ""
