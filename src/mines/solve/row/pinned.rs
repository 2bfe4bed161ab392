//! A row cell by cell: its odds, its layouts and its conflicts, from the same chains.

use super::{Choices, RowSummary};
use crate::message::Result;
use crate::mines::model::{Cell, Conflict, Position, code};
use crate::mines::solve::odds_classes::OddsClasses;
use crate::mines::solve::ranks;
use crate::number::Fraction;
use crate::support::Random;

/// A row that has a layout.
pub(crate) struct PinnedRow {
    /// Whether each cell holds a mine, or `None` if it is not pinned.
    pub(super) mines: Vec<Option<bool>>,
    /// The first cell and the length of each free chain. Its cells are two apart.
    pub(super) chains: Vec<(usize, usize)>,
    pub(super) choices: Choices,
    has_total: bool,
}

impl PinnedRow {
    pub(crate) fn new(position: &Position) -> Result<Self> {
        let codes = position.codes();
        let has_total = position.total().is_some();
        let choices =
            RowSummary::of(codes, has_total).choices(position.total()).map_err(|conflict| {
                match conflict {
                    Conflict::FirstClue(clue) => {
                        Conflict::into_error(Conflict::Clues(conflicting_clues(codes, clue.column)))
                    }
                    other => other.into_error(),
                }
            })?;
        let mines = pins(codes);
        let is_linked = |index: usize| {
            index >= 2 && index < codes.len() && codes[index - 1] == b'1' && mines[index].is_none()
        };
        let length = |first: usize| {
            1 + (first + 2..).step_by(2).take_while(|&index| is_linked(index)).count()
        };
        let firsts = (0..codes.len()).filter(|&index| mines[index].is_none() && !is_linked(index));
        let chains = firsts.map(|first| (first, length(first))).collect();
        Ok(Self { mines, chains, choices, has_total })
    }

    /// Whether the total bears on a chain of this `length`: its two fillings then differ by one
    /// mine.
    pub(super) fn depends_on_total(&self, length: usize) -> bool {
        self.has_total && length % 2 == 1
    }

    /// Each cell's class with its chance, and log10 of the number of layouts.
    pub(crate) fn odds(&self, is_exact: bool) -> (OddsClasses, f64) {
        const HALF: u32 = OddsClasses::FIRST_UNCERTAIN;
        let mut by_cell: Vec<u32> = self
            .mines
            .iter()
            .map(|&mine| if mine == Some(true) { OddsClasses::MINE } else { OddsClasses::SAFE })
            .collect();
        for &(first, length) in &self.chains {
            (0..length).for_each(|step| {
                by_cell[first + 2 * step] =
                    if self.depends_on_total(length) { HALF + 1 + step as u32 % 2 } else { HALF }
            });
        }
        let extra = self.choices.extra;
        let odd = self.choices.odd.max(1);
        let ratios = [(1, 2), (extra, odd), (odd - extra, odd)];
        let classes = OddsClasses::new(by_cell)
            .with_chances(ratios.map(|(above, below)| above as f64 / below as f64));
        let fractions = ratios.into_iter().map(|(above, below)| Fraction::new(above, below));
        (if is_exact { classes.with_fractions(fractions) } else { classes }, self.choices.log10())
    }

    /// Whether each cell holds a mine, in a uniform layout.
    pub(crate) fn draw(&self, random: &mut Random) -> Vec<bool> {
        let mut mines: Vec<bool> = self.mines.iter().map(|&mine| mine == Some(true)).collect();
        let mut larger: Vec<bool> =
            random.selection(self.choices.extra as usize, self.choices.odd as usize).collect();
        for &(first, length) in &self.chains {
            let opens_with_mine = larger
                .pop_if(|_| self.depends_on_total(length))
                .unwrap_or_else(|| random.below(2) == 1);
            (0..length)
                .for_each(|step| mines[first + 2 * step] = opens_with_mine == (step % 2 == 0));
        }
        mines
    }

    /// Whether each cell holds a mine, in layout number `rank`.
    pub(crate) fn layout(&self, mut rank: u64) -> Vec<bool> {
        let odd = self.choices.odd;
        let extra = self.choices.extra;
        let mut larger =
            ranks::subset(odd, extra, ranks::take(&mut rank, ranks::subsets(odd, extra)));
        let mut mines: Vec<bool> = self.mines.iter().map(|&mine| mine == Some(true)).collect();
        for &(first, length) in &self.chains {
            let opens_with_mine = if self.depends_on_total(length) {
                larger.next() == Some(true)
            } else {
                ranks::take(&mut rank, 2) == 1
            };
            for step in 0..length {
                mines[first + 2 * step] = opens_with_mine == (step % 2 == 0);
            }
        }
        mines
    }
}

/// What each cell is pinned to. Pins fall on the ends of chains, so one sweep each way is enough.
fn pins(codes: &[u8]) -> Vec<Option<bool>> {
    let shown = codes.iter().map(|&code| (!code::is_unknown(code)).then_some(code == code::MINE));
    let mut mines: Vec<Option<bool>> =
        [Some(false)].into_iter().chain(shown).chain([Some(false)]).collect();
    let rightwards = (0..codes.len()).map(|clue| (clue, clue, clue + 2));
    for (clue, behind, ahead) in
        rightwards.clone().chain(rightwards.rev().map(|(clue, left, right)| (clue, right, left)))
    {
        mines[ahead] = mines[ahead].or(match codes[clue] {
            b'0' => Some(false),
            b'1' => mines[behind].map(|is_mine| !is_mine),
            b'2' => Some(true),
            _ => None,
        });
    }
    mines[1..=codes.len()].to_vec()
}

/// The first clue that cannot hold, and unless it fails alone, the chain that pins the cell before it.
pub(super) fn conflicting_clues(codes: &[u8], broken: usize) -> Vec<Cell> {
    let neighbour = |index: Option<usize>| {
        index.and_then(|index| codes.get(index)).copied().filter(|&code| !code::is_clue(code))
    };
    let alone = [
        neighbour(broken.checked_sub(1)).unwrap_or(code::SAFE),
        codes[broken],
        neighbour(Some(broken + 1)).unwrap_or(code::SAFE),
    ];
    let mut first = broken;
    if RowSummary::of(&alone, false).broken_clue.is_none() {
        first -= 2;
        while codes[first] == b'1' && first > 0 && code::is_unknown(codes[first - 1]) {
            first -= 2;
        }
    }
    (first..=broken).step_by(2).map(|column| Cell::new(0, column)).collect()
}
