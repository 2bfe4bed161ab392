"""Pictures of single cells in random looks, as the reader would cut them from a screenshot."""

import io
import math
from functools import cache
from random import Random

import numpy as np
import shapes
from PIL import Image, ImageDraw
from shapes import Colour

# In the order of `Glyph::ALL` in the library. The last three are for the text of a counter.
CLASSES = ["blank", "1", "2", "3", "4", "5", "6", "7", "8", "flag", "mine", "?", "mark", "other", "0", "9", "/"]
SHARES = [22, 11, 8, 8, 8, 7, 6, 4, 4, 14, 4, 7, 10, 4, 3, 2.5, 1.2]
WINDOW = 24
CELL = 48
# How much of the neighbours is drawn around the cell.
BORDER = 8
CANVAS = CELL + 2 * BORDER
DRAWINGS_OF_A_CHARACTER = 1500
# A cell is in doubt if more than this share of its middle is hidden.
MOST_HIDDEN = 0.15
PENS: list[Colour] = [
    (237, 28, 36),
    (255, 240, 0),
    (35, 177, 76),
    (0, 160, 230),
    (150, 60, 160),
    (0, 0, 0),
    (90, 90, 90),
]

USUAL_INKS: dict[str, list[Colour]] = {
    "1": [(0, 0, 255), (30, 120, 210), (60, 80, 190), (20, 180, 220), (0, 0, 140)],
    "2": [(0, 128, 0), (60, 140, 60), (110, 150, 30)],
    "3": [(255, 0, 0), (210, 50, 50), (200, 20, 100), (170, 120, 0)],
    "4": [(0, 0, 128), (120, 30, 160), (20, 70, 190)],
    "5": [(128, 0, 0), (255, 140, 0), (170, 20, 20)],
    "6": [(0, 128, 128), (0, 150, 170)],
    "7": [(0, 0, 0)],
    "8": [(128, 128, 128)],
    "?": [(0, 0, 0), (255, 255, 255), (60, 130, 20)],
}


def shifted(colour: Colour, by: float, spread: float, random: Random) -> Colour:
    red, green, blue = (min(255, max(0, round(c + by + random.gauss(0, spread)))) for c in colour)
    return red, green, blue


def brightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def any_colour(random: Random) -> Colour:
    level = random.choice([random.uniform(15, 250), random.uniform(170, 240)])
    return shifted((0, 0, 0), level, random.choice([0, 0, 10, 30, 60]), random)


def ink_on(face: Colour, usual: list[Colour], random: Random) -> Colour:
    """A colour that can be seen on `face`. Some are faint, as a finished clue may be."""
    if random.random() < 0.05:
        return shifted(face, random.uniform(14, 40) * (1 if brightness(face) < 128 else -1), 0, random)
    while True:
        if usual and random.random() < 0.6:
            ink = shifted(random.choice(usual), 100 * (brightness(face) < 100), 12, random)
        else:
            ink = shifted((0, 0, 0), random.uniform(-20, 275), random.choice([0, 70]), random)
        if abs(brightness(ink) - brightness(face)) > 28:
            return ink


def pen_colour(face: Colour, random: Random) -> Colour:
    """A colour that a player might draw in. It may differ from `face` only in hue."""
    while True:
        paint = shifted(random.choice(PENS), random.choice([0, 0, 90]), random.choice([8, 50]), random)
        if math.dist(paint, face) > 45:
            return paint


def tiles(face: Colour, random: Random) -> Image.Image:
    """An empty cell, and the edges of its neighbours."""
    gap = random.choice([0, 0, 1, 1, 2, 3, 3, 4, 6, 9])
    line = random.choice([any_colour(random), shifted(face, random.uniform(-90, 30), 0, random)])
    picture = Image.new("RGB", (CANVAS, CANVAS), line)
    pen = ImageDraw.Draw(picture)
    other_face = random.choice([face, shifted(face, 10, 2, random), any_colour(random)])
    bevel, relief = random.randint(2, 8), random.triangular(10, 90, 65)
    bevelled_share = random.choice([0, 0, 0.5, 0.5, 1])
    radius = random.choice([0, 0, 0, 4, 8])
    for row in (-1, 0, 1):
        for column in (-1, 0, 1):
            fill = face if row == column == 0 else random.choice([face, other_face])
            left, top = (BORDER + CELL * step + (gap + 1) // 2 for step in (column, row))
            right, bottom = left + CELL - gap - 1, top + CELL - gap - 1
            if random.random() < bevelled_share:
                pen.rectangle((left, top, right, bottom), shifted(fill, -relief, 0, random))
                lit = [(left, top), (right, top), (left, bottom)]
                pen.polygon(lit, shifted(fill, relief, 0, random))
                pen.rectangle((left + bevel, top + bevel, right - bevel, bottom - bevel), fill)
            else:
                pen.rounded_rectangle((left, top, right, bottom), radius, fill)
    return shaded(picture, random) if random.random() < 0.35 else picture


def shaded(picture: Image.Image, random: Random) -> Image.Image:
    """With a slope of light, a vignette and perhaps a gloss."""
    y, x = (np.mgrid[:CANVAS, :CANVAS] - CANVAS / 2) / (CELL / 2)
    light = random.gauss(0, 12) * x + random.gauss(0, 14) * y
    light += random.gauss(-8, 18) * np.minimum(x * x + y * y, 1.5)
    if random.random() < 0.35:
        from_gloss = np.hypot(x - random.uniform(-1, 0.3), y + random.uniform(0.5, 1.3))
        light += random.uniform(8, 35) * (from_gloss < random.uniform(0.8, 1.4))
    return Image.fromarray((np.asarray(picture) + light[..., None]).clip(0, 255).astype(np.uint8))


@cache
def drawing(name: str, number: int) -> Image.Image:
    return shapes.character(name, Random(f"{name} {number}"))


def glyph(name: str, face: Colour, random: Random) -> Image.Image:
    if name == "flag":
        cloth = ink_on(face, [], random)
        if random.random() < 0.7:
            cloth = shifted(random.choice([(250, 0, 0), (240, 55, 10), (190, 25, 25)]), 0, 10, random)
        pole = random.choice([cloth, cloth, (0, 0, 0), (0, 0, 0), (235, 235, 235), (90, 90, 90)])
        return shapes.flag(cloth, pole, random)
    if name == "mine":
        body = ink_on(face, [(0, 0, 0), (0, 0, 0), (240, 180, 0)], random)
        return shapes.mine(body, random.choice([(255, 255, 255), any_colour(random)]), random)
    if name == "mark":
        return mark(face, random)
    return inked(name, ink_on(face, USUAL_INKS.get(name, []), random), random)


def inked(name: str, ink: Colour, random: Random) -> Image.Image:
    mask = drawing(name, random.randrange(DRAWINGS_OF_A_CHARACTER))
    picture = Image.new("RGBA", mask.size, ink)
    picture.putalpha(mask)
    return picture


def mark(face: Colour, random: Random) -> Image.Image:
    """A dot, a square of paint, a cross or a tick, or the odds that a solver writes on a cell."""
    paint = pen_colour(face, random)
    kind = random.random()
    if kind < 0.42:
        return shapes.dot(paint, random)
    if kind < 0.72:
        return shapes.patch(paint, random.choice([paint, shifted(face, -70, 0, random)]), random)
    if kind < 0.9:
        return inked("mark", paint, random)
    return shapes.label([inked(digit, paint, random) for digit in random.choices("0123456789", k=random.randint(2, 3))])


def place(picture: Image.Image, item: Image.Image, height: float, spread: float, random: Random) -> None:
    width = min(height * item.width / item.height * random.uniform(0.88, 1.12), CELL * 0.9)
    item = item.resize((max(2, round(width)), round(height)), Image.Resampling.BOX)
    left, top = (round((CANVAS - side) / 2 + random.gauss(0, spread)) for side in item.size)
    picture.paste(item, (left, top), item)


def pointer_layer(random: Random) -> Image.Image:
    layer = Image.new("RGBA", (CANVAS, CANVAS))
    side = random.randint(18, 72)
    arrow = shapes.pointer(random.choice(PENS), random).resize((side, side), Image.Resampling.BOX)
    layer.paste(arrow, (random.randint(-side // 2, CANVAS - 12), random.randint(-side // 2, CANVAS - 12)))
    return layer


def pen_layer(face: Colour, random: Random) -> Image.Image:
    """A ring or a box round this cell or a neighbour, or a line across it."""
    layer = Image.new("RGBA", (CANVAS, CANVAS))
    pen = ImageDraw.Draw(layer)
    colour = pen_colour(face, random)
    width = random.randint(2, 5)
    x, y = (CANVAS / 2 + CELL * random.choice([0, 0, 0, 0, 0, -1, 1]) + random.gauss(0, 2.5) for _ in range(2))
    across, down = (CELL * random.uniform(0.4, 0.62) for _ in range(2))
    outline = random.choice([pen.ellipse, pen.ellipse, pen.rectangle, None])
    if outline:
        outline((x - across, y - down, x + across, y + down), None, colour, width)
    else:
        ends = [(-BORDER, random.uniform(-CELL, 2 * CELL)), (CANVAS + BORDER, random.uniform(-CELL, 2 * CELL))]
        pen.line(ends if random.random() < 0.5 else [(y, x) for x, y in ends], colour, width)
    return layer


def touch_layer(face: Colour, random: Random) -> Image.Image:
    """A disc that the glyph shows through, as under a finger on a phone or a highlighter."""
    layer = Image.new("RGBA", (CANVAS, CANVAS))
    centre = (CANVAS / 2 + random.gauss(0, 4), CANVAS / 2 + random.gauss(0, 4))
    radius = CELL * random.uniform(0.25, 0.45)
    colour = random.choice([(70, 70, 70), (40, 40, 40), pen_colour(face, random)])
    pen = ImageDraw.Draw(layer)
    pen.circle(centre, radius, (*colour, random.randint(50, 120)))
    pen.circle(centre, radius * random.uniform(0.5, 1), (*colour, random.randint(100, 200)))
    return layer


def overlay(picture: Image.Image, layer: Image.Image) -> float:
    """Gives the share of the cell's middle that `layer` hides."""
    picture.paste(layer, (0, 0), layer)
    start, end = CANVAS // 2 - CELL // 4, CANVAS // 2 + CELL // 4
    return float(np.asarray(layer.getchannel("A"))[start:end, start:end].mean()) / 255


def through_jpeg(picture: Image.Image, random: Random) -> Image.Image:
    """With its blocks at any offset."""
    shift = random.randrange(8), random.randrange(8)
    padded = picture.resize((picture.width + 8, picture.height + 8))
    padded.paste(picture, shift)
    file = io.BytesIO()
    padded.save(file, "JPEG", quality=random.randint(50, 92))
    return Image.open(file).crop((*shift, shift[0] + picture.width, shift[1] + picture.height))


def captured(picture: Image.Image, zoom: float, random: Random) -> Image.Image:
    """At a screen's size, perhaps through JPEG, and then cut out a little askew."""
    side = round(random.choice([random.uniform(11, 17), random.uniform(16, 40)]) / zoom * CANVAS / CELL)
    filters = [Image.Resampling.BOX, Image.Resampling.LANCZOS, Image.Resampling.BILINEAR]
    picture = picture.resize((side, side), random.choice(filters))
    for _ in range(random.choice([0, 0, 1, 1, 2])):
        picture = through_jpeg(picture, random)
    half = CELL * zoom * random.uniform(0.47, 0.53)
    x, y = (CANVAS / 2 + random.triangular(-4.5, 4.5) for _ in range(2))
    left, top, right, bottom = (edge * side / CANVAS for edge in (x - half, y - half, x + half, y + half))
    return picture.resize((WINDOW, WINDOW), Image.Resampling.BILINEAR, (left, top, right, bottom))


def example(seed: int) -> tuple[Image.Image, int, bool]:
    """A cell, the number of its class, and whether so much is hidden that it should be in doubt."""
    random = Random(seed)
    [name] = random.choices(CLASSES, SHARES)
    face = any_colour(random)
    picture = tiles(face, random)
    zoom = random.choice([1, 1, 1, 0.7])
    if name == "mark":
        height = CELL * zoom * random.uniform(0.15, 0.8)
        place(picture, glyph(name, face, random), height, random.choice([1.3, 3.5]), random)
    elif name != "blank":
        height = CELL * zoom * random.triangular(0.28, 0.92, 0.62)
        if name == "flag" and random.random() < 0.15:
            height = CELL * random.uniform(0.8, 0.95)
        place(picture, glyph(name, face, random), height, 1.3, random)
    hidden = overlay(picture, pen_layer(face, random)) if random.random() < 0.1 else 0
    hidden += overlay(picture, pointer_layer(random)) if random.random() < 0.13 else 0
    if name not in ("blank", "mark") and random.random() < 0.05:
        hidden += overlay(picture, touch_layer(face, random))
    return captured(picture, zoom, random), CLASSES.index(name), hidden > MOST_HIDDEN
