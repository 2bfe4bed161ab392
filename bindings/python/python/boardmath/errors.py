"""The exceptions and the warnings."""

from collections.abc import Sequence


class Error(Exception):
    """What is wrong, and what to do about it. The wording may change, but `code` does not."""

    code: str = "bad_value"
    setting: str | None = None
    """The setting that would help, such as `"mines"`."""
    index: int | None = None
    """In a batch, the board at fault."""
    line: int | None = None
    """Where the fault is in a text, from 1."""
    column: int | None = None


class InputError(Error, ValueError):
    """The input or an argument is not valid."""


class ImpossibleError(Error, ValueError):
    """No layout fits the position."""

    cells: Sequence[tuple[int, int]] = ()
    """Clues that conflict."""
    totals: Sequence[range] = ()
    """If the clues can hold and it is quick to tell, the totals that would work."""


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
