import pickle
import warnings
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

import boardmath
from boardmath import mines

FILE = Path("screenshot.png")
pytestmark = pytest.mark.filterwarnings("ignore::boardmath.Note")


def test_a_screenshot_is_the_same_in_every_form(answers):
    [expected] = answers(f"mines read {FILE}")
    image = Image.open(FILE)
    pixels = np.asarray(image.convert("RGB"))
    for form in [FILE, str(FILE), FILE.read_bytes(), image, image.convert("P", palette=Image.Palette.ADAPTIVE), pixels]:
        shot = mines.read_screenshot(form)
        assert (shot.position.rows, shot.position.mines) == (expected["rows"], expected["mines"])
        assert (shot.unsure, shot.consistent, shot.cut_sides) == ([], True, [])
    assert mines.read_screenshot(np.asarray(image.convert("L")), mines=26).seen.rows == expected["rows"]
    assert mines.read_screenshot(FILE, mines=30).position.mines == 30


def test_a_hidden_cell_is_unsure_with_a_warning_and_the_hint_avoids_it():
    image = Image.open(FILE).convert("RGB")
    left, top, width, _ = mines.read_screenshot(image).bounds
    corners = [(3.15, 2.1), (3.15, 2.95), (3.4, 2.7), (3.9, 2.7)]
    points = [(left + x * width / 16, top + y * width / 16) for x, y in corners]
    ImageDraw.Draw(image).polygon(points, "white", "black")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        shot = mines.read_screenshot(image)
    codes = [each.message.code for each in caught if each.category is boardmath.LikelyMistake]
    assert codes == ["total_needed", "unsure"]
    assert (shot.unsure, shot.position.unsure, shot.position.rows[2][3]) == ([(2, 3)], [(2, 3)], "?")
    hint = shot.position.hint()
    assert hint.cell != (2, 3) and (2, 3) not in hint.safe


@pytest.mark.filterwarnings("ignore::boardmath.LikelyMistake")
def test_a_crop_has_certain_cells_but_odds_only_with_a_density():
    image = Image.open(FILE)
    _, top, _, height = mines.read_screenshot(image).bounds
    crop = image.crop((0, 0, image.width, round(top + height * 6.5 / 9)))
    position = mines.read_screenshot(crop).position
    assert (position.cut_sides, position.height, position.mines) == (["bottom"], 6, None)
    assert pickle.loads(pickle.dumps(position)) == position == mines.Position(str(position))
    odds = position.odds()
    assert odds.safe and not odds.has_chances and np.isnan(odds.chances[0, 15])
    weighted = mines.read_screenshot(crop, density="20%").position
    assert weighted == position.with_density(0.2) == mines.Position(position.rows, cut=["bottom"], density=0.2)
    assert (weighted.odds().chances[0, 15], weighted.odds().density, weighted.hint().density) == (0.2, 0.2, 0.2)
    with pytest.raises(boardmath.InputError, match=r"cut=.none.*density"):
        mines.read_screenshot(crop, mines=26)
    assert mines.read_screenshot(crop, mines=26, cut="none").position == position.with_cut([]).with_mines(26)
    assert weighted.with_unknown_mines() == position


def test_marks_are_the_commands(answers, tmp_path):
    answers(f"mines hint {FILE} --mark {tmp_path / 'marked.png'}")
    shot = mines.read_screenshot(FILE)
    for form in [FILE, Image.open(FILE)]:
        assert mines.mark_screenshot(form, shot, shot.position.hint().cell) == (tmp_path / "marked.png").read_bytes()


@pytest.mark.parametrize(
    "image",
    [np.zeros((90, 90), np.uint8), np.zeros((90, 90, 3)), b"1??", FILE.read_bytes()[:999]],
    ids=["blank", "floats", "text", "cut short"],
)
def test_what_shows_no_board_is_refused(image):
    with pytest.raises(boardmath.InputError):
        mines.read_screenshot(image)
