//! The file of `--mark`: a screenshot with the answer drawn on it.

use std::path::PathBuf;

use boardmath::Budget;
use boardmath::mines::{Cell, Marks, Odds};

use super::position_options::Image;
use crate::terminal::console::Console;
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::format::Format;
use crate::terminal::picture;

pub(super) struct MarkedPicture {
    path: PathBuf,
    image: Image,
}

impl MarkedPicture {
    /// Fails before the work, rather than after it, if `--mark` was given a `path` that cannot be written.
    pub(super) fn new(
        path: Option<PathBuf>,
        image: Option<Image>,
        console: &Console,
    ) -> Result<Option<Self>, Failure> {
        let Some(path) = path else { return Ok(None) };
        let Some(image) = image else {
            let message =
                "--mark draws on a screenshot, and the input is text; use mines odds --svg";
            return Err(Failure::new(Fault::ConflictingFlags, message));
        };
        picture::check_path(&path, Format::Png, "--mark", console)?;
        Ok(Some(Self { path, image }))
    }

    pub(super) fn save(
        &self,
        odds: &Odds,
        chosen: Option<Cell>,
        budget: &Budget,
    ) -> Result<(), Failure> {
        let marks = Marks::new(self.image.bounds, odds, chosen);
        picture::save(&self.path, marks.on_file(&self.image.file, budget)?)
    }
}
