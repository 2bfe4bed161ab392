"""Makes every one-token mistake in some right solutions, judges each, and prints the shares caught and explained.

Its arguments are the `boardmath` command and, to try only every Nth mistake, N. It fails if a wrong solution passes, or
if fewer than three in four are explained."""

import ast
import contextlib
import copy
import io
import itertools
import json
import random
import signal
import subprocess
import sys
import tempfile
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOLUTIONS = {
    "snakes": [HERE / "snakes/function.py", HERE / "snakes/by_levels.py"],
    "mines": [HERE / "mines/table.py", HERE.parents[1] / "examples/solutions/mines.py"],
}
SWAPS = {
    ast.Add: [ast.Sub], ast.Sub: [ast.Add], ast.Mult: [ast.Add], ast.Mod: [ast.FloorDiv], ast.And: [ast.Or], ast.Or: [ast.And],
    ast.Eq: [ast.NotEq, ast.GtE], ast.Gt: [ast.GtE, ast.Lt], ast.GtE: [ast.Gt], ast.NotIn: [ast.In],
}  # fmt: skip


def changes(node):
    """Each replacement for `node`."""
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from [ast.Constant(node.value + 1), ast.Constant(node.value - 1)]
    elif isinstance(node, ast.UnaryOp) and not isinstance(node.op, ast.USub):
        yield node.operand
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod):
        yield node.left
    elif (
        isinstance(node, (ast.AugAssign, ast.Break)) or isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
    ):
        yield ast.Pass()
    yield from (other() for other in SWAPS.get(type(node), []))


def mutants(path):
    """Each mutant's changed line and its whole text."""
    tree = ast.parse(path.read_text())
    lines = set(ast.unparse(tree).splitlines())
    for parent in ast.walk(tree):
        for field, value in ast.iter_fields(parent):
            for index, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
                for change in changes(node):
                    changed = change if index is None else [*value[:index], change, *value[index + 1 :]]
                    setattr(parent, field, changed)
                    text = ast.unparse(tree)
                    setattr(parent, field, value)
                    new = [line.strip() for line in text.splitlines() if line not in lines]
                    yield f"no `{ast.unparse(node)}`" if isinstance(change, ast.Pass) else " ".join(new), text


def own_inputs(game):
    """Inputs that owe nothing to boardmath, to tell a mistake from a harmless change."""
    draw = random.Random(1)
    if game == "mines":
        short = ["".join(cells) for length in range(1, 6) for cells in itertools.product("*?012", repeat=length)]
        return short + ["?" * length + end for length in range(25, 70) for end in ["", "*", "0", "1", "2?", "1?"]]
    boards = []
    for _ in range(1500):
        n, share = draw.randint(2, 8), draw.random()
        jump = lambda square: draw.randint(1, min(n * n, square + draw.choice([0, 6, 99])))  # noqa: B023
        cells = [jump(square) if 1 < square < n * n and draw.random() < share else -1 for square in range(1, n * n + 1)]
        boards.append([cells[row * n : row * n + n][:: -1 if row % 2 else 1] for row in reversed(range(n))])
    return boards


def answers(game, text, inputs):
    """Lazily, and with an exception or a hang as an answer."""
    code = compile(text, "mutant", "exec")
    for given in inputs:
        names = {"input": lambda given=given: given, "List": list, "deque": deque}
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.5)
        try:
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                exec(code, names)  # noqa: S102
            if game == "mines":
                answer = printed.getvalue()
            else:
                answer = (names.get("snakes_and_ladders") or names["Solution"]().snakesAndLadders)(copy.deepcopy(given))
        except Exception as error:  # noqa: BLE001
            answer = error
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        yield answer


def judge(game, text):
    with tempfile.NamedTemporaryFile("w", suffix=".py") as file:
        file.write(text)
        file.flush()
        limits = ["--time-limit", "0.5", *["--max-size", "2000"] * (game == "mines")]
        command = [sys.argv[1], game, "judge", file.name, "--json", "--seed", "1", *limits]
        ended = subprocess.run(command, capture_output=True, text=True, check=False)
    assert ended.returncode < 2, ended
    return json.loads(ended.stdout)["failure"]


def hang(*_):
    raise TimeoutError


def main():
    signal.signal(signal.SIGVTALRM, hang)
    step = int(sys.argv[2]) if sys.argv[2:] else 1
    tried = []
    for game, paths in SOLUTIONS.items():
        inputs = own_inputs(game)
        for path in paths:
            right = list(answers(game, path.read_text(), inputs))
            for line, text in list(mutants(path))[::step]:
                if any(ours != theirs for ours, theirs in zip(right, answers(game, text, inputs))):
                    tried.append((game, line, text))
    caught = explained = named = 0
    with ThreadPoolExecutor(2) as pool:
        for (game, line, _), failure in zip(tried, pool.map(lambda mutant: judge(mutant[0], mutant[2]), tried)):
            words = failure and (failure["likely_cause"] or "; ".join(failure["observed"]))
            print(f"{game}: {line}\n    {failure['verdict'] if failure else 'PASSED'}: {words or ''}", flush=True)
            caught += bool(failure)
            explained += bool(words)
            named += bool(failure and failure["likely_cause"])
    print(f"Of {len(tried)} mistakes, {caught} were caught and {explained} explained, {named} of them by a cause.")
    sys.exit(caught < len(tried) or 4 * explained < 3 * len(tried))


main()
