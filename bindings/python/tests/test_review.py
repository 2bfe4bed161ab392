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
