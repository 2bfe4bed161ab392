"""Runs `boardmath judge` on the Python and C++ solutions here and in the examples, and checks the
manual's copies of those. Its argument is the `boardmath` command. It needs `c++`."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples/solutions"
SNAKES = ROOT / "tests/solutions/snakes"
MINES = ROOT / "tests/solutions/mines"
BOARDMATH = str(Path(sys.argv[1]).resolve())
# The solutions need no installed package, and Python starts several times as fast without them.
PYTHON = [sys.executable, "-S"]


@dataclass
class Solution:
    game: str
    path: Path
    verdict: str | None = None
    #: The most that the shrunk input may have: a board's side, or a field's cells.
    size: int = 0
    #: Words of the likely cause, if there should be one.
    cause: str | None = None


SOLUTIONS = [
    Solution("mines", MINES / "quadratic.py", "timed_out", 100_000),
    Solution("mines", EXAMPLES / "mines.py"),
    Solution("mines", MINES / "right.cpp"),
    Solution("mines", MINES / "two_states.py", "wrong", 1, "two-state"),
    Solution("mines", MINES / "no_modulus.py", "wrong", 30, "no modulus"),
    Solution("mines", MINES / "overflow.cpp", "wrong", 64, "overflows"),
    Solution("mines", MINES / "open_end.py", "wrong", 1),
    Solution("mines", MINES / "one_sweep.py", "wrong", 4),
    Solution("mines", MINES / "recursive.py", "crashed", 1000),
    Solution("mines", MINES / "short_buffer.cpp", "wrong", 100_001),
    Solution("snakes", SNAKES / "right.py"),
    Solution("snakes", SNAKES / "right.cpp"),
    Solution("snakes", SNAKES / "chains_with_guard.py", "wrong", 3, "chained jumps"),
    Solution("snakes", SNAKES / "no_zigzag.py", "wrong", 4, "no zigzag"),
    Solution("snakes", SNAKES / "parity_from_top.cpp", "wrong", 3, "wrong corner"),
    Solution("snakes", SNAKES / "forward_dp.py", "wrong", 6, "never takes a snake"),
    Solution("snakes", SNAKES / "marks_both.py", "wrong", 4, "wrong square"),
    Solution("snakes", SNAKES / "five_faces.py", "wrong", 6),
    Solution("snakes", SNAKES / "memoised_dfs.cpp", "wrong", 6),
    Solution("snakes", SNAKES / "assumes_a_route.py", "crashed", 3),
]


def judge_arguments(solution: Solution, folder: Path) -> list[str | Path]:
    """A board's solution is a LeetCode class, which the manual's wrappers run."""
    is_class = solution.game == "snakes"
    if solution.path.suffix == ".py":
        return ["--", *PYTHON, *([EXAMPLES / "leetcode.py"] if is_class else []), solution.path]
    shutil.copy(solution.path, folder / "solution.cpp")
    shutil.copy(EXAMPLES / "leetcode.cpp", folder)
    source = "leetcode.cpp" if is_class else "solution.cpp"
    subprocess.run(["c++", "-std=c++17", "-o", "solution", source], cwd=folder, check=True)
    return [*(["--as", "plain"] if is_class else []), "--", folder / "solution"]


def size_of(game: str, text: str) -> int:
    if game == "mines":
        return len(text)
    return len(json.loads(text)) if text.startswith("[") else int(text.split()[0])


def check(solution: Solution) -> None:
    with tempfile.TemporaryDirectory() as folder:
        # A right solution must not fail because the machine is busy.
        limit = "2" if solution.verdict == "timed_out" else "30"
        flags = ["--json", "--seed", "1", "--time-limit", limit]
        arguments = judge_arguments(solution, Path(folder))
        started = time.monotonic()
        command = [BOARDMATH, solution.game, "judge", *flags, *arguments]
        run = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    report = json.loads(run.stdout)
    failure = report["failure"]
    name = solution.path.relative_to(ROOT)
    summary = f"{name}: {json.dumps(report)[:500]}"
    if solution.verdict is None:
        assert (run.returncode, failure, report["passed"]) == (0, None, report["cases"]), summary
    else:
        assert run.returncode == 1 and failure["verdict"] == solution.verdict, summary
        assert size_of(solution.game, failure["input"]) <= solution.size, summary
        cause = failure["likely_cause"]
        assert solution.cause in (cause or "") if solution.cause else cause is None, summary
    print(f"{time.monotonic() - started:5.1f} s  {solution.verdict or 'passed':9}  {name}")


def check_the_manual() -> None:
    for page, command in [
        ("README.md", "boardmath snakes judge -- python3 examples/solutions/snakes_buggy.py"),
        ("docs/testing.md", "boardmath mines judge --seed 1 -- boardmath mines count --exact"),
    ]:
        programs = {"boardmath": [BOARDMATH], "python3": PYTHON}
        arguments = [part for word in command.split() for part in programs.get(word, [word])]
        report = subprocess.run(arguments, cwd=ROOT, capture_output=True, text=True, check=False).stdout
        example = f"$ {command}\n{report}```"
        assert example in (ROOT / page).read_text(), f"{page} should show:\n{example}"


if __name__ == "__main__":
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(check, SOLUTIONS))
    check_the_manual()
