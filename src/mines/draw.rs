//! Odds as a picture.

use std::fmt::Write;

use crate::message::english::{grouped, percent};
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::model::{Cell, Tile};
use crate::mines::solve::Odds;
use crate::svg::{self, Svg};

const SIDE: usize = 30;
const MARGIN: usize = 34;
const KEY_WIDTH: usize = 470;
/// Past this a picture is too large for a browser to open.
const MOST_CELLS: usize = 250_000;

impl Odds {
    /// A heat map in SVG. Cells darken as their chance of a mine rises and show it as a number,
    /// and certain ones have a mark, so nothing is told by colour alone.
    ///
    /// Fails for a position of over 250,000 cells.
    pub fn to_svg(&self) -> Result<String> {
        let (width, height) = (self.position().width(), self.position().height());
        if width * height > MOST_CELLS {
            let problem = format!("a heat map is limited to {} cells", grouped(MOST_CELLS as u64));
            return Err(Error::new(
                Code::TooLarge,
                problem,
                phrase!["leave out ", Setting::HeatMap],
            ));
        }
        let mut svg = Svg::default();
        for column in 0..width {
            svg.text(MARGIN + SIDE * column + SIDE / 2, MARGIN - 9, r#"class="axis""#, column + 1);
        }
        for row in 0..height {
            svg.text(MARGIN - 14, MARGIN + SIDE * row + 19, r#"class="axis""#, row + 1);
            for cell in (0..width).map(|column| Cell::new(row, column)) {
                let corner = (MARGIN + SIDE * cell.column, MARGIN + SIDE * row);
                draw_cell(
                    &mut svg,
                    corner,
                    self.position().tile(cell).unwrap_or(Tile::Covered),
                    self.chance(cell).unwrap_or(0.0),
                );
            }
        }
        let key_top = MARGIN + SIDE * height + 18;
        draw_key(&mut svg, key_top);
        let size = (MARGIN + (SIDE * width).max(KEY_WIDTH) + 16, key_top + 2 * SIDE + 24);
        let style = "text{font-size:12px;text-anchor:middle}.axis{font-size:11px;fill:#555}.key{text-anchor:start}\
                     .clue{font-size:16px;font-weight:bold;fill:#444}rect{stroke:#fff}.open{fill:#fff;stroke:#e2e2e2}";
        Ok(svg.finish(
            "Each cell's chance of a mine",
            &format!(r#"width="{}" height="{}""#, size.0, size.1),
            size,
            style,
        ))
    }
}

fn draw_cell(svg: &mut Svg, (x, y): (usize, usize), tile: Tile, chance: f64) {
    let square = format!(r#"<rect x="{x}" y="{y}" width="{SIDE}" height="{SIDE}""#);
    if let Tile::Clue(mines) = tile {
        svg.add(format_args!(r#"{square} class="open"/>"#));
        if mines > 0 {
            svg.text(x + SIDE / 2, y + 21, r#"class="clue""#, mines);
        }
        return;
    }
    let (fill, ink) = svg::heat(chance);
    let mut shapes = format!(r#"{square} fill="{fill}"/>"#);
    let _ = match chance {
        0.0 => write!(
            shapes,
            r#"<path d="M{x} {y}m8 16l5 5l9-12" fill="none" stroke="{ink}" stroke-width="2.5"/>"#
        ),
        1.0 => write!(
            shapes,
            r#"<path d="M{x} {y}m15 6v18m-9-9h18m-15.5-6.5l13 13m0-13l-13 13" stroke="{ink}" stroke-width="1.6"/><circle cx="{}" cy="{}" r="6" fill="{ink}"/>"#,
            x + 15,
            y + 15
        ),
        _ => Ok(()),
    };
    if tile == Tile::Flag {
        let _ = write!(shapes, r#"<path d="M{x} {y}m1 1h10l-10 10z" fill="{ink}"/>"#);
    }
    svg.add(format_args!("{shapes}"));
    if chance > 0.0 && chance < 1.0 {
        svg.text(
            x + SIDE / 2,
            y + 19,
            &format!(r#"fill="{ink}""#),
            percent(chance, 0).trim_end_matches('%'),
        );
    }
}

fn draw_key(svg: &mut Svg, top: usize) {
    for (step, chance) in [0.1, 0.3, 0.5, 0.7, 0.9].into_iter().enumerate() {
        draw_cell(svg, (MARGIN + SIDE * step, top), Tile::Covered, chance);
    }
    svg.text(MARGIN + 5 * SIDE + 8, top + 19, r#"class="key""#, "chance of a mine, in per cent");
    let marks = [
        (0, Tile::Covered, 0.0, "certainly safe"),
        (140, Tile::Covered, 1.0, "certainly a mine"),
        (295, Tile::Flag, 0.5, "flagged (corner mark)"),
    ];
    for (offset, tile, chance, meaning) in marks {
        draw_cell(svg, (MARGIN + offset, top + SIDE + 8), tile, chance);
        svg.text(MARGIN + offset + SIDE + 8, top + SIDE + 27, r#"class="key""#, meaning);
    }
}
