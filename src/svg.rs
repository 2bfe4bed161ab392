//! What both games' pictures share: the document, escaped text, and one scale of heat.

use std::fmt::{self, Display, Write};

use quick_xml::escape::partial_escape;

use crate::budget::Meter;
use crate::message::Result;

/// A picture that is opened on its own prints at the size of the page, whatever the paper.
const PRINT_STYLE: &str = "@media print{svg:root{width:100%;height:100%}}";

#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub(crate) width: f64,
    pub(crate) height: f64,
}

/// An SVG document that is being written.
pub(crate) struct Svg {
    markup: String,
    open_groups: usize,
    /// The bytes of `markup` that [`Svg::charge`] has already charged for.
    charged_bytes: usize,
}

impl Svg {
    /// A white document of `size`, in which one step of a coordinate is one `unit` on paper.
    pub(crate) fn new(title: &str, size: Extent, unit: &str, style: &str) -> Self {
        Self::with_root("", title, size, unit, style)
    }

    /// A white document with no styles of its own, which a page that holds it can style by `class`.
    pub(crate) fn inline(title: &str, size: Extent, class: &str) -> Self {
        Self::with_root(&format!(r#" class="{class}""#), title, size, "", "")
    }

    fn with_root(attributes: &str, title: &str, size: Extent, unit: &str, style: &str) -> Self {
        let Extent { width, height } = size;
        let mut svg = Self { markup: String::new(), open_groups: 0, charged_bytes: 0 };
        svg.add(format_args!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}{unit}\" height=\"{height}{unit}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\"{attributes}>"
        ));
        svg.add(format_args!("<title>{}</title>", escaped(title)));
        svg.add(format_args!("<style>{style}{PRINT_STYLE}</style>"));
        svg.add(format_args!(
            r##"<path class="paper" d="M0 0H{width}V{height}H0z" fill="#fff"/>"##
        ));
        svg
    }

    /// Adds markup, which must hold none of a user's text.
    pub(crate) fn add(&mut self, markup: fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.markup, "{markup}");
    }

    pub(crate) fn text(
        &mut self,
        x: impl Display,
        y: impl Display,
        attributes: &str,
        text: impl Display,
    ) {
        let text = escaped(&text.to_string());
        self.add(format_args!(r#"<text x="{x:.1}" y="{y:.1}" {attributes}>{text}</text>"#));
    }

    /// Adds a shape that shows `title` when it is pointed at.
    pub(crate) fn titled_shape(&mut self, shape: &str, attributes: fmt::Arguments, title: &str) {
        self.add(format_args!("<{shape} {attributes}><title>{}</title></{shape}>", escaped(title)));
    }

    /// Moves and scales what follows by `transform`, up to the end of the group or the document.
    pub(crate) fn begin_group(&mut self, transform: fmt::Arguments) {
        self.open_groups += 1;
        self.add(format_args!(r#"<g transform="{transform}">"#));
    }

    pub(crate) fn end_group(&mut self) {
        self.open_groups -= 1;
        self.markup += "</g>\n";
    }

    /// Charges `meter` with the memory of the markup, and the time to write what is new.
    pub(crate) fn charge(&mut self, meter: &mut Meter) -> Result<()> {
        let new_bytes = self.markup.len() - self.charged_bytes;
        self.charged_bytes = self.markup.len();
        meter.check_memory(self.markup.len() as u64)?;
        meter.spend(20 * new_bytes)
    }

    pub(crate) fn finish(mut self) -> String {
        while self.open_groups > 0 {
            self.end_group();
        }
        self.markup + "</svg>\n"
    }
}

/// Escapes `text` for XML. Characters that XML cannot hold become spaces.
fn escaped(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    partial_escape(text.replace(is_forbidden, " ")).into_owned()
}

/// The fill colour for a `level` from 0 to 1, and a text colour that is legible on it. The fill
/// runs from pale yellow to dark blue and darkens all the way, so it keeps its order in greyscale
/// and for colour-blind readers.
pub(crate) fn heat(level: f64) -> (String, &'static str) {
    const STOPS: [[f64; 3]; 4] =
        [[255.0, 246.0, 184.0], [150.0, 208.0, 190.0], [44.0, 116.0, 170.0], [16.0, 30.0, 84.0]];
    let along = level.clamp(0.0, 1.0) * 3.0;
    let stop = (along as usize).min(2);
    let share = along - stop as f64;
    let [red, green, blue] = [0, 1, 2].map(|part| {
        let paler = STOPS[stop][part];
        let darker = STOPS[stop + 1][part];
        (paler + (darker - paler) * share) as u8
    });
    let ink = if level < 0.63 { "#000" } else { "#fff" };
    (format!("#{red:02x}{green:02x}{blue:02x}"), ink)
}
