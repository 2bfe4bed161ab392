"""Calls the function in the file that is named on each board, with LeetCode's imports made.

The browser page imports it, for `load` and `find`."""

# Running the user's code, and surviving what it raises, is its job.
# ruff: noqa: S102, S110, BLE001, SIM115

from __future__ import annotations

import ast
import os
import sys
import types
import warnings
from collections.abc import Callable
from typing import Any

NAMES = ("snakesAndLadders", "snakes_and_ladders")
MODULES = "string re datetime collections heapq bisect copy math random itertools functools operator io sys json typing"
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def supplied_names(source: str) -> dict[str, Any]:
    names: dict[str, Any] = {}
    wanted = MODULES.split() + ["sortedcontainers"] * ("Sorted" in source and "sortedcontainers" not in source)
    for name in wanted:
        exec(f"from {name} import *", names)
    exec(f"import {', '.join(wanted)}", names)
    # math's pow would give floats. LeetCode also runs Python 2, whose range is xrange.
    return {**names, "pow": pow, "open": open, "compile": compile, "xrange": range}


def calls_own_code(statement: ast.stmt, own_functions: set[str]) -> bool:
    """Whether it is an example or a main, which could hang, or leave state behind."""
    called = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    names = {getattr(callee, "attr", None) or getattr(callee, "id", None) for callee in called}
    is_assignment = isinstance(statement, (ast.Assign, ast.AnnAssign))
    return bool(names & {*NAMES, "main"} or (names & own_functions and not is_assignment))


def is_needed_import(statement: ast.stmt, statements: list[ast.stmt]) -> bool:
    """Whether a definition may use what it imports. LeetCode has modules that the user may lack."""
    if not isinstance(statement, (ast.Import, ast.ImportFrom)):
        return False
    kept = [each for each in statements if isinstance(each, (*DEFINITIONS, ast.Assign, ast.AnnAssign))]
    nodes = [node for each in kept for node in ast.walk(each)]
    used = {"*", *(node.id for node in nodes if isinstance(node, ast.Name))}
    return any((alias.asname or alias.name).split(".")[0] in used for alias in statement.names)


def load(path: str) -> dict[str, Any]:
    with open(path, encoding="utf-8") as file:
        source = file.read()
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    names.update(supplied_names(source), __file__=path)
    statements = ast.parse(source, path).body
    own_functions = {statement.name for statement in statements if isinstance(statement, ast.FunctionDef)}
    for statement in statements:
        # Like this file, it is compiled with annotations left unevaluated.
        code = compile(ast.Module([statement], []), path, "exec")
        if isinstance(statement, DEFINITIONS) or is_needed_import(statement, statements):
            exec(code, names)
        elif not calls_own_code(statement, own_functions):
            try:
                exec(code, names)
            except (Exception, SystemExit):
                pass  # It belongs to the examples, and needs their input or their results.
    return names


def find(names: dict[str, Any]) -> Callable[[], Any]:
    """Gives a function that gives the solution afresh, as LeetCode makes a Solution for each board."""
    classes = [value for value in names.values() if isinstance(value, type) and value.__module__ == "solution"]
    for owner in [names.get("Solution"), sys.modules["solution"], *classes]:
        for name in NAMES:
            if hasattr(owner, name):
                return lambda: getattr(owner() if isinstance(owner, type) else owner, name)
    sys.exit("it defines no function snakesAndLadders")


def show_without_harness(kind: type[BaseException], error: BaseException, trace: types.TracebackType | None) -> None:
    while trace and trace.tb_frame.f_code.co_filename != sys.argv[1]:
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def answer(text: str) -> None:
    sys.stdout.flush()
    os.write(1, f"#boardmath-answer {' '.join(text[:200].split())}\n".encode(errors="replace"))


def main() -> None:
    path, home = sys.argv[1:]
    warnings.simplefilter("ignore")
    sys.excepthook = show_without_harness
    sys.path.append(home)
    sys.setrecursionlimit(20_000)
    sys.stdout = open(1, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)
    with open("boards.txt") as file:
        lines = file.readlines()
    solution = find(load(path))
    answer("")
    for line in lines:
        side, *cells = map(int, line.split())
        rolls = solution()([cells[start : start + side] for start in range(0, len(cells), side)])
        answer(repr(rolls) if isinstance(rolls, str) else str(rolls))


if __name__ == "__main__":
    main()
