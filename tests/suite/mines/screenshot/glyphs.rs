//! Digits, flags and counters as shapes in a unit square. They share nothing with those that the
//! network was trained on.

pub(crate) type Point = (f32, f32);

/// Strokes split by `|`, of points from 0 to 8 across and 0 to 12 down: 0 to 9, `/` and `?`.
const DIGITS: [&str; 12] = [
    "3,0 1,1 0,4 0,8 1,11 3,12 5,12 7,11 8,8 8,4 7,1 5,0 3,0",
    "1,3 4,0 4,12|1,12 7,12",
    "0,3 1,1 3,0 5,0 7,1 8,3 7,6 0,12 8,12",
    "0,2 2,0 6,0 8,2 8,4 6,6 3,6|6,6 8,8 8,10 6,12 2,12 0,10",
    "6,12 6,0 0,8 8,8",
    "7,0 1,0 0,5 5,5 7,6 8,8 8,10 6,12 2,12 0,11",
    "7,0 4,0 1,2 0,6 0,10 2,12 6,12 8,10 8,7 6,5 2,5 0,7",
    "0,0 8,0 3,12",
    "2,6 0,4 0,2 2,0 6,0 8,2 8,4 6,6 2,6 0,8 0,10 2,12 6,12 8,10 8,8 6,6",
    "1,12 4,12 7,10 8,6 8,2 6,0 2,0 0,2 0,5 2,7 6,7 8,5",
    "6,0 2,12",
    "1,2 2,0 6,0 7,2 7,4 4,6 4,8|4,11.5 4,12",
];

/// The bars of a seven-segment digit: the digits that light each, and its two ends.
const BARS: [(&str, Point, Point); 7] = [
    ("02356789", (0.3, 0.08), (0.7, 0.08)),
    ("01234789", (0.84, 0.16), (0.84, 0.42)),
    ("013456789", (0.84, 0.58), (0.84, 0.84)),
    ("0235689", (0.3, 0.92), (0.7, 0.92)),
    ("0268", (0.16, 0.58), (0.16, 0.84)),
    ("045689", (0.16, 0.16), (0.16, 0.42)),
    ("2345689-", (0.3, 0.5), (0.7, 0.5)),
];

pub(crate) struct Font {
    strokes: Vec<Vec<(Point, Point)>>,
    half_width: f32,
}

impl Font {
    /// `height` and `weight` are shares of a cell.
    pub(crate) fn new(height: f32, weight: f32) -> Self {
        let point = |text: &str| {
            let (x, y) = text.split_once(',').unwrap();
            let at =
                |text: &str, middle| 0.5 + (text.parse::<f32>().unwrap() - middle) * height / 12.0;
            (at(x, 4.0), at(y, 6.0))
        };
        let segments = |stroke: &str| {
            let points: Vec<Point> = stroke.split(' ').map(point).collect();
            points.windows(2).map(|pair| (pair[0], pair[1])).collect::<Vec<_>>()
        };
        let strokes = DIGITS.map(|digit| digit.split('|').flat_map(segments).collect()).into();
        Self { strokes, half_width: weight / 2.0 }
    }

    pub(crate) fn covers(&self, character: u8, point: Point) -> bool {
        let index = b"0123456789/?".iter().position(|&known| known == character);
        let mut strokes = index.into_iter().flat_map(|index| &self.strokes[index]);
        strokes.any(|&(from, to)| distance(point, from, to) < self.half_width)
    }
}

pub(crate) fn is_cloth((x, y): Point) -> bool {
    x < 0.56 && (y - 0.36).abs() < (x - 0.22) * 0.55
}

pub(crate) fn is_pole((x, y): Point) -> bool {
    ((0.5..0.57).contains(&x) && (0.2..0.75).contains(&y))
        || ((0.28..0.75).contains(&x) && (0.7..0.8).contains(&y))
}

/// Whether a point is on an arrow whose tip is at the origin, and if so whether on its outline.
pub(crate) fn pointer_at((x, y): Point) -> Option<bool> {
    let head = x.min((y - x) * 0.7).min(0.95 - y - 0.35 * x);
    let tail = (0.11 - (x - 0.45 * y + 0.05).abs()).min(1.15 - y).min(y - 0.5);
    Some(head.max(tail)).filter(|&depth| depth > 0.0).map(|depth| depth < 0.06)
}

/// Whether a point of a counter's digit is on a bar, and if so whether that is lit.
pub(crate) fn bar_at(digit: char, (x, y): Point) -> Option<bool> {
    let stretched = |(x, y): Point| (x, y * 1.75);
    let is_on =
        |bar: &&(_, _, _)| distance(stretched((x, y)), stretched(bar.1), stretched(bar.2)) < 0.09;
    BARS.iter().find(is_on).map(|bar| bar.0.contains(digit))
}

fn distance((x, y): Point, from: Point, to: Point) -> f32 {
    let across = to.0 - from.0;
    let down = to.1 - from.1;
    let along = ((x - from.0) * across + (y - from.1) * down) / (across * across + down * down);
    let along = along.clamp(0.0, 1.0);
    (x - from.0 - along * across).hypot(y - from.1 - along * down)
}
