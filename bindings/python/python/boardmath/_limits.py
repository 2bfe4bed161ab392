"""Limits on time and memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from boardmath.errors import InputError

current: ContextVar[tuple[float | None, int | None]] = ContextVar("limits", default=(None, None))


@contextmanager
def limits(*, timeout: float | None = None, memory: int | None = None) -> Iterator[None]:
    """Holds each call in the block, on this thread, to `timeout` seconds and `memory` bytes of tables.

    A limit that is not given stays as it was. At first there is no timeout, and the memory is 2 GiB.
    """
    for name, limit in [("timeout", timeout), ("memory", memory)]:
        if limit is not None and not limit >= 0:
            raise InputError(f"the {name} cannot be {limit}; give a number from 0 up")
    outer_timeout, outer_memory = current.get()
    token = current.set(
        (outer_timeout if timeout is None else timeout, outer_memory if memory is None else int(memory))
    )
    try:
        yield
    finally:
        current.reset(token)
