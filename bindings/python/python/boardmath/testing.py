"""The results of `cases` and `judge`, for either game."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Case:
    name: str
    input: str
    answer: str


@dataclass(frozen=True)
class Counterexample:
    """A small input on which a solution fails."""

    case: str
    """The name of the case that it was shrunk from."""
    input: str
    expected: str
    got: str
    verdict: Literal["wrong", "crashed"]
    detail: str | None
    """The exception, for a crash."""
    likely_cause: str | None
    """A well-known mistake that gives the solution's answers on all the failures seen."""
    shrinking_cut_short: bool


@dataclass(frozen=True)
class Report:
    passed: int
    """The cases that were passed before any failure."""
    cases: int
    failure: Counterexample | None
