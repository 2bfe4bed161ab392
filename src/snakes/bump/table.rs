//! One move of the race, for a value in every state.
//!
//! A state is each token's place, with the mover's as the highest digit. After the move the others
//! go up a digit, and the mover's is the lowest:
//!
//! ```text
//! before[a][b][c] = sum over the turn of chance * after[b][c][where a went]
//! ```
//!
//! The others' places, `[b][c]`, are a *column*. Some columns of `after` are turned into rows, the
//! turn's sums are made over whole rows, and the results are rows of `before`.

use std::collections::BTreeMap;

use super::turn_sums::{Place, Sum, TurnSums};
use crate::budget::Meter;
use crate::message::Result;

/// A sum is made for so many columns at once, in registers.
const LANES: usize = 16;

type Block = [f64; LANES];

pub(super) struct Table<'a> {
    sums: &'a TurnSums,
    at: &'a [u32],
    columns: usize,
    /// For each square, the columns with a token on it, each with the column once that is bumped.
    bumps: BTreeMap<u32, Vec<(usize, usize)>>,
    blocks_a_row: usize,
    rows: Vec<Block>,
}

impl<'a> Table<'a> {
    pub(super) fn new(sums: &'a TurnSums, at: &'a [u32]) -> Self {
        let places = sums.places.len();
        let columns = places.pow(at.len() as u32 - 1);
        let mut bumps = BTreeMap::<u32, Vec<_>>::new();
        for (index, &place) in sums.places.iter().enumerate() {
            if place.square == sums.start {
                continue;
            }
            let home = sums.index(Place { square: sums.start, ..place });
            let pairs = bumps.entry(place.square).or_default();
            for digit in (0..at.len() as u32 - 1).map(|power| places.pow(power)) {
                for others in 0..columns / places {
                    let base = others / digit * digit * places + others % digit;
                    pairs.push((base + index * digit, base + home * digit));
                }
            }
        }
        // Short rows stay in the cache, but a bump in the middle of a turn reads another column.
        let blocks_a_row = if sums.has_bumps_within() { columns.div_ceil(LANES) } else { 1 };
        let rows = vec![[0.0; LANES]; sums.rows() * blocks_a_row];
        Self { sums, at, columns, bumps, blocks_a_row, rows }
    }

    pub(super) fn states(&self) -> usize {
        self.columns * self.sums.places.len()
    }

    /// The state that the race begins in.
    pub(super) fn first_state(&self) -> usize {
        self.at.iter().fold(0, |state, &square| {
            state * self.sums.places.len()
                + self.sums.index(Place { square, loses_next_turn: false })
        })
    }

    /// Gives each state in `before` its mean of the values `after` one move. A move that wins is
    /// worth 1 if `counts_wins`, and else 0.
    pub(super) fn step_back(
        &mut self,
        after: &[f64],
        counts_wins: bool,
        before: &mut [f64],
        meter: &mut Meter,
    ) -> Result<()> {
        let places = self.sums.places.len();
        let width = self.blocks_a_row * LANES;
        for (first, columns) in (0..).step_by(width).zip(after.chunks(width * places)) {
            self.turn_into_rows(columns);
            for (row, sum) in (places..).zip(&self.sums.sums) {
                meter.spend(width * sum.terms.len() / 4)?;
                self.add_up(row, sum, counts_wins);
            }
            let count = columns.len() / places;
            for (line, &row) in before.chunks_exact_mut(self.columns).zip(&self.sums.results) {
                let result = self.rows[row * self.blocks_a_row..].as_flattened();
                line[first..][..count].copy_from_slice(&result[..count]);
            }
        }
        // A state in which the last mover shares its square stands for the one after the bump.
        for (index, place) in self.sums.places.iter().enumerate() {
            for &(column, bumped) in self.bumps.get(&place.square).into_iter().flatten() {
                before[column * places + index] = before[bumped * places + index];
            }
        }
        Ok(())
    }

    fn turn_into_rows(&mut self, columns: &[f64]) {
        let places = self.sums.places.len();
        for (block, columns) in columns.chunks(LANES * places).enumerate() {
            // Past the last column, the first stands in.
            let lanes: [&[f64]; LANES] = std::array::from_fn(|lane| {
                &columns.get(lane * places..).filter(|rest| !rest.is_empty()).unwrap_or(columns)
                    [..places]
            });
            for (place, row) in (0..places).zip(self.rows.chunks_exact_mut(self.blocks_a_row)) {
                row[block] = std::array::from_fn(|lane| lanes[lane][place]);
            }
        }
    }

    fn add_up(&mut self, row: usize, sum: &Sum, counts_wins: bool) {
        let (earlier, rest) = self.rows.split_at_mut(row * self.blocks_a_row);
        let row = &mut rest[..self.blocks_a_row];
        for (block, result) in row.iter_mut().enumerate() {
            let mut total = [if counts_wins { sum.wins } else { 0.0 }; LANES];
            for &(term, chance) in &sum.terms {
                for (total, value) in
                    total.iter_mut().zip(&earlier[term * self.blocks_a_row + block])
                {
                    *total += chance * value;
                }
            }
            *result = total;
        }
        let row = row.as_flattened_mut();
        for &(column, bumped) in
            sum.bumps.and_then(|square| self.bumps.get(&square)).into_iter().flatten()
        {
            row[column] = row[bumped];
        }
    }
}
