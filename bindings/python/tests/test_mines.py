import math
from fractions import Fraction

import numpy as np
import pytest

import boardmath
from boardmath import mines


def from_one(cells):
    return [[row + 1, column + 1] for row, column in cells]


@pytest.fixture
def played(answers):
    return answers("mines autoplay intermediate --games 12 --seed 5 --positions")


def test_a_position_is_the_same_in_every_form():
    numbers = [[1, 11, 10], [10, 10, 10]]
    array = np.array(numbers)
    position = mines.Position("1F?/???", mines=2)
    wide = np.asfortranarray(array.astype(np.int8))
    for form in [numbers, array, wide, array.astype(np.uint8), list(array), ["1F?", "???"], [list("1F?"), list("???")]]:
        assert mines.Position(form, mines=2) == position
    assert position.to_array().tolist() == numbers
    assert mines.Position(numbers, trust_flags=True).rows == ["1*?", "???"]
    assert mines.Position("1?\n??\n\n??", grids="one").rows == ["1?", "??", "??"]
    assert len(mines.read("1?\n??\n\n??", grids="several")) == 2
    assert mines.Position(".1x", legend=".=covered,x=mine").rows == ["?1*"]
    assert eval(repr(position)) == position
    assert position.with_tile((0, 1), "?").with_tile([1, 2], 0).with_mines(None).rows == ["1??", "??0"]


def test_counts_are_exact_integers():
    assert mines.Position("?" * 5000).count() == 2**5000
    assert mines.Position("?" * 100, mines=50).count(modulus=10**9 + 7) == math.comb(100, 50) % (10**9 + 7)
    assert mines.Position("0?1?2").count() == 0
    assert mines.Position("?" * 20_001).explain().count == 2**20_001
    explanation = mines.Position("0???1?").explain()
    assert (explanation.count, explanation.marked, explanation.safe) == (4, "0.AB1b", [(0, 1)])


def test_odds_and_hints_are_the_commands(answers, played):
    for line in played:
        # With one more cell open there is often a proof to compare.
        guess = mines.Position(line["rows"], mines=40)
        layout = mines.Autoplay("intermediate", seed=5).layout(line["game"])
        cell = (line["cell"][0] - 1, line["cell"][1] - 1)
        position = guess if layout.clue(cell) is None else guess.with_tile(cell, layout.clue(cell))

        [expected] = answers("mines odds --exact", str(position))
        odds = position.odds(exact=True)
        np.testing.assert_array_equal(odds.chances, np.array(expected["odds"], dtype=float))
        assert odds.fractions == [[text and Fraction(text) for text in row] for row in expected["odds_exact"]]
        assert (from_one(odds.safe), from_one(odds.mined)) == (expected["safe"], expected["mined"])

        [expected] = answers("mines hint", str(position))
        hint = position.hint()
        assert (hint.reason, hint.cell and from_one([hint.cell])[0]) == (expected["reason"], expected["cell"])
        assert [from_one(step.clues) for step in hint.steps] == [step["clues"] for step in expected["steps"]]
        assert position.nudge().guess == hint.guess


def test_a_batch_is_each_positions_odds(played):
    positions = [mines.Position(line["rows"], mines=40) for line in played]
    boards = np.stack([position.to_array() for position in positions])
    expected = np.stack([position.odds().chances for position in positions])
    for given, totals, threads in [(boards, 40, None), (boards.astype(int), [40] * len(boards), 1)]:
        np.testing.assert_array_equal(mines.odds_batch(given, mines=totals, threads=threads), expected)
    np.testing.assert_allclose(mines.odds_batch(boards.transpose(0, 2, 1), 40), expected.transpose(0, 2, 1))
    assert mines.odds_batch(boards[:0], 40).shape == (0, 16, 16)


def test_a_batch_names_its_first_bad_board():
    boards = np.full((50, 2, 2), 10)
    boards[[20, 40], 0, 0] = 8
    with pytest.raises(boardmath.ImpossibleError) as caught:
        mines.odds_batch(boards, mines=1)
    assert (caught.value.index, caught.value.cells) == (20, [(0, 0)])
    for bad, totals in [(boards + 256, 1), (boards + 0.5, 1), (boards[0], 1), (boards, [1, 2]), (boards - 1, 1)]:
        with pytest.raises(boardmath.InputError):
            mines.odds_batch(bad, mines=totals)


def test_layouts_are_the_commands(answers, command):
    position = mines.Position("?01???")
    assert [str(layout) for layout in position.layouts()] == command("mines fill --all", "?01???").split()
    drawn = answers("mines fill --count 5 --seed 9", "?01???")
    assert position.fill(5, seed=9) == [mines.Layout(line["rows"]) for line in drawn]

    puzzle = mines.generate((9, 9, 12), start=(2, 3), logic="pairs", seed=7, index=1)
    expected = answers("mines generate 9x9x12 --start 3,4 --logic pairs --seed 7 --count 2")[1]
    assert puzzle.layout == mines.Layout(expected["rows"])
    assert puzzle.layout.check(puzzle.start) == mines.Verdict(no_guess=True, logic="pairs", stuck=None)
    numbers = puzzle.layout.to_array()
    assert mines.Layout(numbers) == mines.Layout(numbers == -1) == puzzle.layout
    assert mines.read_layouts(puzzle.layout.write("tatham", puzzle.start)) == [(puzzle.layout, (2, 3))]
    with pytest.warns(boardmath.Note, match="holds no start"):
        assert mines.Layout(puzzle.layout.write("mbf", puzzle.start)) == puzzle.layout


def test_a_game_is_played_undone_and_judged():
    game = mines.Game(mines.Layout("...\n..*"))
    assert game.open((0, 0)) == {(0, 0): 0, (0, 1): 1, (1, 0): 0, (1, 1): 1}
    assert game.toggle_flag((0, 2))
    assert (game.chord((0, 1)), game.outcome, game.exploded) == ({}, "lost", (1, 2))
    assert game.judge_loss().cause == "bad_luck"
    assert game.undo() == mines.Move("chord", (0, 1))
    assert (game.outcome, game.flags_left, game.position.rows) == (None, 0, ["01F", "01?"])


def test_a_player_wins_the_games_that_the_command_wins(answers):
    series = mines.Autoplay("8x8x13", seed=2, opening="modern")
    expected = answers("mines autoplay 8x8x13 --opening modern --seed 2 --games 60 --each")
    for line in expected:
        game = mines.Game(series.layout(line["game"]))
        player = mines.Player("8x8x13")
        cell = series.start
        while game.outcome is None:
            for opened, clue in game.open(cell).items():
                player.see(opened, clue)
            cell = player.best_guess()
        assert (game.outcome == "won") == series.play(line["game"]) == line["won"]
    assert series.win_rate(60).wins == sum(line["won"] for line in expected)


def test_judge_reports_an_exception_as_a_crash():
    def solution(field):
        return mines.Position(field).count(10**9 + 7) // ("2" not in field)

    failure = mines.judge(solution, seed=1, max_size=50).failure
    assert (failure.input, failure.verdict) == ("2", "crashed")
    assert "ZeroDivisionError" in failure.detail


def test_odds_and_hints_tell_the_total_that_they_hold_for_or_that_there_is_none():
    for total in [2, None]:
        position = mines.Position("1??/???", mines=total)
        assert position.odds().mines == position.hint(cell=(0, 2)).mines == position.nudge().mines == total
        assert ("no mine total" in repr(position.odds())) == (total is None)


def test_a_position_lists_the_groups_that_its_hint_calls_unavoidable():
    position = mines.Position("01?/01?", 1)
    assert position.unavoidable() == position.hint().unavoidable == [[(0, 2), (1, 2)]]
