//! What both games' pictures share: the document, escaped text, and one scale of heat.

use std::fmt::{self, Display, Write};

/// The elements of a picture so far.
#[derive(Default)]
pub(crate) struct Svg(String);

impl Svg {
    /// Adds markup, which must hold none of a user's text.
    pub(crate) fn add(&mut self, markup: fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.0, "{markup}");
    }

    pub(crate) fn text(
        &mut self,
        x: impl Display,
        y: impl Display,
        attributes: &str,
        text: impl Display,
    ) {
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" {attributes}>{}</text>"#,
            escaped(&text.to_string())
        ));
    }

    /// Adds `inner`, moved and scaled by `transform`.
    pub(crate) fn group(&mut self, transform: fmt::Arguments, inner: Self) {
        self.add(format_args!("<g transform=\"{transform}\">\n{}</g>", inner.0));
    }

    /// The document, on white. `size` holds its `width` and `height` attributes.
    pub(crate) fn finish(
        self,
        title: &str,
        size: &str,
        (width, height): (impl Display, impl Display),
        style: &str,
    ) -> String {
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} viewBox=\"0 0 {width:.1} {height:.1}\" role=\"img\" \
             font-family=\"Helvetica, Arial, sans-serif\">\n<title>{}</title>\n<style>{style}</style>\n\
             <path d=\"M0 0H{width:.1}V{height:.1}H0z\" fill=\"#fff\"/>\n{}</svg>\n",
            escaped(title),
            self.0
        )
    }
}

/// Text that stays text in XML.
fn escaped(text: &str) -> String {
    let is_allowed = |c: char| !c.is_control() && !matches!(c, '\u{FFFE}' | '\u{FFFF}');
    text.replace(|c| !is_allowed(c), " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

/// A fill for `level`, from 0 to 1, and an ink that reads on it. It runs from pale yellow to dark
/// blue and darkens all the way, so it keeps its order in greyscale and for colour-blind readers.
pub(crate) fn heat(level: f64) -> (String, &'static str) {
    const STOPS: [[f64; 3]; 4] =
        [[255.0, 246.0, 184.0], [150.0, 208.0, 190.0], [44.0, 116.0, 170.0], [16.0, 30.0, 84.0]];
    let along = level.clamp(0.0, 1.0) * 3.0;
    let stop = (along as usize).min(2);
    let [red, green, blue] = [0, 1, 2].map(|part| {
        (STOPS[stop][part] + (STOPS[stop + 1][part] - STOPS[stop][part]) * (along - stop as f64))
            as u8
    });
    (format!("#{red:02x}{green:02x}{blue:02x}"), if level < 0.63 { "#000" } else { "#fff" })
}
