from collections.abc import Callable, Iterable
from typing import Literal, Self, TypeAlias, TypedDict, final

from typing_extensions import Unpack

from boardmath._input import Source
from boardmath.snakes._results import Design, Move, Rules, Solution, Stats
from boardmath.testing import Case, Report

__all__ = ["Game", "cases", "design", "judge", "read"]

_Format: TypeAlias = Literal["matrix", "jumps", "board", "hackerrank", "baekjoon"]

class _Rules(TypedDict, total=False):
    start: int
    die: int | str | Iterable[float]
    overshoot: Literal["stay", "win", "bounce"]
    chain: bool
    roll_again: bool
    faces: Iterable[int] | None
    doubles: bool
    third_again: Literal["stop", "back", "start"] | None
    enter_on: int | Iterable[int] | None
    miss: int | Iterable[int] | None
    bump: bool

@final
class Game:
    def __new__(
        cls, board: Source, *, format: _Format | None = None, squares: int | None = None, **rules: Unpack[_Rules]
    ) -> Self: ...
    @property
    def squares(self) -> int: ...
    @property
    def columns(self) -> int | None: ...
    @property
    def title(self) -> str | None: ...
    @property
    def players(self) -> int | None: ...
    @property
    def seconds_per_turn(self) -> float | None: ...
    @property
    def jumps(self) -> dict[int, int]: ...
    @property
    def rules(self) -> Rules: ...
    def fewest_rolls(self) -> int | None: ...
    def solve(self) -> Solution: ...
    def play(self, square: int, roll: int) -> Move | None: ...
    def earns_another(self, roll: int) -> bool: ...
    def stats(
        self,
        *,
        players: int | None = None,
        at: Iterable[int] | None = None,
        seconds_per_turn: float | None = None,
        exact: bool = False,
        distribution: bool = False,
        detail: bool = False,
        work: int | None = None,
    ) -> Stats: ...
    def to_csv(
        self,
        table: Literal["distribution", "squares", "jumps", "matrix"],
        *,
        players: int | None = None,
        at: Iterable[int] | None = None,
        work: int | None = None,
    ) -> str: ...
    def to_chart_svg(
        self, *, players: int | None = None, at: Iterable[int] | None = None, work: int | None = None
    ) -> str: ...
    def to_svg(
        self, *, route: bool = False, heat: bool = False, paper: Literal["a4", "letter"] | None = "a4"
    ) -> str: ...
    def with_jump(self, start: int, end: int) -> Game: ...
    def without_jump(self, start: int) -> Game: ...
    def with_title(self, title: str) -> Game: ...
    def with_columns(self, columns: int) -> Game: ...
    def with_players(self, players: int, *, seconds_per_turn: float | None = None) -> Game: ...
    def with_rules(self, **rules: Unpack[_Rules]) -> Game: ...
    def to_json(self) -> str: ...
    @classmethod
    def from_json(cls, text: str) -> Game: ...
    def _repr_svg_(self) -> str | None: ...

def read(
    source: Source, *, format: _Format | None = None, squares: int | None = None, **rules: Unpack[_Rules]
) -> list[Game]: ...
def design(
    mean: float | None = None,
    *,
    minutes: float | None = None,
    players: int | None = None,
    seconds_per_turn: float | None = None,
    squares: int = 100,
    columns: int | None = None,
    ladders: int | None = None,
    snakes: int | None = None,
    seed: int | None = None,
    **rules: Unpack[_Rules],
) -> Design: ...
def cases(
    *,
    count: int | None = None,
    max_size: int | None = None,
    form: Literal["leetcode", "plain"] = "leetcode",
    seed: int | None = None,
) -> list[Case]: ...
def judge(
    solution: Callable[[list[list[int]]], int],
    *,
    count: int | None = None,
    max_size: int | None = None,
    seed: int | None = None,
) -> Report: ...
