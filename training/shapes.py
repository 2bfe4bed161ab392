"""Characters, flags, mines, pointers and players' marks, drawn afresh each time with random proportions."""

import math
from itertools import pairwise
from random import Random

from PIL import Image, ImageDraw

Point = tuple[float, float]
Colour = tuple[int, int, int]

SIDE = 96
MARGIN = 24

# Each character's forms. A form is strokes split by `|`, and a stroke is points `x,y` from 0 to 10.
# The corners inside a stroke get rounded, and those where two strokes meet stay sharp.
FORMS = {
    "1": [
        "5,0 5,10",
        "1,2.5 6,0|6,0 6,10",
        "1,2 6,0|6,0 6,10",
        "2,0.5 6,0|6,0 6,10",
        "1,2.5 5,0|5,0 5,10|0,10 10,10",
        "1.5,2.5 5,0|1.5,2.5 5,2.5|5,0 5,10|0.5,10 9.5,10",
        "1,1 5,0|5,0 5,10|0,10 10,10",
    ],
    "2": [
        "0,2.5 1,0 9.5,0 9.5,4.5 0,10|0,10 10,10",
        "0.5,1 4,0 9.5,0 9.5,5 0,10|0,10 10,10",
        "0,2.3 0,0 10,0 10,4 0,7.5 0,10|0,10 10,10",
        "0,0 10,0 10,5 0,5 0,10|0,10 10,10",
        "0,2.5 1,0 9,0 9,5 0,10|0,10 10,10|10,10 10,8",
    ],
    "3": [
        "0,2 1,0 9.5,0 9.5,4.8 4,4.8|4,4.8 10,4.8 10,10 1,10 0,8",
        "0.5,0.7 3,0 9.5,0 9.5,4.8 3,4.8|3,4.8 10,4.8 10,10 3,10 0,9.3",
        "0,0 10,0 10,5 4,5|4,5 10,5 10,10 0,10",
        "0,0 9.5,0|9.5,0 4,4|4,4 10,4 10,10 1,10 0,8.5",
    ],
    "4": [
        "7.5,10 7.5,0|7.5,0 0,7|0,7 10,7",
        "7.5,10 7.5,0|6.5,0 0,7.3|0,7.3 10,7.3",
        "8,10 8,0|3,0 0,4.5|0,4.5 10,4.5",
        "8,10 8,0|2.5,0 0,5.5|0,5.5 10,5.5",
        "9,10 9,0|0,0 0,5.5 9,5.5",
        "7.5,10 7.5,4|5,0 0,7.3|0,7.3 10,7.3",
        "7,10 7,0|7,0 0,6.8|0,6.8 10,6.8|4,10 10,10",
    ],
    "5": [
        "9,0 1.5,0|1.5,0 0.7,4.6|0.7,4.6 4,3.7 10,3.8 10,10 2,10 0,8.5",
        "9,0 1,0|1,0 1,4.2|1,4.2 10,4.2 10,10 3,10 0,9.4",
        "10,0 0,0|0,0 0,4.7|0,4.7 10,4.7 10,10 0,10",
    ],
    "6": [
        "9,1 7,0 0,0 0,10 10,10 10,4 3,4 0,6",
        "8.5,0 0,0 0,10 10,10 10,4.7 0,4.7",
        "7,0 2,1.5 0,6 0,10 10,10 10,4 3,4 0,6",
    ],
    "7": [
        "0,0 10,0|10,0 3.5,10",
        "0,0 10,0|10,0 10,3 5.5,10",
        "0,0 10,0|10,0 10,2.5 5,8 5,10",
        "0,2 0,0|0,0 10,0|10,0 4,10",
    ],
    "8": [
        "5,4.7 0.7,4.7 0.7,0 9.3,0 9.3,4.7 5,4.7|5,4.7 0,4.7 0,10 10,10 10,4.7 5,4.7",
        "5,5 0,5 0,0 10,0 10,5 5,5|5,5 0,5 0,10 10,10 10,5 5,5",
    ],
    "9": [
        "1,9 3,10 10,10 10,0 0,0 0,6 7,6 10,4",
        "1.5,10 10,10 10,0 0,0 0,5.3 10,5.3",
        "3,10 8,8.5 10,4 10,0 0,0 0,6 7,6 10,4",
    ],
    "0": ["5,0 0,0 0,10 10,10 10,0 5,0", "5,0 1.5,0 0,5 1.5,10 8.5,10 10,5 8.5,0 5,0"],
    "/": ["9,0 1,10", "10,0 0,10"],
    "?": [
        "0,2.3 0.5,0 10,0 10,3.7 5,5 5,6.8|5,9.7 5,10",
        "0.5,1 3,0 10,0 10,3.8 4,4.8 4,6.5|4,9.6 4,10",
        "0,2.5 0,0 10,0 10,3.5 4.5,5.2 4.5,6|4.5,9.7 4.5,10",
        "1,0.5 5,0 10,0 10,4.5 3.5,4.5|3.5,4.5 3.5,6.6|3.5,9.7 3.5,10",
    ],
    "mark": ["0,0 10,10|10,0 0,10", "0,6 3,10|3,10 10,0"],
    "other": [
        "0,5 10,5|5,0 5,10",
        "0,0 0,10|0,5 10,5|10,0 10,10",
        "0,10 0,0|0,0 5,7|5,7 10,0|10,0 10,10",
        "0,0 0,10 10,10 10,0",
        "10,0 0,0|0,0 0,10|0,5 8,5|0,10 10,10",
        "10,0 0,0|0,0 0,10|0,5 8,5",
        "0,0 10,0|5,0 5,10",
        "0,10 5,0|5,0 10,10|2,7 8,7",
        "0,10 0,0|0,0 10,10|10,10 10,0",
        "0,0 0,10|0,10 10,10",
        "0,10 0,0|0,0 10,0 10,5.5 0,5.5",
        "0,10 0,0|0,3 3,0 10,0 10,10",
        "10,2 8,0 0,0 0,10 8,10 10,8",
        "0,5 10,5|10,5 10,0 0,0 0,10 9,10",
        "0,0 5,10|5,10 10,0",
        "0,0 0,10|0,0 10,0 10,10 0,10",
        "0,0 0,10|10,0 0,6|3,4.5 10,10",
        "0,10 0,0|0,0 10,0 10,5.5 0,5.5|5,5.5 10,10",
        "0,0 5,5|10,0 5,5|5,5 5,10",
        "0,0 5,7|10,0 3,10",
        "1,1 3,0 9,0 9,10|9,4.5 0,4.5 0,10 6,10 9,8",
    ],
}

PENNANTS = [
    [(0.0, 0.0), (1.0, 0.5), (0.0, 1.0)],
    [(0.0, 0.0), (1.0, 0.5), (0.0, 1.0)],
    [(0.0, 0.0), (1.0, 0.9), (0.0, 1.0)],
    [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)],
    [(0.0, 0.0), (1.0, 0.0), (0.7, 0.5), (1.0, 1.0), (0.0, 1.0)],
    [(0, 0), (0.5, 0), (0.6, 0.2), (1, 0.2), (1, 1.1), (0.5, 1.1), (0.4, 0.9), (0, 0.9)],
]
BANNERS = [
    [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)],
    [(0.0, 0.0), (0.3, 0.0), (0.5, 0.1), (1.0, 0.1), (1.0, 1.1), (0.5, 1.1), (0.3, 0.9), (0.0, 0.9)],
]
ARROW = [(0, 0), (0, 0.85), (0.2, 0.67), (0.35, 1), (0.48, 0.94), (0.34, 0.62), (0.6, 0.62)]
WEDGE = [(0, 0), (0.05, 1), (0.3, 0.75), (0.7, 0.7)]
HAND = [(0.25, 0), (0.4, 0), (0.4, 0.3), (0.8, 0.42), (0.72, 1), (0.28, 1), (0, 0.5), (0.25, 0.55)]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def rounded(points: list[Point], cut: float) -> list[Point]:
    """Cuts each inner corner, by `cut` of the sides that meet there."""
    inner = [between(*side, share) for side in pairwise(points) for share in (cut, 1 - cut)]
    return [points[0], *inner[1:-1], points[-1]]


def character(name: str, random: Random) -> Image.Image:
    """A mask that the character just fits."""
    mask = Image.new("L", (SIDE + 2 * MARGIN, SIDE + 2 * MARGIN))
    pen = ImageDraw.Draw(mask)
    width = SIDE * (random.uniform(0.3, 0.6) if name in "1/" else random.uniform(0.42, 0.95))
    half_height = random.uniform(2.5, 13)
    # A serif face has thick uprights and thin bars.
    stress = random.uniform(0.95, 4 if half_height < 5 else 1.9)
    half_width = min(half_height * stress, 20 if name == "1" else width / 4)
    stamp = random.choice([pen.ellipse, pen.rectangle])
    cut = random.choice([0.08, 0.16, 0.25, 0.28, 0.3])
    waist = random.uniform(-0.6, 0.6)
    for stroke in random.choice(FORMS[name]).split("|"):
        points = []
        for pair in stroke.split():
            x, y = (float(part) + random.gauss(0, 0.1) for part in pair.split(","))
            y += waist * math.sin(y * math.pi / 10)
            points.append((MARGIN + x * width / 10, MARGIN + y * SIDE / 10))
        for start, end in pairwise(rounded(rounded(points, cut), 0.25)):
            steps = int(math.dist(start, end) / 2) + 1
            for step in range(steps + 1):
                x, y = between(start, end, step / steps)
                stamp((x - half_width, y - half_height, x + half_width, y + half_height), 255)
    mask = mask.crop(mask.getbbox())
    if half_height > 6 and random.random() < 0.3:
        rows = random.randint(9, 14)
        coarse = (max(2, round(rows * mask.width / mask.height)), rows)
        blocks = mask.resize(coarse, Image.Resampling.BOX).point(lambda ink: 255 * (ink > 115))
        mask = blocks.resize(mask.size, Image.Resampling.NEAREST)
    return mask


def flag(cloth: Colour, pole: Colour, random: Random) -> Image.Image:
    picture = Image.new("RGBA", (2 * SIDE, SIDE))
    pen = ImageDraw.Draw(picture)
    reach = SIDE * random.uniform(0.35, 0.8) * random.choice([-1, 1])
    drop = SIDE * random.uniform(0.42, 0.7)
    # Some flags are nearly all cloth, with a dark outline.
    is_banner = random.random() < 0.15
    if is_banner:
        reach = math.copysign(SIDE * random.uniform(0.6, 0.85), reach)
        drop = SIDE * random.uniform(0.55, 0.75)
    half_pole = random.uniform(2, 7)
    pen.rectangle((SIDE - half_pole, random.choice([0, drop / 2]), SIDE + half_pole, SIDE), pole)
    if random.random() < 0.65:
        half_foot = SIDE * random.uniform(0.14, 0.45)
        top = SIDE * random.uniform(0.68, 0.9)
        middle = SIDE + random.uniform(0, 0.15) * reach
        pen.rectangle((middle - half_foot, (top + SIDE) / 2, middle + half_foot, SIDE), pole)
        pen.rectangle((middle - half_foot / 2, top, middle + half_foot / 2, SIDE), pole)
    hoist = SIDE + math.copysign(half_pole, reach) * random.choice([-1, -1, 1])
    corners = [(hoist + x * reach, y * drop) for x, y in random.choice(BANNERS if is_banner else PENNANTS)]
    if is_banner:
        pen.polygon(corners, cloth, random.choice([pole, (30, 10, 10)]), random.randint(2, 6))
    elif random.random() < 0.1:
        pen.polygon(corners, None, cloth, round(2 * half_pole))
    else:
        pen.polygon(corners, cloth, pole if random.random() < 0.2 else None, 3)
    if random.random() < (0.5 if is_banner else 0.25):
        picture = picture.rotate(random.uniform(-20, 20), expand=True)
    return picture.crop(picture.getbbox())


def mine(body: Colour, glint: Colour, random: Random) -> Image.Image:
    picture = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(picture)
    middle = SIDE / 2
    radius = middle * random.uniform(0.6, 0.88)
    spikes = random.choice([0, 6, 8, 8, 8, 12, 16])
    thickness = random.randint(5, 14)
    for spike in range(spikes):
        angle = spike * math.tau / spikes
        length = middle * random.uniform(0.85, 1)
        tip = (middle + length * math.cos(angle), middle + length * math.sin(angle))
        pen.line([(middle, middle), tip], body, thickness)
    pen.circle((middle, middle), radius, body)
    # With neither spikes nor a glint it would be a player's dot.
    for _ in range(random.choice([0 if spikes else 1, 1, 1, 1, 3])):
        spot = (middle + random.uniform(-16, 8), middle + random.uniform(-16, 8))
        pen.circle(spot, random.uniform(5, 15), glint)
    return picture


def patch(colour: Colour, outline: Colour, random: Random) -> Image.Image:
    """A square, as a player or a solver paints a cell with."""
    picture = Image.new("RGBA", (SIDE, SIDE))
    corners = (0, 0, SIDE, SIDE)
    ImageDraw.Draw(picture).rounded_rectangle(corners, random.choice([0, 0, 12]), colour, outline, random.randint(3, 9))
    return picture


def dot(colour: Colour, random: Random) -> Image.Image:
    """A disc. Some have a halo, as the mark of a touch on a phone does."""
    picture = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(picture)
    middle = SIDE / 2
    has_halo = random.random() < 0.3
    if has_halo:
        pen.circle((middle, middle), middle, (*colour, random.randint(50, 150)))
    pen.circle((middle, middle), middle * (random.uniform(0.5, 0.85) if has_halo else 1), colour)
    return picture


def label(characters: list[Image.Image]) -> Image.Image:
    """Small characters in a line, in the middle of a square."""
    advance = SIDE // len(characters)
    picture = Image.new("RGBA", (SIDE, SIDE))
    for number, item in enumerate(characters):
        picture.paste(item.resize((advance * 4 // 5, SIDE // 2), Image.Resampling.BOX), (number * advance, SIDE // 4))
    return picture


def pointer(colour: Colour, random: Random) -> Image.Image:
    picture = Image.new("RGBA", (SIDE, SIDE))
    white, black = (255, 255, 255), (0, 0, 0)
    fill, outline = random.choice([(white, black), (white, black), (black, white), (colour, black)])
    corners = [(x * SIDE, y * SIDE) for x, y in random.choice([ARROW, ARROW, ARROW, WEDGE, HAND])]
    ImageDraw.Draw(picture).polygon(corners, fill, outline, random.randint(3, 7))
    return picture
