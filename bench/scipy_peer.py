"""The mean and standard deviation of a game's length, by scipy.

Usage: scipy_peer.py BOARD METHOD, where METHOD is `spsolve` or `gmres`. The board is in the stored
format, and is played from square 0 with one die and an exact roll to finish. Only the solves are
timed: `mean_seconds` for the mean, and `both_seconds` for it and the second moment together.
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse import linalg

Vector = NDArray[np.float64]
FACES = 6


def system(path: Path) -> sparse.csc_array:
    """I - Q, over the squares short of the last."""
    board = json.loads(path.read_text(encoding="utf-8"))
    last = board["squares"]
    ends = np.arange(last + 1)
    jumps = np.array(board["jumps"]).reshape(-1, 2)
    ends[jumps[:, 0]] = jumps[:, 1]
    rows = np.repeat(np.arange(last), FACES)
    ahead = rows + np.tile(np.arange(1, FACES + 1), last)
    columns = np.where(ahead <= last, ends[np.minimum(ahead, last)], rows)
    goes_on = columns != last
    chances = np.full(goes_on.sum(), 1 / FACES)
    moves = sparse.coo_array((chances, (rows[goes_on], columns[goes_on])), shape=(last, last))
    return sparse.csc_array(sparse.eye_array(last) - moves)


def solver(matrix: sparse.csc_array, method: str) -> Callable[[Vector], Vector]:
    """Any set-up for the preconditioner is done here, outside the timing."""
    if method == "spsolve":
        return lambda rewards: np.asarray(linalg.spsolve(matrix, rewards))
    # A triangle in its own order factors without fill, and then solves at SuperLU's speed.
    sweep = linalg.splu(sparse.csc_array(sparse.triu(matrix)), permc_spec="NATURAL", diag_pivot_thresh=0)
    preconditioner = linalg.LinearOperator(matrix.shape, sweep.solve)
    by_rows = sparse.csr_array(matrix)
    return lambda rewards: np.asarray(linalg.gmres(by_rows, rewards, M=preconditioner, rtol=1e-9, restart=100)[0])


def main() -> None:
    matrix = system(Path(sys.argv[1]))
    solve = solver(matrix, sys.argv[2])
    started = time.process_time()
    means = solve(np.ones(matrix.shape[0]))
    mean_seconds = time.process_time() - started
    squares = solve(2 * means - 1)
    both_seconds = time.process_time() - started
    sd = float(np.sqrt(squares[0] - means[0] ** 2))
    print(json.dumps({"mean": means[0], "sd": sd, "mean_seconds": mean_seconds, "both_seconds": both_seconds}))


if __name__ == "__main__":
    main()
