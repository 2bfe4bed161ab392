//! Compact JSON, with a shortcut for the many equal chances in a grid of odds.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

pub(crate) fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, RepeatingFloats::default()))?;
    out.write_all(b"\n")
}

/// Copies a float's digits if it equals the one before, instead of working them out again.
#[derive(Default)]
struct RepeatingFloats {
    last: Option<u64>,
    digits: Vec<u8>,
}

impl Formatter for RepeatingFloats {
    fn write_f64<W: ?Sized + Write>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        if self.last != Some(value.to_bits()) {
            self.last = Some(value.to_bits());
            self.digits.clear();
            CompactFormatter.write_f64(&mut self.digits, value)?;
        }
        writer.write_all(&self.digits)
    }
}
