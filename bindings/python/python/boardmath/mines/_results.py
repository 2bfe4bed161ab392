"""Plain results about a position or a game."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from boardmath._native.mines import Layout, Odds, Position

Logic: TypeAlias = Literal["single", "pairs", "full"]


class Cell(NamedTuple):
    """A place on a grid, from 0 at the top left. It indexes an array."""

    row: int
    column: int


@dataclass(frozen=True)
class Step:
    """A deduction from its `clues`, the hint's `given` mines and the steps before it."""

    rule: Literal["single", "pair", "groups", "suppose", "total"]
    clues: list[Cell]
    safe: list[Cell]
    mined: list[Cell]
    text: str
    pattern: str | None
    """The name that players know it by, such as `"1-2-1"`."""
    steps: list["Step"]
    """For a supposition, what would follow from the opposite."""


@dataclass(frozen=True)
class Alternative:
    """A guess other than the hint's."""

    cell: Cell
    mine_odds: float
    win_chance: float | None
    equal: bool
    """Whether it is as good as the hint's cell."""


@dataclass(frozen=True)
class Hint:
    """The best next move, or the verdict on one cell. It prints as its reason."""

    guess: bool
    """Whether no cell is certainly safe; for a cell that was asked about, whether it is uncertain."""
    cell: Cell | None
    """`None` if only mines are left."""
    mine_odds: float | None
    reason: str
    """In a player's words, so its cells count from 1."""
    safe: list[Cell]
    wrong_flags: list[Cell]
    clues: list[Cell]
    """Clues that prove `cell` with no mine taken as known."""
    uses_total: bool
    given: list[Cell]
    """The certain mines that `steps` take as known."""
    steps: list[Step]
    win_chance: float | None
    """With the best play, if the endgame was searched in full."""
    alternatives: list[Alternative]
    partial: bool
    """Whether the position was too large to work out in full, so that `safe` may lack cells."""
    mines: int | None = None
    """The mine total that it holds for. With none, the true one may settle more cells."""

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True)
class Nudge:
    guess: bool
    wrong_flag: bool
    partial: bool
    mines: int | None = None
    """The mine total that it holds for. With none, the true one may settle more cells."""


@dataclass(frozen=True)
class Chain:
    """Cells two apart that have exactly two fillings."""

    first: Cell
    length: int


@dataclass(frozen=True)
class Explanation:
    count: int
    field: str
    marked: str
    """The field with `.` or `*` for each pinned cell, and a letter for each chain."""
    reason: str
    safe: list[Cell]
    mined: list[Cell]
    chains: list[Chain]
    clues: list[Cell]
    """Clues that conflict, where the count is 0."""

    def __str__(self) -> str:
        return f"{self.field}\n{self.marked}\n{self.reason}"


@dataclass(frozen=True)
class Puzzle:
    layout: Layout
    start: Cell
    logic: Logic
    """The hardest deduction that it needs."""
    uniform: bool
    """Whether it was drawn uniformly from all such layouts, rather than made by repair."""

    def _repr_svg_(self) -> str | None:
        return self.layout._repr_svg_()


@dataclass(frozen=True)
class Verdict:
    no_guess: bool
    logic: Logic | None
    stuck: Position | None
    """The position in which no cell is certainly safe."""


@dataclass(frozen=True)
class Move:
    action: Literal["open", "chord", "flag"]
    cell: Cell
    time_ms: int | None = None


@dataclass(frozen=True)
class Loss:
    cause: Literal["bad_luck", "wrong_flag", "certain_mine", "needless_guess", "worse_guess"]
    reason: str
    cell: Cell
    mine_odds: float
    misleading_flags: list[Cell]
    hint: Hint
    """The best move that there was."""
    mine_proof: Hint | None = None
    """The proof that a cell which the move opened held a mine, if there was one."""

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True)
class ForcedGuess:
    game: int
    odds: Odds
    """They hold the position too."""
    cell: Cell


@dataclass(frozen=True)
class WinRate:
    games: int
    wins: int
    rate: float
    interval: tuple[float, float]
    """The 95% Wilson interval."""


@dataclass(frozen=True)
class Screenshot:
    """A board that was found in a picture."""

    position: Position
    """The one to solve: `seen` with the unsure cells covered, and a line of covered cells on each cut side."""
    unseen: list[Cell]
    """The cells of `position` that are unsure or were added, for `hint(avoid=...)`."""
    seen: Position
    """The likeliest tile in each cell of the picture, and the total if one was found."""
    unsure: list[Cell]
    """The cells of `seen` that a person should check."""
    consistent: bool
    """Whether any layout fits `seen`, allowing for its cut sides."""
    cut_sides: list[Literal["top", "bottom", "left", "right"]]
    """Where the board goes on, past the edge of the picture."""
    bounds: tuple[float, float, float, float]
    """The left, top, width and height of `seen` in the picture, in pixels."""
