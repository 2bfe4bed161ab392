"""Every result and error has the command's fields, with the command's values."""

import dataclasses
import json
import keyword
import os
import subprocess
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import boardmath
from boardmath import mines, snakes

SHARED = json.loads(Path("questions.json").read_text())
CLASSIC = snakes.Game("classic")
ODDS_KEYS = {"chances": "odds", "fractions": "odds_exact"}


def within(call, **limits):
    with boardmath.limits(**limits):
        return call()


CALLS = {
    "route": lambda _: CLASSIC.solve(),
    "blockage": lambda text: snakes.Game(text, squares=9, start=1, die=2).solve(),
    "stats": lambda _: CLASSIC.stats(),
    "every figure": lambda _: CLASSIC.stats(players=3, exact=True, distribution=True, detail=True),
    "house rules": lambda _: CLASSIC.with_rules(
        faces=(0, 1, 2, 6), roll_again=True, third_again="back", enter_on={1, 6}, miss=7, bump=True
    ).stats(at=[10, 15], seconds_per_turn=5),
    "partial stats": lambda _: CLASSIC.stats(players=3, distribution=True, work=0),
    "case": lambda _: snakes.cases(seed=4, count=1)[0],
    "report": lambda _: snakes.judge(lambda _: 1, seed=1, count=150),
    "explanation": lambda text: mines.Position(text).explain(7),
    "contradiction": lambda text: mines.Position(text).explain(),
    "odds": lambda text: mines.Position(text, 2).odds(exact=True),
    "supposition": lambda text: mines.Position(text, 7).hint(),
    "guess": lambda text: mines.Position(text, 2).hint(),
    "nudge": lambda text: mines.Position(text).nudge(),
    "puzzle": lambda _: mines.generate("beginner", seed=1),
    "verdict": lambda text: mines.Layout(text).check((0, 0)),
    "win rate": lambda _: mines.Autoplay("beginner", seed=1).win_rate(5),
    "screenshot": lambda _: mines.read_screenshot("screenshot.png"),
    "review": lambda _: mines.Replay("game.rawvf").review(),
    "summary": lambda _: mines.summarise(["game.rawvf"]),
    "exercise": lambda _: mines.practice("groups", count=1, seed=1)[0],
    "own exercise": lambda _: mines.practice(replays=[mines.Replay("game.rawvf")], count=1, seed=1)[0],
    "no exercise": lambda _: mines.practice("total", replays=["game.rawvf"]),
    "50/50": lambda text: mines.Position(text, 1).hint(),
    "count": lambda text: mines.Position(text, 2).hint(),
    "bad symbol": mines.Position,
    "bad replay": lambda text: mines.Replay(text.encode()),
    "conflicting clues": lambda text: mines.Position(text).odds(),
    "wrong total": lambda text: mines.Position(text, 6).odds(),
    "too few mines": lambda text: mines.Position(text, 1).odds(),
    "too many mines": lambda text: mines.Position(text, 588).odds(),
    "no such board": lambda _: mines.generate("2x3x1", start=(0, 0)),
    "memory": lambda text: within(mines.Position(text, 150).odds, memory=1000),
    "timeout": lambda _: within(lambda: mines.generate("100x100x3", logic="full", seed=1), timeout=0.05),
}


def fields_of(value):
    if isinstance(value, mines.Odds):
        names = [name for name in dir(value) if not name.startswith(("_", "to_"))]
        return {ODDS_KEYS.get(name, name): getattr(value, name) for name in names}
    if isinstance(value, snakes.Solution) and value.blocked:
        return {**vars(value), "rolls": value.rolls or -1, "route": value.route or None}
    return {name[:-1] if keyword.iskeyword(name[:-1]) else name: field for name, field in vars(value).items()}


def assert_same(value, expected, path):
    match value:
        case mines.Cell(row, column):
            assert [row + 1, column + 1] == expected, path
        case range():
            assert {"from": value[0], "to": value[-1]} == expected, path
        case mines.Position():
            assert value.rows == expected, path
        case np.ndarray():
            np.testing.assert_array_equal(value, np.array(expected, float), path)
        case Fraction() | int() if isinstance(expected, str):
            assert value == Fraction(expected), path
        case dict():
            assert value == {float(key): item for key, item in dict(expected).items()}, path
        case list() | tuple():
            for item, other in zip(value, expected, strict=True):
                assert_same(item, other, f"{path}[]")
        case _ if dataclasses.is_dataclass(value) or isinstance(value, mines.Odds | boardmath.Error):
            assert_same_fields(fields_of(value), expected, path)
        case _:
            assert value == expected, path


def assert_same_fields(fields, expected, path):
    assert {f"{path}.{key}" for key in expected.keys() - fields.keys()} <= set(SHARED["only_in_the_command"])
    for key, value in fields.items():
        if key not in expected:
            # The command leaves out some keys that have nothing to say.
            assert key in SHARED["only_in_the_packages"] or value in [None, False, []], f"{path}.{key}"
        elif (path, key) != ("error", "message"):
            assert_same(value, expected[key], f"{path}.{key}")


@pytest.mark.filterwarnings("ignore::boardmath.Note", "ignore::boardmath.LikelyMistake")
@pytest.mark.parametrize("name", SHARED["questions"])
def test_the_answer_is_the_commands(name):
    words, text = SHARED["questions"][name]
    game, verb, *others = words.split()
    arguments = [os.environ["BOARDMATH"], game, verb, "--json", "--quiet", *others]
    ended = subprocess.run(arguments, input=text, capture_output=True, text=True, check=False)
    expected = json.loads(ended.stdout or ended.stderr)
    if "error" in expected:
        with pytest.raises(boardmath.Error) as caught:
            CALLS[name](text)
        assert_same(caught.value, expected["error"], "error")
    else:
        assert_same(CALLS[name](text), expected, name)
