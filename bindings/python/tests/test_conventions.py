"""Errors, warnings, limits, threads, pickles and pictures."""

import pickle
import signal
import threading
import time
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import boardmath
from boardmath import mines, snakes


def hopeless():
    return mines.generate("100x100x3", logic="full", seed=1)


def endless_batch():
    return mines.Autoplay("expert", seed=1).win_rate(10**9)


def test_an_error_has_its_kind_its_place_and_pythons_own_names():
    with pytest.raises(ValueError, match="line 2, column 2: .*`legend=`") as caught:
        mines.Position("???\n?a?")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), error.code, error.line, error.column) == (boardmath.InputError, "unknown_symbol", 2, 2)

    with pytest.raises(boardmath.InputError, match="at `99") as caught:
        snakes.Game([[-1, -1], [-1, 99]])
    assert caught.value.line is None
    with pytest.raises(boardmath.ImpossibleError, match="`mines=`") as caught:
        mines.Position("1??/???", mines=6).odds()
    assert caught.value.totals == [range(1, 4)]
    with pytest.raises(boardmath.NotFoundError):
        mines.generate("2x3x1", start=(0, 0))
    with pytest.raises(boardmath.InputError, match=r"\(2, 0\) is off the grid; give a row from 0 to 1"):
        mines.Position("1??/???").hint((2, 0))


@pytest.mark.parametrize(
    "call",
    [
        lambda: mines.Position(None),
        lambda: mines.Position([]),
        lambda: mines.Position([[]]),
        lambda: mines.Position([[1, 10], [10]]),
        lambda: mines.Position([[1, 266]]),
        lambda: mines.Position(np.zeros((0, 3), np.int8)),
        lambda: mines.Position(np.zeros((2, 2, 2, 2), np.int8)),
        lambda: mines.Position("??", mines=-1),
        lambda: mines.Position("??").count(1),
        lambda: mines.Position("??").hint((0, -1)),
        lambda: mines.Position("??").with_tile((0, 0), 9),
        lambda: mines.Position("??").fill(2**62),
        lambda: mines.Position.from_json("{}"),
        lambda: mines.Player((10**10, 10**10, 1)),
        lambda: mines.Player("beginner").see((0, 0), 9),
        lambda: mines.Player(mines.Position("??")),
        lambda: snakes.Game(object()),
        lambda: snakes.Game("classic", dice=6),
        lambda: snakes.Game("classic", die=0),
        lambda: snakes.Game("classic").stats(players=0),
        lambda: snakes.design(float("nan")),
        lambda: boardmath.limits(timeout=-1).__enter__(),
    ],
)
def test_a_bad_argument_is_an_ordinary_exception(call):
    with pytest.raises((boardmath.Error, TypeError, OverflowError)):
        call()


def test_several_settings_are_named_in_the_order_of_the_sentence():
    with pytest.raises(boardmath.InputError, match="give fewer `ladders=` and `snakes=`, or more `squares=`$"):
        snakes.design(20, squares=30, ladders=8, snakes=8)


def test_notes_are_warnings_that_point_at_the_caller():
    with pytest.warns(boardmath.Note, match="`squares=`") as caught:
        snakes.Game({4: 14})
    assert (caught[0].filename, caught[0].message.code) == (__file__, "assumed")
    with pytest.warns(boardmath.LikelyMistake):
        snakes.Game({20: 4}, squares=20, start=0)


@pytest.mark.parametrize("work", [hopeless, endless_batch])
def test_long_work_stops_at_its_timeout(work):
    with pytest.raises(boardmath.TimedOutError), boardmath.limits(timeout=0.05):
        work()


def test_limits_nest_and_end_with_their_block():
    position = mines.Position("?" * 100_000, mines=50_000)
    with boardmath.limits(memory=1000), boardmath.limits(timeout=60), pytest.raises(boardmath.LimitError):
        position.count()
    assert position.count() > 0


@pytest.mark.parametrize("work", [hopeless, endless_batch])
def test_long_work_lets_other_threads_run_and_stops_on_ctrl_c(work):
    def interrupt():
        time.sleep(0.2)
        signal.raise_signal(signal.SIGINT)

    # A job that a shell starts in the background would ignore the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # If the GIL were held, that thread could not send the signal, and the timeout would come first.
    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt), boardmath.limits(timeout=30):
        work()


def values():
    position = mines.Position([[1, 11, 12], [10, 10, 10]], mines=2)
    lost = mines.Game(mines.Layout("...\n..*"))
    lost.open((0, 0))
    lost.open((1, 2))
    return [snakes.Game("classic", die="2d6").with_title("Ours"), position, lost.layout, lost]


def test_everything_pickles():
    game, position, _, lost = values()
    results = [game.solve(), snakes.Game("classic").stats(detail=True, exact=True), position.hint(), lost.judge_loss()]
    for value in [*values(), *results, mines.generate("beginner")]:
        assert pickle.loads(pickle.dumps(value)) == value
    odds, player, series = pickle.loads(
        pickle.dumps([position.odds(exact=True), mines.Player(position), mines.Autoplay("expert", seed=3)])
    )
    assert odds.fractions == position.odds(exact=True).fractions
    assert player.position == position
    assert series.layout(1) == mines.Autoplay("expert", seed=3).layout(1)


def test_released_pickles_load():
    *kept, odds, player, series = pickle.loads((Path(__file__).parent.parent / "released/values-1.pickle").read_bytes())
    assert kept == values()
    assert odds.position == player.position == kept[1]
    assert series.seed == 3


def test_a_released_pickle_of_a_crop_loads():
    crop, odds = pickle.loads((Path(__file__).parent.parent / "released/values-2.pickle").read_bytes())
    assert crop == mines.Position("Mines: unknown\nCut: top\nUnsure: [2,1]\n11?\n???")
    assert (odds.position, odds.density) == (crop.with_density(0.2), 0.2)


def test_a_result_loads_from_a_pickle_that_lacks_a_newer_field():
    older = snakes.Game("classic").stats()
    del vars(older)["rules"]
    loaded = pickle.loads(pickle.dumps(older))
    assert (loaded.mean, loaded.rules) == (older.mean, None)


def test_boards_and_odds_draw_themselves():
    for value in [*values(), values()[1].odds(), mines.generate("beginner")]:
        assert ElementTree.fromstring(value._repr_svg_()).tag.endswith("svg")
    assert mines.Position("?" * 300_000)._repr_svg_() is None
