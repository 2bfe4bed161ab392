"""Plain results about a board."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from boardmath._native.snakes import Game

Overshoot: TypeAlias = Literal["stay", "win", "bounce"]


@dataclass(frozen=True)
class Rules:
    start: int
    """The starting square; 0 is off the board."""
    die: str
    overshoot: Overshoot
    chain: bool
    """Whether a token follows jumps until a plain square."""
    roll_again: bool
    """Whether the highest roll earns another in the same turn."""
    enter_on: int | None
    """The roll that a token off the board waits for."""


@dataclass(frozen=True)
class Move:
    roll: int
    land: int
    to: int
    """Where the token ends up: `land`, unless that holds a jump."""


@dataclass(frozen=True)
class Blockage:
    farthest: int
    """The highest square that a token can stand on."""
    snakes: dict[int, int]
    """Every landing beyond that square, and where it sends the token back to."""
    reason: str


@dataclass(frozen=True)
class Solution:
    rolls: int | None
    """The fewest rolls; `None` if the way is `blocked`."""
    route: list[Move]
    blocked: Blockage | None


@dataclass(frozen=True)
class SquareDetail:
    square: int
    visits: float | None
    """The expected rolls made from it."""
    turns_left: float | None


@dataclass(frozen=True)
class JumpDetail:
    start: int
    end: int
    uses: float | None
    mean_without: float | None
    """The mean on the board without this jump."""
    mean_change: float | None
    """That, less the present mean."""


@dataclass(frozen=True)
class Detail:
    squares: list[SquareDetail]
    jumps: list[JumpDetail]


@dataclass(frozen=True)
class Race:
    """The round in which someone first wins. In a round each player has one turn."""

    players: int
    mean: float | None
    """`None` if every token may be trapped."""
    median: int | None
    quantiles: dict[float, int | None]
    """The first round by which someone has won with at least each chance."""
    finish_probability: float
    """The chance that anyone ever wins."""
    pmf: NDArray[np.float64] | None = field(compare=False, repr=False)
    """The chance of the first win in each round, from round 0."""


@dataclass(frozen=True)
class Stats:
    """The length of one token's game, in turns, within a relative 1e-9. That of several players' is in `race`.

    A figure is `None` if it was not asked for, does not exist because the game may not end, or was left
    out, as `partial` tells.
    """

    min: int | None
    mean: float | None
    sd: float | None
    mean_log10: float | None
    """It is given even if the mean is too large for a float."""
    median: int | None
    mode: int | None
    quantiles: dict[float, int | None]
    """The first turn by which the game has ended with at least each chance."""
    finish_probability: float
    traps: list[int]
    """The squares that a token can reach and never finish from."""
    mean_exact: Fraction | None
    pmf: NDArray[np.float64] | None = field(compare=False, repr=False)
    """The chance of ending on each turn, from turn 0."""
    pmf_tail: float | None
    """The chance of ending later than `pmf` goes."""
    race: Race | None
    seat_odds: list[float] | None
    """Each seat's chance of winning."""
    mean_moves: float | None
    """The mean of all players' turns together until one wins."""
    detail: Detail | None = field(repr=False)
    partial: bool = False
    """Whether the distribution was over `work`, so that the figures that need it are `None`."""


@dataclass(frozen=True)
class Design:
    game: Game
    mean: float
    """The mean length of one token's game, in turns."""
    mean_moves: float | None
    """If `minutes` was given, the mean of all players' turns together until one wins."""
    minutes: float | None
    """The minutes that those turns take."""
    is_on_target: bool

    def _repr_svg_(self) -> str | None:
        return self.game._repr_svg_()
