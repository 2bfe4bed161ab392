"""Callers' values, in the few forms that the extension takes."""

import json
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Protocol, SupportsIndex, TypeAlias, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from boardmath.errors import InputError

Source: TypeAlias = str | bytes | PathLike[str] | Sequence[Any] | Mapping[Any, Any] | NDArray[Any]


@runtime_checkable
class PillowImage(Protocol):
    def convert(self, mode: str, /) -> Any: ...
    def getpalette(self) -> Any: ...


Image: TypeAlias = str | bytes | PathLike[str] | PillowImage | ArrayLike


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


def as_named_file(source: str | bytes | PathLike[str], most_bytes: int) -> tuple[bytes, str]:
    if isinstance(source, bytes | bytearray):
        return bytes(source), ""
    with Path(source).open("rb") as file:
        # A name that is not valid in the system's encoding has no UTF-8 of its own.
        return file.read(most_bytes), str(Path(source)).encode(errors="replace").decode()


def as_file_or_rgba(image: Image) -> bytes | NDArray[np.uint8]:
    if isinstance(image, bytes | bytearray):
        return bytes(image)
    if isinstance(image, str | PathLike):
        return Path(image).read_bytes()
    # As an array, a Pillow image with a palette would give its colours' numbers.
    pixels = np.atleast_3d(np.asarray(image.convert("RGBA") if isinstance(image, PillowImage) else image))
    if pixels.dtype != np.uint8 or pixels.shape[2:] not in [(1,), (3,), (4,)]:
        problem = f"the image is an array of {pixels.dtype} with the shape {pixels.shape}"
        raise InputError(f"{problem}; give uint8 as (rows, columns), with 3 or 4 channels for colour")
    rgba = np.full((*pixels.shape[:2], 4), 255, np.uint8)
    rgba[..., : max(pixels.shape[2], 3)] = pixels
    return rgba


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
