"""The one result that is not generated, since it holds `Odds`, which stay in the extension."""

from dataclasses import dataclass

from boardmath._native.mines import Odds
from boardmath._values import Cell


@dataclass(frozen=True)
class ForcedGuess:
    """A point in a seeded game at which no cell was certainly safe, and the guess that was made."""

    game: int
    odds: Odds
    """They hold the position too."""
    cell: Cell
