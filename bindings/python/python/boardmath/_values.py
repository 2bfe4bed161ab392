"""The library's plain values as Python's own, from their JSON. The generated results call these."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple, TypeVar

T = TypeVar("T")

# `int` is slow on a long string, and refuses one past a limit, which cannot be set under 640 digits.
_MOST_DIGITS = 640


class Cell(NamedTuple):
    """A place on a grid, from 0 at the top left. It indexes an array."""

    row: int
    column: int


class Result:
    """The base of the generated dataclasses."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A field that an older pickle lacks takes its default, or `None`."""
        for name, field in self.__dataclass_fields__.items():
            vars(self)[name] = [] if field.default_factory is list else getattr(self, name, None)
        vars(self).update(state)


def cell(from_one: list[int]) -> Cell:
    return Cell(from_one[0] - 1, from_one[1] - 1)


def integer(digits: str) -> int:
    if len(digits) <= _MOST_DIGITS:
        return int(digits)
    half = len(digits) // 2
    scale: int = 10**half
    return integer(digits[:-half]) * scale + integer(digits[-half:])


def fraction(text: str) -> Fraction:
    numerator, denominator = text.split("/")
    return Fraction(integer(numerator), integer(denominator))


def quantiles(turns: dict[str, int | None]) -> dict[float, int | None]:
    return {float(chance): turn for chance, turn in turns.items()}


def totals(run: dict[str, int]) -> range:
    return range(run["from"], run["to"] + 1)


def optional(json: Any, convert: Callable[[Any], T]) -> T | None:
    return None if json is None else convert(json)
