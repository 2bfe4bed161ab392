"""Snakes and Ladders. Start at `Game`."""

from boardmath._native.snakes import Game, cases, design, judge, read
from boardmath.snakes._results import (
    Blockage,
    Design,
    Detail,
    JumpDetail,
    Move,
    Race,
    Rules,
    Solution,
    SquareDetail,
    Stats,
)

__all__ = [
    "Blockage",
    "Design",
    "Detail",
    "Game",
    "JumpDetail",
    "Move",
    "Race",
    "Rules",
    "Solution",
    "SquareDetail",
    "Stats",
    "cases",
    "design",
    "judge",
    "read",
]
