//! Pictures: a board to print and play on, and the chart of how long its games last.
//!
//! `board` paints the squares, and on them the `pieces`, the `overlay` of heat or a route, and the
//! `labels`. `sheet` fits that on paper under a `title`. Apart from those, `chart` chooses the bars
//! and words of a chart, and `plot` draws them with their axes.

mod board;
mod chart;
mod labels;
mod overlay;
mod pieces;
mod plot;
mod sheet;
mod title;

use self::board::Picture;
use self::overlay::Heat;
pub use self::sheet::Paper;
use self::sheet::Sheet;
use crate::budget::Budget;
use crate::limits;
use crate::message::Result;
use crate::snakes::model::{Game, Grid, check_columns, check_limit};
use crate::svg::Svg;

/// How to draw a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrawOptions {
    /// Whether to draw a route with the fewest rolls.
    pub route: bool,
    /// Whether to shade each square by how often a game visits it.
    pub heat: bool,
    /// The size of the paper.
    pub paper: Paper,
    /// Whether to leave out the sheet, title and caption, for use on a screen. A square is then
    /// 100 units wide, and they lie as in [`Board::rows`](super::Board::rows) from the top left.
    pub board_only: bool,
    /// The squares in a row, in place of the board's own.
    pub columns: Option<u32>,
    /// The title, in place of the board's own.
    pub title: Option<String>,
}

impl Game {
    /// The board as one printable page of SVG, with the rules under it. It may have up to 2,500 squares.
    ///
    /// ```
    /// use boardmath::Budget;
    /// use boardmath::snakes::{DrawOptions, Game};
    ///
    /// let svg = "classic".parse::<Game>()?.to_svg(&DrawOptions::default(), &Budget::default())?;
    /// assert!(svg.starts_with("<svg") && svg.contains("FINISH"));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn to_svg(&self, options: &DrawOptions, budget: &Budget) -> Result<String> {
        let board = self.board();
        check_limit(board.squares(), limits::STUDIED_SQUARES, "draw")?;
        let columns = match options.columns {
            Some(columns) => Some(check_columns(columns)?),
            None => board.columns(),
        };
        let meter = &mut budget.meter();
        let picture = Picture {
            game: self,
            grid: Grid::new(board.squares(), columns),
            heat: if options.heat { Some(Heat::new(self, meter)?) } else { None },
            solution: if options.route { Some(self.solve_within(budget)?) } else { None },
        };
        let title = options.title.as_deref().or(board.title()).unwrap_or("Snakes and Ladders");
        let mut svg = if options.board_only {
            Svg::new(title, picture.size(), "", board::STYLE)
        } else {
            Sheet::best_for(options.paper, picture.size(), &picture.caption())
                .begin(title, board::STYLE)
        };
        picture.paint(&mut svg, meter)?;
        Ok(svg.finish())
    }
}
