//! Fitting a title in its band without knowing the font. Lengths are in millimetres.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::svg::{Extent, Svg};

const LARGEST_SIZE: f64 = 11.0;
/// A title takes another line only if it would be smaller than this.
const LEGIBLE_SIZE: f64 = 6.0;
const MOST_LINES: usize = 4;
const LEADING: f64 = 1.2;
/// A longer title is cut short, as it could not be read. The document's `<title>` keeps all of it.
const MOST_CHARACTERS: usize = 1000;
/// No common font's line is longer than our estimate by more than this factor.
const ESTIMATE_ERROR: f64 = 1.4;

/// Centres `title` in a band of size `room`, whose top is at `top` and whose middle is at `middle`.
pub(super) fn write(svg: &mut Svg, title: &str, middle: f64, top: f64, room: Extent) {
    let blank = |c: char| if c.is_control() { ' ' } else { c };
    let mut shown: String = title.chars().take(MOST_CHARACTERS).map(blank).collect();
    if title.chars().nth(MOST_CHARACTERS).is_some() {
        shown.push('…');
    }
    let (lines, size) = fit(&shown, room);
    let first_top = top + (room.height - LEADING * size * lines.len() as f64) / 2.0;
    for (index, line) in (0..).zip(&lines) {
        let mut attributes = format!(r#"font-size="{size:.3}" font-weight="bold""#);
        let length = size * ems(line);
        // Where the estimate may be too short, the viewer is told to hold the line to it.
        if ESTIMATE_ERROR * length > room.width || !line.chars().all(has_known_width) {
            attributes += &format!(r#" textLength="{length:.2}" lengthAdjust="spacingAndGlyphs""#);
        }
        if !line.is_ascii() {
            // A line that reads from right to left has its last mark on the left.
            attributes += r#" style="unicode-bidi:plaintext""#;
        }
        let baseline = first_top + size * (LEADING * f64::from(index) + 0.9);
        svg.text(middle, baseline, &attributes, line);
    }
}

/// Breaks `title` into lines that fit `room`, and gives them with the size of their font.
fn fit(title: &str, room: Extent) -> (Vec<String>, f64) {
    let size_of = |lines: &[String]| {
        let longest = lines.iter().map(|line| ems(line)).fold(1.0, f64::max);
        let by_height = room.height / (LEADING * lines.len() as f64);
        LARGEST_SIZE.min(by_height).min(room.width / longest)
    };
    let mut best = vec![title.to_owned()];
    for count in 2..=MOST_LINES {
        if size_of(&best) >= LEGIBLE_SIZE {
            break;
        }
        // Lines that end on a whole word fall a little short.
        let columns = title.width() / count + 8;
        let lines: Vec<String> =
            textwrap::wrap(title, columns).into_iter().map(String::from).collect();
        if size_of(&lines) > size_of(&best) {
            best = lines;
        }
    }
    let size = size_of(&best);
    (best, size)
}

/// About how long `line` is in a bold font without serifs, as a multiple of the font's size.
fn ems(line: &str) -> f64 {
    let em = |c: char| match c {
        ' ' | '!' | '\'' | ',' | '.' | ':' | ';' | 'I' | 'i' | 'j' | 'l' => 0.32,
        '(' | ')' | '-' | 'f' | 'r' | 't' => 0.4,
        '%' | '@' | 'M' | 'W' | 'm' | 'w' => 0.92,
        _ if c.width() == Some(0) => 0.0,
        _ if c.width() == Some(2) => 1.05,
        _ if c.is_uppercase() => 0.74,
        _ => 0.62,
    };
    line.chars().map(em).sum()
}

/// Whether [`ems`] can be trusted with `c`. Some letters and signs are many times the usual width.
fn has_known_width(c: char) -> bool {
    c.is_ascii() || c.width() == Some(2)
}
