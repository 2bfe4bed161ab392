import pickle
from pathlib import Path

import pytest

import boardmath
from boardmath import mines

FILE = Path("game.rawvf")


def test_a_replay_is_reviewed_as_the_command_reviews_it(answers, command):
    [expected] = answers(f"mines review {FILE} --moves")
    replay = mines.Replay(FILE)
    review = replay.review()
    for key, value in expected.items():
        if key not in ["file", "game", "exploded", "guesses", "loss", "moves"]:
            assert getattr(review, key) == value, key
    assert [(guess.index + 1, guess.risk, guess.hint.reason) for guess in review.guesses] == [
        (guess["move"], guess["risk"], guess["hint"]["reason"]) for guess in expected["guesses"]
    ]
    assert [move.verdict for move in review.moves] == [move["verdict"] for move in expected["moves"]]
    assert command(f"mines review {FILE}").startswith(str(review))
    assert replay.game.before(review.guesses[0].index).position.hint().cell == review.guesses[0].best
    for same in [mines.Replay(str(FILE)), mines.Replay(FILE.read_bytes()), pickle.loads(pickle.dumps(replay))]:
        assert same.review() == review == pickle.loads(pickle.dumps(review))


def test_a_timed_game_has_a_speed_and_is_the_same_game_as_rawvf():
    game = mines.Game(mines.Layout("..*\n..."))
    game.open((0, 0), time_ms=1000)
    game.open((1, 2), time_ms=3500)
    review = mines.Replay(game).review()
    assert (review.won, review.time, review.survival, game.moves[1].time_ms) == (True, 2.5, 0.5, 3500)
    assert mines.Replay(game.to_rawvf().encode()).review() == review
    assert pickle.loads(pickle.dumps(mines.Replay(game))).review() == review


def test_a_damaged_replay_is_refused_with_its_offset(tmp_path):
    (tmp_path / "cut.evf").write_bytes(bytes([4, 0, 0, 8]))
    with pytest.raises(boardmath.InputError, match="offset 4"):
        mines.Replay(tmp_path / "cut.evf")


def evf(column):
    """An EVF 0.1 file of a row of three cells, whose last is the mine, with one click in `column`."""
    click = b"".join(bytes([code, 0, 0, 0, 0, 16 * column, 0, 0]) for code in [2, 3])
    return bytes([1, 0, 1, 3, 0, 1, 16]) + bytes(14) + bytes([0x20]) + click + bytes([255])


def test_a_file_of_several_games_needs_the_index_of_one():
    games = bytes(3) + b"".join(bytes([0, 0, 0, 0, len(game)]) + game for game in [evf(0), evf(2)])
    assert (mines.Replay.count(games), mines.Replay.count(FILE)) == (2, 1)
    replays = [mines.Replay(games, index=index) for index in range(2)]
    for same in [replays, pickle.loads(pickle.dumps(replays))]:
        assert [replay.review().won for replay in same] == [True, False]
    with pytest.raises(boardmath.InputError, match="holds 2 games"):
        mines.Replay(games)


def test_a_loss_to_a_certain_mine_has_the_proof_of_that_mine():
    game = mines.Game(mines.Layout("..*.*"))
    game.open((0, 0))
    game.open((0, 2))
    review = mines.Replay(game).review()
    for verdict in [review.loss, review.guesses[0], game.judge_loss()]:
        assert verdict.mine_proof.cell == (0, 2)


def test_advice_names_each_game_and_points_to_a_move_that_makes_a_puzzle():
    replay = mines.Replay(FILE.read_bytes())
    summary = mines.summarise(iter([replay, FILE, replay.game]))
    first = summary.advice[0]
    assert (summary.games, first.file) == (3, "replay 1")
    assert {pause.file for pause in summary.pauses} == {"replay 1", "game.rawvf", "replay 3"}
    exercise = replay.exercise(first.move - 1)
    assert (exercise.pattern, exercise.safe) == (first.pattern, exercise.position.odds().safe)
    assert pickle.loads(pickle.dumps([summary, exercise])) == [summary, exercise]
    assert replay.exercise(0) is None
    with pytest.raises(boardmath.InputError, match="the replay at index 1: "):
        mines.summarise([FILE, b"\x04\x00\x00\x08"])
    with pytest.raises(TypeError, match="a list of replays"):
        mines.practice(replays=str(FILE))
