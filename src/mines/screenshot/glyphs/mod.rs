//! What is drawn in each cell.

mod network;

use self::network::{CLASSES, Features, Network, WINDOW};
use super::floats::quantile;
use super::grid::Grid;
use super::picture::{Colour, Picture};
use super::rim::spread_sample;
use crate::mines::model::Tile;

/// A cell with less contrast than this, in levels of 255, is blank beyond doubt.
const FLAT: f32 = 4.0;
/// The share of a cell's width that a close-up samples, for boards whose glyphs are small.
const CLOSE_UP: f32 = 0.7;
const CELLS_TRIED_CLOSE_UP: usize = 24;
/// Close-ups are used if they raise the mean chance of the tried cells' likeliest glyphs by this
/// much.
const LEAST_GAIN: f32 = 0.01;
/// A glyph with a lower chance is in doubt.
const SURE: f32 = 0.85;
/// The least factor by which other evidence may scale a chance that the network gave.
const LEAST_WEIGHT: f32 = 1.0 / 15.0;

/// The characters that the network knows, and that no cell shows.
const TEXT_ONLY: [char; 3] = ['0', '9', '/'];
const GLYPHS: usize = CLASSES - TEXT_ONLY.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Glyph {
    Blank,
    Digit(u8),
    Flag,
    Mine,
    QuestionMark,
    /// A dot or a square of paint, as a player adds.
    Mark,
    /// Anything else, such as a mouse pointer.
    Other,
}

impl Glyph {
    /// Every glyph, in the order of the network's outputs. Its last few are for `TEXT_ONLY`.
    const ALL: [Self; GLYPHS] = {
        use Glyph::*;
        [
            Blank,
            Digit(1),
            Digit(2),
            Digit(3),
            Digit(4),
            Digit(5),
            Digit(6),
            Digit(7),
            Digit(8),
            Flag,
            Mine,
            QuestionMark,
            Mark,
            Other,
        ]
    };

    /// The tile that the glyph stands for. A blank counts as covered.
    pub(super) fn tile(self) -> Tile {
        match self {
            Self::Digit(mines) => Tile::Clue(mines),
            Self::Flag => Tile::Flag,
            Self::Mine => Tile::Mine,
            Self::Blank | Self::QuestionMark | Self::Mark | Self::Other => Tile::Covered,
        }
    }
}

/// The chance of each glyph in one cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct GlyphChances {
    of_each: [f32; GLYPHS],
    /// The contrast of the cell's middle with its background, in levels of 255.
    contrast: f32,
}

impl GlyphChances {
    pub(super) fn of_each_cell(picture: &Picture, grid: Grid) -> Vec<Self> {
        let network = Network::new();
        let look =
            |index: usize, zoom: f32| Self::of(&features(picture, grid, index, zoom), &network);
        let mut all: Vec<Self> = grid.indices().map(|index| look(index, 1.0)).collect();

        // From close up, a large flag can be a patch of paint, or fill the view.
        let is_plain = |glyph| !matches!(glyph, Glyph::Blank | Glyph::Mark | Glyph::Other);
        let clarity = |chances: Self| chances.likeliest(is_plain).1;
        let is_inked = |&index: &usize| all[index].likeliest(|_| true).0 != Glyph::Blank;
        let tried = spread_sample(grid.indices().filter(is_inked).collect(), CELLS_TRIED_CLOSE_UP);
        let gains = tried.iter().map(|&index| clarity(look(index, CLOSE_UP)) - clarity(all[index]));
        if gains.sum::<f32>() > LEAST_GAIN * tried.len() as f32 {
            for (index, chances) in all.iter_mut().enumerate() {
                if chances.sure_glyph() != Glyph::Blank {
                    *chances = look(index, CLOSE_UP);
                }
            }
        }

        let digits = all.iter().filter(|chances| matches!(chances.sure_glyph(), Glyph::Digit(_)));
        if let Some(usual) = quantile(digits.map(|chances| chances.contrast).collect(), 0.5) {
            for chances in &mut all {
                chances.allow_for_faintness(usual);
            }
        }
        all
    }

    fn of(features: &Features, network: &Network) -> Self {
        let of_each = match features.contrast < FLAT {
            true => Glyph::ALL.map(|glyph| f32::from(glyph == Glyph::Blank)),
            false => {
                let chances = network.chances(features);
                let mut of_each: [f32; GLYPHS] = std::array::from_fn(|class| chances[class]);
                of_each[GLYPHS - 1] += chances[GLYPHS..].iter().sum::<f32>();
                of_each
            }
        };
        Self { of_each, contrast: features.contrast }
    }

    pub(super) fn likeliest(&self, is_wanted: impl Fn(Glyph) -> bool) -> (Glyph, f32) {
        let wanted =
            Glyph::ALL.into_iter().zip(self.of_each).filter(|&(glyph, _)| is_wanted(glyph));
        wanted.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((Glyph::Other, 0.0))
    }

    pub(super) fn chance(&self, wanted: Glyph) -> f32 {
        self.likeliest(|glyph| glyph == wanted).1
    }

    /// The likeliest glyph, or `Other` if that is in doubt.
    pub(super) fn sure_glyph(&self) -> Glyph {
        let (glyph, chance) = self.likeliest(|_| true);
        // A dot is hard to tell from a small round mine, and faint paint from a glossy tile.
        let like_a_mark = [Glyph::Mark, Glyph::Mine, Glyph::Blank].map(|it| self.chance(it));
        match chance {
            SURE.. => glyph,
            _ if like_a_mark.iter().sum::<f32>() >= SURE => Glyph::Mark,
            _ => Glyph::Other,
        }
    }

    /// Reweighs the chances by how open the cell looks: a digit lies on an open cell, and a flag on
    /// a covered one.
    pub(super) fn allow_for_openness(&mut self, openness: f32) {
        let odds = openness * openness * openness;
        self.weigh(|glyph| match glyph {
            Glyph::Digit(_) => odds,
            Glyph::Flag | Glyph::QuestionMark => 1.0 / odds,
            Glyph::Blank | Glyph::Mine | Glyph::Mark | Glyph::Other => 1.0,
        });
    }

    /// Favours a blank where the contrast is far below the `usual` digit's, as that may be JPEG's
    /// noise.
    fn allow_for_faintness(&mut self, usual: f32) {
        let strength = 2.0 * self.contrast / usual;
        self.weigh(
            |glyph| if glyph == Glyph::Blank { 1.0 } else { strength * strength * strength },
        );
    }

    fn weigh(&mut self, weight: impl Fn(Glyph) -> f32) {
        for (glyph, chance) in Glyph::ALL.into_iter().zip(&mut self.of_each) {
            *chance *= weight(glyph).clamp(LEAST_WEIGHT, 1.0);
        }
        let total: f32 = self.of_each.iter().sum();
        self.of_each = self.of_each.map(|chance| chance / total);
    }
}

/// Names the digits and slashes of a text.
pub(super) struct CharacterReader(Network);

impl CharacterReader {
    pub(super) fn new() -> Self {
        Self(Network::new())
    }

    /// The character in a square whose colour is given at each point, from 0 to 1 each way, if it is sure.
    pub(super) fn read(&self, colour: impl Fn(f32, f32) -> Colour) -> Option<char> {
        let share = |step: usize| (step as f32 + 0.5) / WINDOW as f32;
        let sample = |index: usize| colour(share(index % WINDOW), share(index / WINDOW));
        let window: Vec<Colour> = (0..WINDOW * WINDOW).map(sample).collect();
        let class = self.0.chances(&Features::of(&window)).iter().position(|&it| it >= SURE)?;
        match Glyph::ALL.get(class) {
            Some(&Glyph::Digit(digit)) => Some(char::from(b'0' + digit)),
            Some(_) => None,
            None => Some(TEXT_ONLY[class - GLYPHS]),
        }
    }
}

fn features(picture: &Picture, grid: Grid, index: usize, zoom: f32) -> Features {
    let sampler = picture.sampler(grid.rows.pitch * zoom / WINDOW as f32);
    let cell = grid.cell(index);
    let diagonal: [_; WINDOW] = std::array::from_fn(|step| {
        let share = 0.5 + zoom * ((step as f32 + 0.5) / WINDOW as f32 - 0.5);
        let (x, y) = grid.point(cell, share, share);
        (sampler.column(x), sampler.row(y))
    });
    let mut window = Vec::with_capacity(WINDOW * WINDOW);
    for (_, row) in diagonal {
        window.extend(diagonal.iter().map(|&(column, _)| sampler.colour(column, row)));
    }
    Features::of(&window)
}
