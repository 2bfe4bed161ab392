"""Callers' values, in the few forms that the extension takes."""

import json
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from boardmath.errors import InputError

Source: TypeAlias = str | bytes | PathLike[str] | Sequence[Any] | Mapping[Any, Any] | NDArray[Any]


def as_bytes(source: Source) -> tuple[bytes, bool]:
    """The input for a reader, and whether it is the caller's own text."""
    if isinstance(source, str):
        return source.encode(), True
    if isinstance(source, bytes | bytearray):
        return bytes(source), True
    if isinstance(source, PathLike):
        return Path(source).read_bytes(), True
    if isinstance(source, Mapping):
        source = {str(key): value for key, value in source.items()}
    return json.dumps(source, default=_as_plain, ensure_ascii=False, separators=(",", ":")).encode(), False


def _as_plain(value: object) -> object:
    if hasattr(value, "__array__"):
        return np.asarray(value).tolist()
    raise TypeError(f"a {type(value).__name__} is not a board; give text, a Path, lists or an array")


def die_text(die: int | str | Iterable[float]) -> str:
    if isinstance(die, str) or not isinstance(die, Iterable):
        return str(die)
    weights = [np.format_float_positional(weight) if isinstance(weight, float) else str(weight) for weight in die]
    # One number alone would be read as the number of faces.
    return ",".join(weights if len(weights) != 1 else [*weights, "0"])


def as_batch(
    boards: ArrayLike, mines: SupportsIndex | Iterable[int] | None
) -> tuple[NDArray[np.int8], list[int | None]]:
    given = np.asarray(boards)
    if given.ndim != 3:
        raise InputError(f"the boards have the shape {given.shape}; give (n, rows, columns)")
    numbers = np.ascontiguousarray(given, dtype=np.int8)
    if given.dtype != np.int8 and not np.array_equal(numbers, given):
        raise InputError("the boards hold a value that is no cell; give whole numbers from 0 to 12")
    totals = np.asarray(mines)
    if totals.shape not in [(), (len(numbers),)]:
        raise InputError(f"there are {totals.size} totals for {len(numbers)} boards; give one, or one for each")
    return numbers, np.broadcast_to(totals, len(numbers)).tolist()
