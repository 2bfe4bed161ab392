//! Fitting a title, a board and a caption on one sheet. Lengths are in millimetres.

use crate::svg::Svg;
use crate::text::keyword;

const MARGIN: f64 = 12.0;
const TITLE_BAND: f64 = 18.0;
const CAPTION_SIZE: f64 = 3.8;
const CAPTION_LEADING: f64 = 5.4;
/// A generous width of a letter, as a share of the font's size.
const LETTER: f64 = 0.56;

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

/// The document for `board`, which is `size` units large.
pub(super) fn compose(
    paper: Paper,
    title: &str,
    (board, size): (Svg, (f64, f64)),
    caption: &[String],
    style: &str,
) -> String {
    let (short, long) = match paper {
        Paper::A4 => (210.0, 297.0),
        Paper::Letter => (215.9, 279.4),
    };
    let fit = |(width, height): (f64, f64)| {
        let letters = ((width - 2.0 * MARGIN) / (LETTER * CAPTION_SIZE)) as usize;
        let lines: Vec<String> =
            caption.iter().flat_map(|paragraph| wrapped(paragraph, letters)).collect();
        let text_height = TITLE_BAND + CAPTION_LEADING * (lines.len() as f64 + 0.5);
        let scale =
            ((width - 2.0 * MARGIN) / size.0).min((height - 2.0 * MARGIN - text_height) / size.1);
        (scale, (width, height), lines, text_height)
    };
    let (upright, sideways) = (fit((short, long)), fit((long, short)));
    let (scale, (width, height), lines, text_height) =
        if sideways.0 > 1.1 * upright.0 { sideways } else { upright };

    let (mut page, top) = (Svg::default(), (height - text_height - scale * size.1) / 2.0);
    let title_size = ((width - 2.0 * MARGIN)
        / (1.15
            * LETTER
            * title.chars().map(|c| if c < '\u{2E80}' { 1.0 } else { 1.7 }).sum::<f64>()))
    .min(11.0);
    page.text(
        width / 2.0,
        top + 11.0,
        &format!(r#"font-size="{title_size:.2}" font-weight="bold""#),
        title,
    );
    page.group(
        format_args!(
            "translate({:.2} {:.2}) scale({scale:.6})",
            (width - scale * size.0) / 2.0,
            top + TITLE_BAND
        ),
        board,
    );
    for (index, line) in (1..).zip(&lines) {
        let baseline =
            top + TITLE_BAND + scale * size.1 + CAPTION_LEADING * (f64::from(index) + 0.5);
        page.text(width / 2.0, baseline, &format!(r#"font-size="{CAPTION_SIZE}""#), line);
    }
    page.finish(title, &format!(r#"width="{width}mm" height="{height}mm""#), (width, height), style)
}

fn wrapped(paragraph: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < letters => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}
