//! Games cropped at random, as a stuck player posts them, and how the reader's answers compare with
//! the whole game's. `bench/` runs thousands of these.

use boardmath::Budget;
use boardmath::mines::{Cell, Effort, Position, ReadOptions, Screenshot, Side, Size, Tile};
use image::RgbaImage;
use image::codecs::jpeg::JpegEncoder;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::looks::Look;
use super::scene::{FRAME, HEADER, Scene, played_where};

const USUAL_SIZES: [(usize, usize, usize); 5] =
    [(9, 9, 10), (10, 8, 10), (16, 16, 40), (18, 14, 40), (30, 16, 99)];
/// A person can tell a frame from this much of it, in cells.
const PLAIN_FRAME: f32 = 0.3;

pub(crate) struct Crop {
    pub(crate) scene: Scene,
    game: Position,
    /// The first and last columns and rows of the picture, in cells from the board's corner.
    columns: (f32, f32),
    rows: (f32, f32),
    jpeg_quality: Option<u8>,
}

#[derive(Debug, Default)]
pub(crate) struct Verdict {
    pub(crate) is_read: bool,
    /// The cells of the game that were called certain, and that are open or that it does not prove.
    pub(crate) unproved: Vec<Cell>,
    pub(crate) has_wrong_total: bool,
    /// Whether the crop alone proves a safe cell, and whether the hint named one.
    pub(crate) has_safe_cell: bool,
    pub(crate) names_safe_cell: bool,
}

impl Crop {
    pub(crate) fn new(seed: u64) -> Self {
        let random = &mut Pcg64::seed_from_u64(seed);
        let game = game(random);
        let look = *Look::ALL.choose(random).unwrap();
        let mut scene = Scene::new(&game.rows(), look, random.random_range(16.0..34.0));
        let left = game.flags_left().unwrap();
        let total = game.total().unwrap() as i64;
        let seconds = random.random_range(0..120);
        match (look, random.random_range(0..4)) {
            (Look::Bevelled | Look::Dark, 1..) => scene.counter = Some(left),
            (_, 1) => scene.text = format!("{left}   {seconds:03}"),
            (_, 2) => scene.text = format!("{seconds}   {left}"),
            (_, 3) => scene.text = format!("{}/{total}", total - left),
            _ => {}
        }

        let clues = cells_showing(&game, |tile| matches!(tile, Tile::Clue(1..)));
        let centre = *clues.choose(random).unwrap();
        let (width, height) = match random.random_range(0..4) {
            0 => (game.width(), game.height()),
            1 => USUAL_SIZES.choose(random).map(|size| (size.0, size.1)).unwrap(),
            _ => (random.random_range(4..14), random.random_range(4..14)),
        };
        let is_flush = random.random_bool(0.3);
        let columns = span(centre.column, width, game.width(), FRAME, is_flush, random);
        let rows = span(centre.row, height, game.height(), HEADER, is_flush, random);

        let flags = cells_showing(&game, |tile| tile == Tile::Flag);
        let pointed = match random.random_range(0..6) {
            0 => flags.choose(random).copied(),
            1 => centre_or_near(centre, &game, random),
            _ => None,
        };
        scene.pointer = pointed.map(|cell| {
            let mut within = |line: usize| line as f32 + random.random_range(0.05..0.7);
            (within(cell.column), within(cell.row))
        });
        let jpeg_quality = random.random_bool(0.25).then(|| random.random_range(75..95));
        Self { scene, game, columns, rows, jpeg_quality }
    }

    pub(crate) fn draw(&self) -> RgbaImage {
        let (left, top) = self.pixel(self.columns.0, self.rows.0);
        let (right, bottom) = self.pixel(self.columns.1, self.rows.1);
        let image = self.scene.draw_part(left..right, top..bottom);
        let Some(quality) = self.jpeg_quality else { return image };
        let mut file = Vec::new();
        JpegEncoder::new_with_quality(&mut file, quality).encode_image(&image).unwrap();
        image::load_from_memory(&file).unwrap().into_rgba8()
    }

    pub(crate) fn judge(&self) -> Verdict {
        let budget = Budget::default();
        let has_safe_cell = self.proves_a_safe_cell();
        let image = self.draw();
        let [width, height] = [image.width(), image.height()].map(|side| side as usize);
        let Ok(read) = Screenshot::read(&image, width, height, &ReadOptions::default(), &budget)
        else {
            return Verdict { has_safe_cell, ..Verdict::default() };
        };
        let shot = read.value;
        let hint = shot.position.hint(Effort::Fast, &budget).ok().filter(|hint| !hint.guess);
        let named = hint.and_then(|hint| hint.cell);
        let mut claims = Vec::from_iter(named.map(|cell| (cell, 0.0)));
        if let Ok(odds) = shot.position.odds(&budget) {
            claims.extend(odds.safe().map(|cell| (cell, 0.0)));
            claims.extend(odds.mined().map(|cell| (cell, 1.0)));
        }
        let truth = self.game.odds(&budget).unwrap();
        let claims = claims.into_iter().map(|(cell, chance)| (self.in_game(cell, &shot), chance));
        let unproved = claims.filter(|&(cell, chance)| truth.chance(cell) != Some(chance));
        let total = shot.position.total();
        Verdict {
            is_read: true,
            unproved: unproved.map(|(cell, _)| cell).collect(),
            has_wrong_total: total.is_some() && total != self.game.total(),
            has_safe_cell,
            names_safe_cell: named.is_some(),
        }
    }

    fn pixel(&self, column: f32, row: f32) -> (u32, u32) {
        let (left, top) = self.scene.origin();
        let at = |start: f32, cells: f32| (start + cells * self.scene.pitch).round() as u32;
        (at(left, column), at(top, row))
    }

    /// The cell of the game under the middle of a cell of the reading.
    fn in_game(&self, cell: Cell, shot: &Screenshot) -> Cell {
        let [left, top, width, height] = shot.bounds.map(|pixels| pixels as f32);
        let x = left + width * (cell.column as f32 + 0.5) / shot.seen.width() as f32;
        let y = top + height * (cell.row as f32 + 0.5) / shot.seen.height() as f32;
        let line = |start: f32, pixels: f32| (start + pixels / self.scene.pitch) as usize;
        Cell::new(line(self.rows.0, y), line(self.columns.0, x))
    }

    /// Whether the cells that are wholly in view, and clear of the pointer, show that one of them is
    /// safe. The total counts if the whole window is there, with a red counter and no pointer.
    fn proves_a_safe_cell(&self) -> bool {
        let lines = |(first, last): (f32, f32), count: usize| {
            first.ceil() as usize..count.min(last as usize)
        };
        let columns = lines(self.columns, self.game.width());
        let rows = lines(self.rows, self.game.height());
        let in_game = |cell: Cell| Cell::new(cell.row + rows.start, cell.column + columns.start);
        let mut seen = Position::covered(columns.len(), rows.len()).unwrap();
        for cell in seen.cells().filter(|&cell| !self.scene.is_under_pointer(in_game(cell))) {
            seen.set(cell, self.game.tile(in_game(cell)).unwrap()).unwrap();
        }
        let margins = [
            (Side::Top, -self.rows.0),
            (Side::Bottom, self.rows.1 - self.game.height() as f32),
            (Side::Left, -self.columns.0),
            (Side::Right, self.columns.1 - self.game.width() as f32),
        ];
        let cut = margins.iter().filter(|margin| margin.1 < PLAIN_FRAME).map(|margin| margin.0);
        let seen = seen.with_cut(cut.collect());
        let shows_total = seen.cut().is_empty()
            && self.rows.0 <= -HEADER
            && self.scene.counter.is_some()
            && self.scene.pointer.is_none();
        let seen = seen.with_total(self.game.total().filter(|_| shows_total));
        let odds = seen.odds(&Budget::default()).unwrap();
        odds.safe().any(|cell| !self.scene.is_under_pointer(in_game(cell)))
    }
}

/// A game near its start or near its end. Half have a usual size and an odd total, or any size.
fn game(random: &mut Pcg64) -> Position {
    let &(mut width, mut height, mut mines) = USUAL_SIZES.choose(random).unwrap();
    match random.random_range(0..4) {
        0 => mines = mines + random.random_range(0..6) - 2,
        1 => {
            width = random.random_range(8..24);
            height = random.random_range(8..18);
            mines = width * height * random.random_range(12..23) / 100;
        }
        _ => {}
    }
    let size = Size::new(width, height, mines).unwrap();
    loop {
        let centre = Cell::new(random.random_range(0..height), random.random_range(0..width));
        let radius = random.random_range(2..7);
        let is_ending = random.random_bool(0.5);
        let flagged = *[0.0, 0.6, 1.0].choose(random).unwrap();
        let rows = played_where(size, random.random(), |cell, is_mine| {
            let distance = cell.row.abs_diff(centre.row).max(cell.column.abs_diff(centre.column));
            let share = if is_mine { flagged } else { 0.95 };
            (distance < radius) != is_ending && random.random_bool(share)
        });
        let game = Position::covered(width, height).unwrap().with_total(Some(mines as u64));
        let game =
            rows.concat().chars().zip(game.cells()).fold(game, |mut game, (symbol, cell)| {
                game.set(cell, Tile::from_symbol(symbol).unwrap()).unwrap();
                game
            });
        let unopened = cells_showing(&game, |tile| !matches!(tile, Tile::Clue(_))).len();
        if unopened > mines && !cells_showing(&game, |it| matches!(it, Tile::Clue(1..))).is_empty()
        {
            return game;
        }
    }
}

fn cells_showing(game: &Position, is_wanted: fn(Tile) -> bool) -> Vec<Cell> {
    game.cells().filter(|&cell| game.tile(cell).is_some_and(is_wanted)).collect()
}

fn centre_or_near(centre: Cell, game: &Position, random: &mut Pcg64) -> Option<Cell> {
    let mut near = |line: usize| (line + random.random_range(0..5)).checked_sub(2);
    Some(Cell::new(near(centre.row)?, near(centre.column)?)).filter(|&it| game.tile(it).is_some())
}

/// Up to `count` of a board's `length` lines, round `centre`. Unless it `is_flush`, each end takes in
/// part of the next cell, or some or all of the frame, which is `header` deep at the first end.
fn span(
    centre: usize,
    count: usize,
    length: usize,
    header: f32,
    is_flush: bool,
    random: &mut Pcg64,
) -> (f32, f32) {
    let count = count.min(length);
    let first = centre.saturating_sub(random.random_range(0..count)).min(length - count);
    let mut extra = |is_edge: bool, frame: f32| match is_edge {
        _ if is_flush => 0.0,
        true if random.random_bool(0.8) => frame,
        true => random.random_range(0.0..frame),
        false => random.random_range(0.0..1.0),
    };
    let before = extra(first == 0, header);
    (first as f32 - before, (first + count) as f32 + extra(first + count == length, FRAME))
}
