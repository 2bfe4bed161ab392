"""What a report says of well-known wrong solutions."""

import json
import shlex
import subprocess

import pytest
from conftest import BOARDMATH, ROOT, edited, run

SHORT = "--max-size 3000"
# The solution and its edits, its verdict, the most that its input may have, and words of its explanation.
WRONG = [
    (["snakes/chains_with_guard.py"], "wrong", 3, "chained jumps"),
    (["snakes/no_zigzag.py"], "wrong", 4, "no zigzag"),
    (["snakes/parity_from_top.cpp"], "wrong", 3, "wrong corner"),
    (["snakes/forward_dp.py"], "wrong", 6, "never takes a snake"),
    (["snakes/marks_both.py"], "wrong", 4, "wrong square"),
    (["snakes/memoised_dfs.cpp"], "wrong", 6, "with a memo"),
    (["snakes/assumes_a_route.py"], "crashed", 3, "only where there is no route"),
    (["snakes/function.py", ("popleft", "pop")], "wrong", 5, "stack"),
    (["snakes/function.py", ("cur + 6", "cur + 7")], "wrong", 4, "seven faces"),
    (["snakes/function.py", ("return moves", "return moves + 1")], "wrong", 2, "always 1 too high"),
    (["snakes/function.py", ("return moves", "return moves / 1")], "wrong", 2, "as a float"),
    (["snakes/function.py", ("return -1", "return inf")], "wrong", 3, "always `inf`"),
    (["snakes/function.py", ("return -1", "pass")], "wrong", 3, "always `None`"),
    (["snakes/function.py", ("dest not in seen", "dest not in seen and moves < 9")], "wrong", 8, "the answer is over 9"),
    (["snakes/function.py", ("dest not in seen", "dest not in seen and value != nxt")], "wrong", 4, "its own square"),
    (["snakes/function.py", ("dest not in seen", "True")], "timed_out", 20, "only where there is no route"),
    (["snakes/by_levels.py", ("not visited[end]", "end not in following"), ("level = following", "level = [] if set(following) == set(level) else following")], "timed_out", 4, ""),
    (["mines/looks_ahead.py"], "wrong", 1, "two-state"),
    (["mines/no_modulus.py"], "wrong", 30, "no modulus"),
    (["mines/overflow.cpp"], "wrong", 64, "overflows"),
    (["mines/open_end.py"], "wrong", 1, "one more cell"),
    (["mines/one_sweep.py"], "wrong", 4, ""),
    (["mines/recursive.py"], "crashed", 1000, "the number of cells is over"),
    (["mines/program.c", ("1000000007", "998244353")], "wrong", 30, "modulo 998244353"),
    (["mines/program.c", ("gets(s)", "fgets(s, sizeof s, stdin)")], "wrong", 1, "it answers 0 every time"),
    (["mines/table.py", ("print(", "print(0 * ")], "wrong", 1, "it answers 0 every time"),
    (["mines/program.c", ("(none + mine) % MOD", "(none + mine - MOD) % MOD")], "wrong", 1, "but negative"),
]  # fmt: skip


def size_of(text):
    return len(json.loads(text) if text.startswith("[") else text)


@pytest.mark.parametrize(
    ("solution", "verdict", "size", "words"), WRONG, ids=[f"{row[0][0]} {row[3]}" for row in WRONG]
)
def test_a_mistake_is_caught_on_a_small_input_and_explained(judge, solution, verdict, size, words):
    failure = judge(
        *solution, flags="--time-limit 0.5" if verdict == "timed_out" else SHORT * solution[0].startswith("mines")
    )
    assert (failure["verdict"], size_of(failure["input"]) <= size) == (verdict, True), failure
    assert words in (failure["likely_cause"] or "; ".join(failure["observed"])), failure


def test_a_failure_that_needs_a_long_field_is_found(judge):
    assert judge("mines/quadratic.py", flags="--count 30 --time-limit 0.3")["verdict"] == "timed_out"
    assert len(judge("mines/short_buffer.cpp")["input"]) == 100_001


def rerun(report, folder):
    command = shlex.split(report.splitlines()[-1])
    assert command[0] == "boardmath"
    return subprocess.run([BOARDMATH, *command[1:]], capture_output=True, text=True, check=False, cwd=folder)


def test_state_that_is_left_over_is_named_with_the_inputs_that_show_it(tmp_path):
    edits = [("class Solution:", "seen = set()\nclass Solution:"), ("        seen = {1}\n", "")]
    (tmp_path / "it's.py").write_text(edited("snakes/function.py", *edits))
    report = run("snakes", "judge", "it's.py", cwd=tmp_path).stdout
    assert "state is left over between calls" in report and report.count("After:") == 1
    assert rerun(report, tmp_path).stdout.splitlines()[1:] == report.splitlines()[1:]


def test_the_command_at_the_end_of_a_report_runs_even_a_long_input_again(tmp_path):
    (tmp_path / "a.py").write_text(edited("mines/table.py", ("print(", "print((len(s) > 3000) + ")))
    (tmp_path / "long.in").write_text("?2" * 3000)
    report = run("mines", "judge", "a.py", "--dir", ".", cwd=tmp_path, env={"PATH": "/usr/bin", "TMPDIR": tmp_path})
    assert "(3001 characters)" in rerun(report.stdout, tmp_path).stdout


@pytest.mark.parametrize("page", ["README.md", "docs/testing.md"])
def test_the_manual_shows_real_reports(page):
    examples = [block.split("```")[0] for block in (ROOT / page).read_text().split("```text\n$ boardmath ")[1:]]
    assert examples
    for example in examples:
        command, shown = example.split("\n", 1)
        assert run(*shlex.split(command), cwd=ROOT).stdout == shown
