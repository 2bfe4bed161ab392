//! Positions, layouts and odds as pictures.

use crate::limits;
use crate::message::english::{grouped, percent};
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::model::{Cell, Layout, Position, Side, Tile};
use crate::mines::solve::Odds;
use crate::svg::{self, Extent, Svg};

const SIDE: usize = 30;
const MARGIN: usize = 34;
const KEY_WIDTH: usize = 470;
const CHARACTER_WIDTH: usize = 6;
const COVERED: &str = "#c4cad2";
const STYLE: &str = "\
    text{font-size:12px;text-anchor:middle}\
    .axis{font-size:11px;fill:#555}\
    .key{text-anchor:start}\
    .clue{font-size:16px;font-weight:bold;fill:#444}\
    rect{stroke:#fff}\
    .open{fill:#fff;stroke:#e2e2e2}";

impl Odds {
    /// A heat map in SVG. Cells darken as their chance of a mine rises and show it as a number,
    /// and certain ones have a mark, so nothing is told by colour alone.
    ///
    /// Fails for a position of over 250,000 cells.
    pub fn to_svg(&self) -> Result<String> {
        let key_top = MARGIN + SIDE * self.position().height() + 18;
        let condition = self.condition();
        let key = match &condition {
            Some(text) => (KEY_WIDTH.max(CHARACTER_WIDTH * text.len()), 2 * SIDE + 50),
            None => (KEY_WIDTH, 2 * SIDE + 26),
        };
        let title = "Each cell's chance of a mine";
        let mut svg = draw_grid(self.position(), title, key, |cell| self.chance(cell))?;
        draw_key(&mut svg, key_top);
        if let Some(text) = condition {
            svg.text(MARGIN, key_top + 2 * SIDE + 30, r#"class="key""#, text);
        }
        Ok(svg.finish())
    }
}

impl Position {
    /// What the player sees, in SVG. Fails as [`Odds::to_svg`] does.
    pub fn to_svg(&self) -> Result<String> {
        let known = |cell| match self.tile(cell)? {
            Tile::Mine => Some(1.0),
            Tile::Safe => Some(0.0),
            _ => None,
        };
        Ok(draw_grid(self, "A Minesweeper grid", (0, 0), known)?.finish())
    }
}

impl Layout {
    /// The mines and the clues, in SVG. Fails as [`Odds::to_svg`] does.
    pub fn to_svg(&self) -> Result<String> {
        let mut position = self.showing(|_| true);
        self.mines().try_for_each(|mine| position.set(mine, Tile::Mine))?;
        position.to_svg()
    }
}

/// Draws the cells and their numbering, with room below for a key of this width and height.
fn draw_grid(
    position: &Position,
    title: &str,
    (key_width, key_height): (usize, usize),
    chance: impl Fn(Cell) -> Option<f64>,
) -> Result<Svg> {
    let width = position.width();
    let height = position.height();
    if width * height > limits::HEAT_MAP_CELLS {
        let problem =
            format!("a picture is limited to {} cells", grouped(limits::HEAT_MAP_CELLS as u64));
        return Err(Error::new(Code::TooLarge, problem, phrase!["leave out ", Setting::HeatMap]));
    }
    let size = Extent {
        width: (MARGIN + (SIDE * width).max(key_width) + 16) as f64,
        height: (MARGIN + SIDE * height + key_height + 16) as f64,
    };
    let mut svg = Svg::new(title, size, "", STYLE);
    for column in 0..width {
        svg.text(MARGIN + SIDE * column + SIDE / 2, MARGIN - 9, r#"class="axis""#, column + 1);
    }
    for row in 0..height {
        let top = MARGIN + SIDE * row;
        svg.text(MARGIN - 14, top + 19, r#"class="axis""#, row + 1);
        for column in 0..width {
            let cell = Cell::new(row, column);
            let tile = position.tile(cell).unwrap_or(Tile::Covered);
            draw_cell(&mut svg, (MARGIN + SIDE * column, top), tile, chance(cell));
        }
    }
    draw_cuts(&mut svg, position);
    Ok(svg)
}

/// A dashed line on each side past which the board goes on.
fn draw_cuts(svg: &mut Svg, position: &Position) {
    let width = SIDE * position.width();
    let height = SIDE * position.height();
    for side in position.cut().to_vec() {
        let line = match side {
            Side::Top => format!("h{width}"),
            Side::Bottom => format!("m0 {height}h{width}"),
            Side::Left => format!("v{height}"),
            Side::Right => format!("m{width} 0v{height}"),
        };
        svg.add(format_args!(
            r##"<path d="M{MARGIN} {MARGIN}{line}" stroke="#444" stroke-width="2" stroke-dasharray="5"/>"##
        ));
    }
}

fn draw_cell(svg: &mut Svg, (x, y): (usize, usize), tile: Tile, chance: Option<f64>) {
    let middle = x + SIDE / 2;
    let square = format!(r#"x="{x}" y="{y}" width="{SIDE}" height="{SIDE}""#);
    if let Tile::Clue(mines) = tile {
        svg.add(format_args!(r#"<rect {square} class="open"/>"#));
        if mines > 0 {
            svg.text(middle, y + 21, r#"class="clue""#, mines);
        }
        return;
    }
    let (fill, ink) = chance.map_or_else(|| (COVERED.into(), "#b3261e"), svg::heat);
    svg.add(format_args!(r#"<rect {square} fill="{fill}"/>"#));
    if tile == Tile::Flag {
        svg.add(format_args!(r#"<path d="M{x} {y}m1 1h10l-10 10z" fill="{ink}"/>"#));
    }
    let Some(chance) = chance else { return };
    if chance == 0.0 {
        let tick = "m8 16l5 5l9-12";
        svg.add(format_args!(
            r#"<path d="M{x} {y}{tick}" fill="none" stroke="{ink}" stroke-width="2.5"/>"#
        ));
    } else if chance == 1.0 {
        let spikes = "m15 6v18m-9-9h18m-15.5-6.5l13 13m0-13l-13 13";
        svg.add(format_args!(r#"<path d="M{x} {y}{spikes}" stroke="{ink}" stroke-width="1.6"/>"#));
        svg.add(format_args!(
            r#"<circle cx="{middle}" cy="{}" r="6" fill="{ink}"/>"#,
            y + SIDE / 2
        ));
    } else {
        let figure = percent(chance, 0);
        svg.text(middle, y + 19, &format!(r#"fill="{ink}""#), figure.trim_end_matches('%'));
    }
}

fn draw_key(svg: &mut Svg, top: usize) {
    for (step, chance) in [0.1, 0.3, 0.5, 0.7, 0.9].into_iter().enumerate() {
        draw_cell(svg, (MARGIN + SIDE * step, top), Tile::Covered, Some(chance));
    }
    svg.text(MARGIN + 5 * SIDE + 8, top + 19, r#"class="key""#, "chance of a mine, in per cent");
    let marks = [
        (0, Tile::Covered, 0.0, "certainly safe"),
        (140, Tile::Covered, 1.0, "certainly a mine"),
        (295, Tile::Flag, 0.5, "flagged (corner mark)"),
    ];
    for (offset, tile, chance, meaning) in marks {
        draw_cell(svg, (MARGIN + offset, top + SIDE + 8), tile, Some(chance));
        svg.text(MARGIN + offset + SIDE + 8, top + SIDE + 27, r#"class="key""#, meaning);
    }
}
