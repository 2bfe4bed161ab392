//! The text on the squares. Places are in squares; the picture has 100 units to one.

use super::pieces::Coordinates;
use crate::snakes::model::Point;
use crate::svg::{Extent, Svg};

/// The square's number, in its top left corner.
pub(super) fn number(svg: &mut Svg, centre: Point, square: u32) {
    let text = square.to_string();
    let size = Extent { width: 9.0 + 13.0 * text.len() as f64, height: 25.0 };
    on_patch(svg, centre - Point { x: 0.47, y: 0.47 }, size, r#"class="number""#, &text);
}

/// A small figure, below and to the right of `place`.
pub(super) fn figure(svg: &mut Svg, place: Point, text: &str) {
    let size = Extent { width: 44.0, height: 19.0 };
    on_patch(svg, place + Point { x: 0.03, y: 0.0 }, size, r#"class="heat""#, text);
}

pub(super) fn sign(svg: &mut Svg, centre: Point, word: &str) {
    svg.begin_group(format_args!("translate({})", Coordinates(centre)));
    svg.add(format_args!(
        r#"<rect class="sign" x="-43" y="-12.5" width="86" height="25" rx="12"/>"#
    ));
    svg.text(0, 7, r#"class="mark""#, word);
    svg.end_group();
}

/// The sign on a square that costs a turn.
pub(super) fn penalty(svg: &mut Svg, centre: Point) {
    svg.begin_group(format_args!("translate({})", Coordinates(centre)));
    svg.add(format_args!(
        r##"<rect fill="#a31515" x="-47" y="-11.5" width="94" height="23" rx="4"/>"##
    ));
    svg.text(0, 5, r##"font-size="13.5" font-weight="bold" fill="#fff""##, "Miss a turn");
    svg.end_group();
}

fn on_patch(svg: &mut Svg, corner: Point, size: Extent, attributes: &str, text: &str) {
    let Point { x, y } = corner * 100.0;
    let Extent { width, height } = size;
    svg.add(format_args!(
        r#"<rect class="patch" x="{x:.0}" y="{y:.0}" width="{width}" height="{height}" rx="7"/>"#
    ));
    svg.text(x + width / 2.0, y + 0.82 * height, attributes, text);
}
