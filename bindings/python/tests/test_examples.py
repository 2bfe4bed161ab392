import re
import subprocess
import sys
from pathlib import Path

import numpy as np

from boardmath import mines

EXAMPLES = Path(__file__).parent.parent / "examples"


def run(name, *arguments):
    command = [sys.executable, EXAMPLES / name, *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def test_the_bot_is_scored_on_the_commands_games(answers):
    printed = run("bot.py", "8x8x14", "--games", "400", "--seed", "6")
    bot, engine = map(int, re.search(r"won (\d+) of 400, and the engine (\d+)", printed).groups())
    assert engine == answers("mines autoplay 8x8x14 --games 400 --seed 6")[0]["wins"]
    assert 0 < bot < engine + 20
    assert f"{(bot - engine) / 400:+.2%} ± " in printed


def test_a_cluster_makes_the_same_training_set_as_one_process(tmp_path):
    for name in ["training_set.py", "dask_training_set.py"]:
        run(name, tmp_path / f"{name}.npz", "--size", "intermediate", "--games", "250")
    alone = np.load(tmp_path / "training_set.py.npz")
    spread = np.load(tmp_path / "dask_training_set.py.npz")
    for key in ["games", "boards", "odds", "guesses"]:
        np.testing.assert_array_equal(spread[key], alone[key])
    assert len(alone["boards"]) > 250
    np.testing.assert_allclose(alone["odds"], mines.odds_batch(alone["boards"], mines=40), rtol=1e-9)
