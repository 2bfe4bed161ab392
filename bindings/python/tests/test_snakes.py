import dataclasses
import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import numpy as np
import pytest

import boardmath
from boardmath import snakes

MATRIX = [[-1, -1, -1], [-1, 9, 8], [-1, 8, 9]]


def test_a_board_is_the_same_in_every_form(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text(f"board = {MATRIX}", encoding="utf-16")
    array = np.array(MATRIX)
    game = snakes.Game(MATRIX)
    for form in [str(MATRIX), str(MATRIX).encode(), path, array, array.astype(np.int8), list(array), game.to_json()]:
        assert snakes.Game(form) == game
    assert game.jumps == {2: 8, 3: 9, 4: 8, 5: 9}
    assert snakes.Game(game.jumps, squares=9, start=1).with_columns(3) == game
    assert snakes.Game({np.int64(4): np.int64(14)}, squares=20, start=0).jumps == {4: 14}


def test_the_fewest_rolls_are_the_answers_of_the_commands_cases(answers):
    cases = snakes.cases(seed=4, count=60)
    assert [dataclasses.asdict(case) for case in cases] == answers("snakes cases --seed 4 --count 60")
    for case in cases:
        rolls = snakes.Game(json.loads(case.input), format="matrix").fewest_rolls()
        assert str(-1 if rolls is None else rolls) == case.answer


def test_a_route_or_its_blockage_is_the_commands(answers):
    [expected] = answers("snakes solve classic")
    assert [dataclasses.asdict(move) for move in snakes.Game("classic").solve().route] == expected["route"]
    blocked = snakes.Game({3: 1, 4: 1}, squares=9, start=1, die=2).solve()
    assert (blocked.rolls, blocked.blocked.farthest, blocked.blocked.snakes) == (None, 2, {3: 1, 4: 1})


@pytest.mark.filterwarnings("ignore:the die's chances")
def test_stats_are_the_commands(answers, command):
    game = snakes.Game("classic", overshoot="bounce", die=[1, 1, 1, 1, 1, 2.5], roll_again=True)
    rules = "classic --overshoot bounce --die 1,1,1,1,1,2.5 --roll-again"
    [expected] = answers(f"snakes stats {rules} --players 4 --exact --distribution --detail")
    stats = game.stats(players=4, exact=True, distribution=True, detail=True)
    for key in ["min", "mean", "sd", "median", "mode", "traps", "seat_odds", "mean_moves", "pmf_tail"]:
        assert getattr(stats, key) == expected[key]
    assert (stats.race.mean, stats.race.pmf.tolist()) == (expected["race"]["mean"], expected["race"]["pmf"])
    assert f"Half end by round {stats.race.median}" in game.to_chart_svg(players=4)
    assert stats.mean_exact == Fraction(expected["mean_exact"])
    assert stats.pmf.tolist() == expected["pmf"]
    assert stats.quantiles[0.9] == expected["quantiles"]["0.9"]
    assert [jump.mean_change for jump in stats.detail.jumps] == [j["mean_change"] for j in expected["detail"]["jumps"]]
    assert game.rules == snakes.Rules(**expected["rules"])
    assert game.to_csv("jumps") == command(f"snakes stats {rules} --csv jumps")
    assert game.to_svg(route=True).strip() == command(f"snakes draw {rules} --show route").strip()


def test_a_design_is_the_commands(command):
    design = snakes.design(20, squares=36, seed=3, overshoot="win")
    assert design.is_on_target
    assert design.game == snakes.Game(command("snakes design --mean 20 --squares 36 --seed 3 --overshoot win"))
    timed = snakes.design(minutes=5, players=3, seconds_per_turn=8, squares=36, seed=3)
    order = "snakes design --minutes 5 --players 3 --seconds-per-turn 8 --squares 36 --seed 3"
    assert (timed.game, round(timed.minutes, 1)) == (snakes.Game(command(order)), 5)


def test_edits_give_a_new_game():
    game = snakes.Game("classic")
    edited = game.without_jump(4).with_jump(5, 60).with_title("Ours").with_rules(enter_on=6)
    assert (4 in edited.jumps, edited.jumps[5], edited.title, edited.rules.enter_on) == (False, 60, "Ours", 6)
    assert edited.with_rules(enter_on=None).rules == game.rules
    assert (game.play(0, 4), game.play(99, 2)) == (snakes.Move(roll=4, land=4, to=14), None)


def test_one_weight_is_not_a_number_of_faces():
    with pytest.warns(boardmath.Note):
        assert snakes.Game("classic", die=[6]).play(0, 2) is None


def test_several_boards_need_read():
    text = f"{MATRIX}\n{MATRIX}"
    assert snakes.read(text) == [snakes.Game(MATRIX)] * 2
    with pytest.raises(boardmath.InputError, match="holds 2 boards"):
        snakes.Game(text)


def test_judge_passes_a_right_function_and_shrinks_a_wrong_one():
    def right(board):
        return snakes.Game(board, format="matrix").fewest_rolls() or -1

    assert snakes.judge(right, seed=1).failure is None
    failure = snakes.judge(lambda board: right(board[::-1]), seed=1).failure
    assert len(json.loads(failure.input)) <= 6
    assert (failure.verdict, failure.expected) == ("wrong", str(right(json.loads(failure.input))))


def test_judge_keeps_prints_apart_and_describes_the_failures(capsys):
    def one_too_many(board):
        print("side", len(board))
        return (snakes.Game(board, format="matrix").fewest_rolls() or -2) + 1

    with ThreadPoolExecutor(2) as threads:
        for report in threads.map(lambda seed: snakes.judge(one_too_many, seed=seed), range(4)):
            assert report.failure.printed == "side 2\n"
            assert "when its answer is wrong, it is always 1 too high" in report.failure.observed
    print("back")
    assert capsys.readouterr().out == "back\n"


@pytest.mark.filterwarnings("ignore:the die's chances")
def test_a_die_that_may_be_faces_or_weights_is_refused_but_a_stored_one_is_weights():
    for die in ["1,2,3", [1, 2, 3]]:
        with pytest.raises(boardmath.InputError, match=r'`die="1:2:3"` for .*, or `faces=\[1,2,3\]`') as caught:
            snakes.Game("classic", die=die)
        assert (caught.value.code, caught.value.setting) == ("ambiguous", "die")
    stored = snakes.Game('{"squares":9,"jumps":[],"rules":{"die":"1,2,3"}}')
    assert '"die":"1,2,3"' in stored.to_json()
    assert pickle.loads(pickle.dumps(stored)) == stored.with_rules(die=stored.rules.die) == stored
