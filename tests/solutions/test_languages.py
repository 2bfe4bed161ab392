"""Right and wrong solutions in each language and shape, as people save them."""

import json

import pytest
from conftest import HERE, edited, run

LANGUAGES = ["py", "cpp", "c", "java", "js", "ts", "rs", "go"]
FEW = "--count 12"
EXAMPLE = "[[-1,-1],[-1,3]]"

# For each language: a line of the function, a statement that prints, and a main that runs an example.
EXTRAS = {
    "py": ("n = len(board)", "print('n is', len(board), end=''); ", f"assert Solution().snakesAndLadders({EXAMPLE}) == 7"),
    "cpp": ("int n = board", 'cout << "n is " << board.size(); ', 'int main() { puts("7"); }'),
    "c": ("int n = board", 'printf("n is %d", boardSize); ', 'int main() { puts("7"); }'),
    "java": ("int n = board", 'System.out.print("n is " + board.length); ', "public class Main { public static void main(String[] a) {} }"),
    "js": ("const cells", "console.log('n is', board.length); ", f"require('assert').equal(snakesAndLadders({EXAMPLE}), 7);"),
    "ts": ("const cells", "console.log('n is', board.length); ", "export default snakesAndLadders; describe('it', () => {});"),
    "rs": ("let n = board", 'print!("n is {}", board.len()); ', 'struct Solution; fn main() { println!("7"); }'),
    "go": ("n := len", 'fmt.Print("n is ", len(board)); ', 'func main() { fmt.Println(7) }'),
}  # fmt: skip


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_right_function_passes_with_the_sites_imports(judge, language):
    assert judge(f"snakes/function.{language}") is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_wrong_function_is_explained_apart_from_its_prints_and_its_main(judge, language):
    line, printing, main = EXTRAS[language]
    failure = judge(f"snakes/function.{language}", ("cur + 6", "cur + 5"), (line, printing + line), ("", main))
    assert "five faces" in failure["likely_cause"]
    assert failure["printed"].strip() == f"n is {len(json.loads(failure['input']))}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_source_that_does_not_compile_is_refused_at_the_users_own_line(tmp_path, language):
    line = EXTRAS[language][0]
    text = edited(f"snakes/function.{language}", (line, f"= {line}"))
    (tmp_path / f"mine.{language}").write_text(text)
    ended = run("snakes", "judge", f"mine.{language}", cwd=tmp_path)
    number = text[: text.index(line)].count("\n") + 1
    assert ended.returncode == 2
    assert f"mine.{language}:{number}" in ended.stderr or f'mine.py", line {number}' in ended.stderr, ended.stderr


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_right_program_passes_with_the_sites_stack_and_symbol(judge, language):
    assert judge(f"mines/program.{language}", flags=FEW) is None


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_wrong_program_fails(judge, language):
    failure = judge(f"mines/program.{language}", ("1000000007", "998244353"), flags="--input " + "?" * 30)
    assert (failure["expected"], failure["got"]) == ("73741817", "75497471")


AS_SAVED = {
    "bare function": ("snakes/by_levels.py",),
    "Python 2's range": ("snakes/by_levels.py", ("range", "xrange")),
    "an unguarded main": ("snakes/function.py", ("", "print(Solution().snakesAndLadders(eval(input())))\nexit()")),
    "an unused import that is missing": ("snakes/function.py", ("class Solution", "import no_such_module\nclass Solution")),
    "another class": ("snakes/function.py", ("class Solution", "class Solution909")),
    "a namespace": ("snakes/function.cpp", ("class", "namespace lc { class"), ("", "}")),
    "a package and a public class": ("snakes/function.java", ("class Solution", "package a.b;\npublic class P909")),
    "an inner class": ("snakes/function.java", ("class", "public class Outer { class"), ("", "}")),
    "a bare method": ("snakes/function.java", ("class Solution {", ""), ("return -1;\n    }", "return -1;")),
    "a JavaScript class": ("snakes/function.js", ("var snakesAndLadders = function", "class Solution { snakesAndLadders"), ("\n};", "}}")),
    "a module": ("snakes/function.js", ("var snakesAndLadders", "export const snakesAndLadders")),
    "a borrowed board": ("snakes/function.rs", ("impl Solution {", ""), ("Vec<Vec<i32>>", "&[Vec<i32>]"), ("    }\n}", "}")),
    "a Go package": ("snakes/function.go", ("func", 'package leetcode\n\nimport "container/list"\n\nfunc')),
}  # fmt: skip


@pytest.mark.parametrize("shape", AS_SAVED)
def test_a_right_function_passes_however_it_is_saved(judge, shape):
    assert judge(*AS_SAVED[shape], flags=FEW) is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_source_is_read_in_the_encoding_that_an_editor_gave_it(judge, encoding):
    comment = ("# As on", f"# coding: {encoding}, café\r\n# As on")
    assert judge("snakes/function.py", comment, flags=FEW, encoding=encoding) is None


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_source_is_read_with_any_line_ends(tmp_path, ending):
    (tmp_path / "a.py").write_text(edited("snakes/function.py"), newline=ending)
    assert run("snakes", "judge", tmp_path / "a.py", *FEW.split()).returncode == 0


READS_JSON = "import json\nprint(solve(json.loads(input())))"
READS_ROWS = "print(solve([list(map(int, input().split())) for _ in range(int(input()))]))"


@pytest.mark.parametrize(("reading", "opening"), [(READS_JSON, "["), (READS_ROWS, "3\n")])
def test_the_form_that_a_program_reads_is_found(judge, reading, opening):
    program = ("snakes/by_levels.py", ("snakes_and_ladders", "solve"), ("", reading))
    assert judge(*program, flags=FEW) is None
    for mistake in [("return rolls", "return rolls + 1"), ("[False] * len(cells)", "[]")]:
        failure = judge(*program, mistake, flags="--input [[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]")
        assert failure["input"].startswith(opening)


def test_a_programs_own_helper_of_leetcodes_name_is_not_taken_for_the_function(judge):
    reading = READS_ROWS.replace("solve(", "snakes_and_ladders(0, ")
    assert judge("snakes/by_levels.py", ("(board)", "(n, board)"), ("", reading), flags=FEW) is None


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.py", "def solve(board):\n    return 1\n", "prints nothing"),
        ("a.py", "import no_such_module\ndef snakesAndLadders(board): no_such_module.go()\n", "No module named"),
        ("a.js", "const snakesAndLadders = () => new MinPriorityQueue();", "npm install"),
        ("a.rb", "puts 1", "after `--`"),
    ],
)
def test_a_file_that_cannot_be_judged_is_refused_and_not_condemned(tmp_path, name, text, words):
    (tmp_path / name).write_text(text)
    ended = run("snakes", "judge", tmp_path / name)
    assert ended.returncode == 2 and words in ended.stderr, ended


def test_a_missing_tool_is_named_and_nothing_is_left_behind(tmp_path):
    (tmp_path / "a.go").write_text(edited("snakes/function.go"))
    ended = run("snakes", "judge", tmp_path / "a.go", env={"PATH": "/nowhere", "TMPDIR": tmp_path})
    assert ended.returncode == 2 and "cannot run `go`" in ended.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["a.go"]


def test_a_command_gets_the_large_stack_too():
    ended = run("mines", "judge", "--count", 2, "--time-limit", 20, "--", "node", HERE / "mines/program.js")
    assert ended.returncode == 0, ended
