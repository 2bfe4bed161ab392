"""Times the Python package and ms_toollib's wheel on the positions in a file, for `bench/run packages`."""

import importlib
import json
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from boardmath import mines

PASSES = 15

cases = json.loads(Path(sys.argv[1]).read_text())
lists = [case["board"] for case in cases]
totals = [case["mines"] for case in cases]
arrays = np.array(lists, dtype=np.int8)
expected = np.array([case["chances"] for case in cases], dtype=float).reshape(arrays.shape)
peer = importlib.import_module("ms_toollib")


def seconds_each(solve_all: Callable[[], object]) -> float:
    times = []
    for _ in range(PASSES):
        started = time.perf_counter()
        solve_all()
        times.append(time.perf_counter() - started)
    return statistics.median(times) / len(cases)


def theirs(engine: str) -> list[object]:
    solve = getattr(peer, engine)
    return [solve(board, total)[0] for board, total in zip(lists, totals, strict=True)]


def ours(boards: list[list[list[int]]]) -> list[object]:
    return [mines.Position(board, total).odds().chances for board, total in zip(boards, totals, strict=True)]


def batch() -> object:
    return mines.odds_batch(arrays, totals, threads=1)


covered = ~np.isnan(expected)
np.testing.assert_allclose(np.array(theirs("cal_probability_onboard"))[covered], expected[covered], atol=1e-6)
for answers in [ours(lists), ours(list(arrays)), batch()]:
    np.testing.assert_allclose(np.array(answers), expected, rtol=1e-9)

engines = ["cal_probability_onboard", "cal_probability_enum", "cal_probability_csp"]
peer_seconds, engine = min((seconds_each(partial(theirs, engine)), engine) for engine in engines)
for form, boards in [("lists", lists), ("an array", list(arrays))]:
    timing = {"work": f"Python, a call a position, from {form}", "seconds": seconds_each(partial(ours, boards))}
    print(json.dumps({**timing, "peer": [f"ms_toollib's `{engine}`", peer_seconds]}))
print(json.dumps({"work": "Python, `odds_batch` on one thread", "seconds": seconds_each(batch)}))
