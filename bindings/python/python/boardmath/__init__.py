"""Exact answers about Snakes and Ladders and Minesweeper.

>>> from boardmath import mines, snakes
>>> snakes.Game([[-1, -1], [-1, 3]]).fewest_rolls()
1
>>> mines.Position("?01???").count()
4

A cell is `(row, column)`, from 0. Sentences for players count from 1, in square brackets.
"""

# The classes are in the extension, `_native`. It calls `_input` on arguments and `_messages` on errors and
# notes, and fills in the dataclasses of `testing`, `_results` and `_reviews`, which are generated.

from boardmath import mines, snakes, testing
from boardmath._limits import limits
from boardmath._native import __version__
from boardmath.errors import (
    Error,
    ImpossibleError,
    InputError,
    LikelyMistake,
    LimitError,
    Note,
    NotFoundError,
    TimedOutError,
)

__all__ = [
    "Error",
    "ImpossibleError",
    "InputError",
    "LikelyMistake",
    "LimitError",
    "NotFoundError",
    "Note",
    "TimedOutError",
    "__version__",
    "limits",
    "mines",
    "snakes",
    "testing",
]
