//! The odds as JSON: for serde, and written directly, which is several times as fast.

use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::odds::Odds;
use crate::mines::model::code;

/// Room for any float and a comma.
const SLOT: usize = 32;
/// A row is written in pieces of at most so many cells.
const PIECE_CELLS: usize = 32;

impl Odds {
    /// Writes just what `serde_json::to_writer` would, a row at a time.
    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        if !self.has_chances() || self.classes.fraction(0).is_some() {
            return Ok(serde_json::to_writer(out, self)?);
        }
        // Each class's text is made once. Copying whole slots then takes no branch for a cell.
        let classes = self.classes.chances().iter().map(|&chance| Slot::of(Chance::of(chance)));
        let slots = [Slot::of(())].into_iter().chain(classes).collect::<io::Result<Vec<Slot>>>()?;
        let width = self.position().width();
        let mut text = [0; SLOT * PIECE_CELLS];
        let mut opening = &br#"{"odds":[["#[..];
        for (codes, classes) in
            self.position().codes().chunks(width).zip(self.classes.by_cell().chunks(width))
        {
            for (codes, classes) in codes.chunks(PIECE_CELLS).zip(classes.chunks(PIECE_CELLS)) {
                let mut length = 0;
                for (&code, &class) in codes.iter().zip(classes) {
                    let slot = &slots[usize::from(!code::is_clue(code)) * (1 + class as usize)];
                    text[length..][..SLOT].copy_from_slice(&slot.text);
                    length += slot.length;
                }
                out.write_all(std::mem::replace(&mut opening, b","))?;
                out.write_all(&text[..length - 1])?;
            }
            opening = b"],[";
        }
        out.write_all(b"]],")?;
        let mut serializer = serde_json::Serializer::with_formatter(out, Unopened);
        Ok(self.serialize_after_chances(serializer.serialize_map(None)?)?)
    }

    /// The value of `odds` in JSON.
    pub(crate) fn chance_rows(&self) -> impl Serialize {
        self.rows(|index| Chance::of(self.classes.chance(index)))
    }

    /// The `value` of each cell that is not a clue, as rows that are made as they are written.
    fn rows<T: Serialize>(&self, value: impl Fn(usize) -> T + Copy) -> impl Serialize {
        let width = self.position().width();
        let row = move |row: usize| {
            Sequence(move || {
                (row * width..(row + 1) * width)
                    .map(move |index| self.unless_clue(index).map(value))
            })
        };
        Sequence(move || (0..self.position().height()).map(row))
    }

    fn serialize_after_chances<M: SerializeMap>(&self, mut map: M) -> Result<M::Ok, M::Error> {
        map.serialize_entry("safe", &Sequence(|| self.safe()))?;
        map.serialize_entry("mined", &Sequence(|| self.mined()))?;
        map.serialize_entry("wrong_flags", &Sequence(|| self.wrong_flags()))?;
        map.serialize_entry("log10", &self.log10())?;
        map.serialize_entry("mines", &self.position().total())?;
        if let Some(density) = self.position().density() {
            map.serialize_entry("density", &density.to_f64())?;
        }
        if self.classes.fraction(0).is_some() {
            map.serialize_entry("odds_exact", &self.rows(|index| self.classes.fraction(index)))?;
        }
        map.end()
    }
}

impl Serialize for Odds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("odds", &self.has_chances().then(|| self.chance_rows()))?;
        self.serialize_after_chances(map)
    }
}

/// Serialises as the items that the function gives.
struct Sequence<F>(F);

impl<I: Iterator<Item: Serialize>, F: Fn() -> I> Serialize for Sequence<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// A chance, written as a whole number where it is certain.
#[derive(serde::Serialize)]
#[serde(untagged)]
enum Chance {
    Certain(u8),
    Uncertain(f64),
}

impl Chance {
    fn of(chance: f64) -> Self {
        if chance == 0.0 || chance == 1.0 {
            Self::Certain(chance as u8)
        } else {
            Self::Uncertain(chance)
        }
    }
}

/// A value's JSON and a comma.
struct Slot {
    text: [u8; SLOT],
    length: usize,
}

impl Slot {
    fn of(value: impl Serialize) -> io::Result<Self> {
        let mut text = [b','; SLOT];
        let mut rest = &mut text[..];
        serde_json::to_writer(&mut rest, &value)?;
        let length = SLOT - rest.len() + 1;
        Ok(Self { text, length })
    }
}

/// Goes on with an object that has already been opened.
struct Unopened;

impl serde_json::ser::Formatter for Unopened {
    fn begin_object<W: ?Sized + Write>(&mut self, _: &mut W) -> io::Result<()> {
        Ok(())
    }
}
