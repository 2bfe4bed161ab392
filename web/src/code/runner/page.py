"""Runs a solution in Pyodide: a function as the command's harness does, or a program on real standard streams.

Each run gives its output, what a function printed, and any exception. A `KeyboardInterrupt` is the time limit.
"""

# Running the user's code, and surviving what it raises, is its job.
# ruff: noqa: S102, BLE001, SIM115

import atexit
import gc
import io
import json
import os
import sys
import threading
import traceback
import warnings
from collections.abc import Callable
from pathlib import Path

import harness

PATH = "solution.py"
KEPT_OUTPUT = 10_000

Run = Callable[[str], str]


class Thread(threading.Thread):
    """A solution starts a thread only for its larger stack, and a browser's Python has no threads."""

    def start(self) -> None:
        self.run()

    def join(self, timeout: float | None = None) -> None:
        pass


def describe(error: BaseException) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == PATH]
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}, in line {error.lineno}"
    words = "".join(traceback.format_exception_only(error)).strip()[:500]
    return f"{words}, in line {lines[-1]}" if lines else words


def outcome(output: str, printed: str, error: BaseException | None) -> str:
    if isinstance(error, ImportError):
        return json.dumps({"lacks": error.name})
    return json.dumps(
        {
            "output": output[-KEPT_OUTPUT:],
            "printed": printed[-KEPT_OUTPUT:],
            "exception": error and describe(error),
            "isTooDeep": isinstance(error, RecursionError) and "Stack overflow" in str(error),
        }
    )


def save(code: str) -> str | None:
    """Gives the reason that it does not compile, if any."""
    Path(PATH).write_text(code)
    try:
        compile(code, PATH, "exec")
    except (SyntaxError, ValueError) as error:
        return describe(error)
    return None


def load_function() -> Run | str:
    """Gives the reason that it does not load, if any."""
    sys.setrecursionlimit(20_000)
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = io.StringIO()
    try:
        solution = harness.find(harness.load(PATH))
    except SystemExit as error:
        return str(error)
    except Exception as error:
        return describe(error)

    def run(board: str) -> str:
        printed = sys.stdout = io.StringIO()
        try:
            rolls = solution()(json.loads(board))
            return outcome((repr(rolls) if isinstance(rolls, str) else str(rolls))[:200], printed.getvalue(), None)
        except (Exception, SystemExit) as error:
            return outcome("", printed.getvalue(), error)

    return run


def redirect(stream: int, path: str, flags: int) -> None:
    opened = os.open(path, flags)
    if opened != stream:
        os.dup2(opened, stream)
        os.close(opened)


def load_program() -> Run:
    code = compile(Path(PATH).read_text(), PATH, "exec")

    def run(field: str) -> str:
        Path("input").write_text(f"{field}\n")
        redirect(0, "input", os.O_RDONLY)
        redirect(1, "output", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        stdin = open(0, closefd=False)
        stdout = open(1, "w", closefd=False)
        vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout, stderr=io.StringIO())
        sys.setrecursionlimit(1000)
        names = {"__name__": "__main__", "__file__": PATH}
        failure: BaseException | None = None
        try:
            exec(code, names)
        except SystemExit as error:
            failure = error if error.code else None
        except Exception as error:
            failure = error
        atexit._run_exitfuncs()
        for stream in [sys.stdout, stdout]:
            if not getattr(stream, "closed", False):
                stream.flush()
        names.clear()
        return outcome(Path("output").read_text(errors="replace"), "", failure)

    return run


warnings.simplefilter("ignore")
os.environ["ONLINE_JUDGE"] = "1"
vars(threading).update(Thread=Thread, stack_size=lambda *_: 0)
# The first import of LeetCode's modules is slow, and must not count against a solution.
harness.supplied_names("")
gc.freeze()
