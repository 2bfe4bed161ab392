//! A board to print and play on.
//!
//! It is painted in layers, with the numbers last and each on a patch of its own, so that nothing
//! can hide one.

mod overlay;
mod pieces;
mod sheet;

use self::pieces::At;
pub use self::sheet::Paper;
use crate::budget::Budget;
use crate::limits;
use crate::message::Result;
use crate::snakes::model::{Game, Point, Winding, check_columns, check_limit};
use crate::svg::{self, Svg};

const STYLE: &str = "text{text-anchor:middle}.square{stroke:#6b6358;stroke-width:1.2}.frame{fill:none;stroke:#2b2620;stroke-width:4}\
.number{font-size:23px;font-weight:bold}.patch{fill:#fff;fill-opacity:.92}.mark{font-size:19px;font-weight:bold;fill:#fff}.sign{fill:#2b2620}\
.ladder path,.route{fill:none;stroke-linecap:round;stroke-linejoin:round}.edge{stroke:#4a2f12;stroke-width:7.5}.wood{stroke:#ecc079;stroke-width:4}\
.snake{stroke:#1c1c1c;stroke-width:2;stroke-linejoin:round}.spots{fill:none;stroke:#fff3c4;stroke-width:6;stroke-linecap:round;stroke-dasharray:.1 17}\
.route{stroke:#111;stroke-width:7;stroke-dasharray:.1 12}.halo{stroke:#fff;stroke-width:12}.die{fill:#111;stroke:#fff;stroke-width:2}\
.roll{font-size:20px;font-weight:bold;fill:#fff}.heat{font-size:17px}";
/// Snakes and ladders end a little below and to the right of a square's centre, clear of its number.
const ANCHOR: Point = Point { x: 0.04, y: 0.08 };
/// The room under the board for a start that is off it, in squares.
const PORCH: f64 = 0.55;

/// How to draw a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrawOptions {
    /// Whether to draw a route with the fewest rolls.
    pub route: bool,
    /// Whether to shade each square by how often a game visits it.
    pub heat: bool,
    /// The sheet.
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
        let (board, start) = (self.board(), self.rules().start);
        check_limit(board.squares(), limits::STUDIED_SQUARES, "draw")?;
        let winding = Winding::new(
            board.squares(),
            options.columns.map(check_columns).transpose()?.or(board.columns()),
        );
        let centre = |square| {
            if square == 0 {
                winding.centre(1) + Point { x: 0.0, y: 0.5 + PORCH / 2.0 }
            } else {
                winding.centre(square)
            }
        };
        let anchor = |square| centre(square) + ANCHOR;
        let heat = options.heat.then(|| overlay::heat(self, &mut budget.meter())).transpose()?;
        let hottest = heat
            .iter()
            .flat_map(|heat| &heat[1..])
            .copied()
            .filter(|heat| heat.is_finite())
            .fold(f64::MIN_POSITIVE, f64::max);

        let (mut svg, mut caption) = (
            Svg::default(),
            vec![format!(
                "{} Ladders lead up; a snake's head leads down to its tail.",
                self.rules()
            )],
        );
        svg.add(format_args!("{}", pieces::HEAD));
        for square in 1..=board.squares() {
            let plain = ["#fffaf0", "#f3e2bd"][square as usize % 2];
            let fill = heat
                .as_ref()
                .map_or(plain.into(), |heat| svg::heat(0.8 * heat[square as usize] / hottest).0);
            svg.add(format_args!(
                r#"<path class="square" d="M{}m-50-50h100v100h-100z" fill="{fill}"/>"#,
                At(centre(square))
            ));
        }
        if board.squares().is_multiple_of(winding.columns) {
            svg.add(format_args!(
                r#"<path class="frame" d="M0 0H{}V{}H0z"/>"#,
                100 * winding.columns,
                100 * winding.rows
            ));
        }
        board
            .jumps()
            .filter(|jump| jump.is_ladder())
            .for_each(|jump| pieces::ladder(&mut svg, anchor(jump.from), anchor(jump.to)));
        let snakes = board.jumps().filter(|jump| !jump.is_ladder()).enumerate();
        snakes.for_each(|(variety, jump)| {
            pieces::snake(&mut svg, anchor(jump.from), anchor(jump.to), variety)
        });
        if options.route {
            caption.push(overlay::route(&mut svg, self, anchor));
        }
        for square in 1..=board.squares() {
            let visits = heat
                .as_ref()
                .map(|heat| heat[square as usize])
                .filter(|_| square != board.squares());
            draw_labels(&mut svg, centre(square), square, visits);
        }
        caption.extend(heat.map(|_| "Darker squares are visited more; the small figure is the visits in an average game.".into()));
        draw_sign(
            &mut svg,
            centre(start) + Point { x: 0.0, y: if start == 0 { 0.0 } else { 0.35 } },
            "START",
        );
        draw_sign(
            &mut svg,
            centre(board.squares())
                + Point { x: 0.0, y: if start == board.squares() { 0.05 } else { 0.35 } },
            "FINISH",
        );

        let size = (
            100.0 * f64::from(winding.columns),
            100.0 * (f64::from(winding.rows) + if start == 0 { PORCH } else { 0.0 }),
        );
        let title = options.title.as_deref().or(board.title()).unwrap_or("Snakes and Ladders");
        Ok(if options.board_only {
            svg.finish(
                title,
                &format!(r#"width="{:.0}" height="{:.0}""#, size.0, size.1),
                size,
                STYLE,
            )
        } else {
            sheet::compose(options.paper, title, (svg, size), &caption, STYLE)
        })
    }
}

fn draw_labels(svg: &mut Svg, centre: Point, square: u32, visits: Option<f64>) {
    let mut label = |corner: Point, (width, height): (f64, f64), class: &str, text: &str| {
        let (x, y) = (100.0 * corner.x, 100.0 * corner.y);
        svg.add(format_args!(r#"<rect class="patch" x="{x:.0}" y="{y:.0}" width="{width}" height="{height}" rx="7"/>"#));
        svg.text(x + width / 2.0, y + 0.82 * height, &format!(r#"class="{class}""#), text);
    };
    let number = square.to_string();
    label(
        centre - Point { x: 0.47, y: 0.47 },
        (9.0 + 13.0 * number.len() as f64, 25.0),
        "number",
        &number,
    );
    let text = match visits {
        None => return,
        Some(f64::INFINITY) => "trap".into(),
        Some(few @ ..9.995) => format!("{few:.2}"),
        Some(many @ ..9999.5) => format!("{many:.0}"),
        Some(countless) => format!("{countless:.0e}"),
    };
    label(centre + Point { x: 0.03, y: 0.28 }, (44.0, 19.0), "heat", &text);
}

fn draw_sign(svg: &mut Svg, centre: Point, word: &str) {
    svg.add(format_args!(
        r#"<g transform="translate({})"><rect class="sign" x="-43" y="-12.5" width="86" height="25" rx="12"/><text class="mark" y="7">{word}</text></g>"#,
        At(centre)
    ));
}
