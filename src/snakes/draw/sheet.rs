//! Fitting a title, a board and a caption on one sheet. Lengths are in millimetres.

use super::title;
use crate::svg::{Extent, Svg};
use crate::text::keyword;

const MARGIN: f64 = 12.0;
const TITLE_BAND: f64 = 18.0;
/// The part of the title's band that stays clear, above the board.
const TITLE_GAP: f64 = 2.0;
const CAPTION_SIZE: f64 = 3.8;
const CAPTION_LEADING: f64 = 5.4;
/// A generous width of a letter, as a share of the font's size.
const LETTER_WIDTH: f64 = 0.56;

/// The sheet that a drawing fills. It is turned on its side if the board is then larger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

keyword!(Paper, "a paper size");

/// A page, laid out for one board.
pub(super) struct Sheet {
    page: Extent,
    /// Millimetres to a unit of the board.
    scale: f64,
    /// The board's size in millimetres.
    board: Extent,
    caption_lines: Vec<String>,
}

impl Sheet {
    /// The sheet, upright or sideways, that shows the board larger. `board` is its size in its own
    /// units.
    pub(super) fn best_for(paper: Paper, board: Extent, caption: &[String]) -> Self {
        let (short, long) = match paper {
            Paper::A4 => (210.0, 297.0),
            Paper::Letter => (215.9, 279.4),
        };
        let upright = Self::new(Extent { width: short, height: long }, board, caption);
        let sideways = Self::new(Extent { width: long, height: short }, board, caption);
        if sideways.scale > 1.1 * upright.scale { sideways } else { upright }
    }

    fn new(page: Extent, board: Extent, caption: &[String]) -> Self {
        let width = page.width - 2.0 * MARGIN;
        let letters = (width / (LETTER_WIDTH * CAPTION_SIZE)) as usize;
        let lines = caption.iter().flat_map(|paragraph| textwrap::wrap(paragraph, letters));
        let caption_lines: Vec<String> = lines.map(String::from).collect();
        let height = page.height - 2.0 * MARGIN - text_height(caption_lines.len());
        let scale = (width / board.width).min(height / board.height);
        let board = Extent { width: scale * board.width, height: scale * board.height };
        Self { page, scale, board, caption_lines }
    }

    /// The document with its title and caption, ready for the board in the board's own units.
    pub(super) fn begin(&self, title: &str, board_style: &str) -> Svg {
        let Extent { width, height } = self.page;
        // The sheet has its own margins, and a browser would add more.
        let style = format!("@page{{size:{width}mm {height}mm;margin:0}}{board_style}");
        let mut svg = Svg::new(title, self.page, "mm", &style);

        let top = (height - text_height(self.caption_lines.len()) - self.board.height) / 2.0;
        let band = Extent { width: width - 2.0 * MARGIN, height: TITLE_BAND - TITLE_GAP };
        title::write(&mut svg, title, width / 2.0, top, band);

        let board_top = top + TITLE_BAND;
        for (number, line) in (1..).zip(&self.caption_lines) {
            let baseline =
                board_top + self.board.height + CAPTION_LEADING * (f64::from(number) + 0.5);
            svg.text(width / 2.0, baseline, &format!(r#"font-size="{CAPTION_SIZE}""#), line);
        }
        let left = (width - self.board.width) / 2.0;
        svg.begin_group(format_args!(
            "translate({left:.2} {board_top:.2}) scale({:.6})",
            self.scale
        ));
        svg
    }
}

/// The height of the title and the caption together.
fn text_height(caption_lines: usize) -> f64 {
    TITLE_BAND + CAPTION_LEADING * (caption_lines as f64 + 0.5)
}
