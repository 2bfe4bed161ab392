"""These tests run `boardmath judge` on solutions in each language. `tests/solutions/test` starts them."""

import json
import os
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BOARDMATH = os.environ["BOARDMATH"]


def edited(name, *edits):
    """The solution `name`, with each (old, new) made in its text. An empty old adds to the end."""
    text = (HERE / name).read_text()
    for old, new in edits:
        assert old in text, f"{name} lacks {old!r}"
        text = text.replace(old, new, 1) if old else text + new
    return text


def run(*arguments, **options):
    return subprocess.run([BOARDMATH, *map(str, arguments)], capture_output=True, text=True, check=False, **options)


@pytest.fixture
def judge(tmp_path):
    """Judges an edited solution under a name of a user's own, and gives its failure, if any."""

    def judge(name, *edits, flags="", encoding="utf-8"):
        path = tmp_path / f"909. my answer{Path(name).suffix}"
        path.write_text(edited(name, *edits), encoding=encoding)
        ended = run(Path(name).parent, "judge", path, "--json", "--seed", 1, *flags.split())
        assert ended.returncode < 2, ended.stdout + ended.stderr
        report = json.loads(ended.stdout)
        assert (report["failure"] is None) == (ended.returncode == 0) == (report["passed"] == report["cases"])
        return report["failure"]

    return judge
