"""What a review says of a played game. Each of these prints as its `text`, whose cells count from 1."""

from dataclasses import dataclass
from typing import Literal

from boardmath.mines._results import Cell, Hint, Loss


@dataclass(frozen=True)
class _Worded:
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class ReviewedMove(_Worded):
    time: float | None
    action: Literal["open", "chord", "flag"]
    cell: Cell
    verdict: Literal["first", "safe", "forced_guess", "needless_guess", "right_flag", "wrong_flag", "unflag"] | None
    risk: float | None


@dataclass(frozen=True)
class ReviewedGuess(_Worded):
    """A move after the first that opened a cell which was not certainly safe."""

    index: int
    """Its place among the moves."""
    time: float | None
    cells: list[Cell]
    chord: Cell | None
    """The clue, if it was a chord."""
    risk: float
    """The chance that any of `cells` held a mine. Flags are not trusted."""
    needless: bool
    """Whether some cell was certainly safe."""
    lowest_risk: float
    best: Cell
    """The hint's cell."""
    as_good_as_best: bool
    fatal: bool
    hint: Hint
    mine_proof: Hint | None = None
    """The proof that one of `cells` held a mine, if there was one."""


@dataclass(frozen=True)
class Review(_Worded):
    mode: Literal[
        "standard", "density", "zero_start", "upk", "cheat", "no_guess", "moving_mines", "recursive", "unknown"
    ]
    conditions: list[str]
    """What must be known to read the figures and the verdicts rightly, in a sentence each."""
    width: int
    height: int
    mines: int
    rows: list[str]
    """The layout, as `*` and `.`."""
    won: bool
    exploded: Cell | None
    time: float | None
    """In seconds, if the moves have times."""
    bbbv: int
    solved_bbbv: int
    openings: int
    islands: int
    zini: int
    left: int
    right: int
    double: int
    clicks: int
    effective_clicks: int
    bbbv_per_second: float | None
    ioe: float | None
    throughput: float | None
    correctness: float | None
    guesses: list[ReviewedGuess] | None
    """`None` in a mode that moves mines or changes the rules, as are `survival` and `loss`."""
    survival: float | None
    """The product of 1 - `risk` over the guesses."""
    loss: Loss | None
    moves: list[ReviewedMove]
