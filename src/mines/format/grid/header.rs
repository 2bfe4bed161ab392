//! The line `WxHxM`, which starts a grid.

use crate::text::Location;

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) at: Location,
    pub(super) width: u64,
    pub(super) height: u64,
    pub(super) mines: u64,
}

impl Header {
    pub(super) fn read(text: &str, at: Location) -> Option<Self> {
        let mut parts = text.trim_matches([' ', '\t', ',', ';', '"', '`']).split(['x', 'X']);
        let mut number = || {
            let digits = parts.next()?.trim();
            digits.starts_with(|c: char| c.is_ascii_digit()).then(|| digits.parse().ok())?
        };
        let header = Self { at, width: number()?, height: number()?, mines: number()? };
        parts.next().is_none().then_some(header)
    }
}
