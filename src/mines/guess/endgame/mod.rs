//! The best play, by trying every strategy on a list of all the layouts.
//!
//! A strategy's worth is the number of layouts that it wins. Opening a cell splits the layouts by
//! the number that it shows. A cell that can show only one number is *dead*: it tells nothing, so
//! it can always wait until last. A safe cell that is not dead is opened at once, as it costs nothing.

use rustc_hash::FxHashMap;

use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::solve::grid::Analysis;
use crate::support::Random;

pub(super) const MOST_CELLS: usize = 128;
const MINE: u8 = 9;

/// A first move, and the share of the layouts that the best play from it wins.
pub(super) struct Opener {
    pub(super) cell: usize,
    pub(super) win_chance: f64,
}

/// The best `wanted` guesses in order, or `None` if the search takes over `steps`.
pub(super) fn best_guesses(
    knowledge: &Knowledge,
    analysis: &Analysis,
    wanted: usize,
    steps: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<Opener>>> {
    let cells: Vec<usize> =
        (0..knowledge.length()).filter(|&cell| knowledge.state(cell).is_unknown()).collect();
    let layouts = analysis.layouts(knowledge, &cells, meter)?;
    let shown_at = |(bit, &cell): (usize, &usize)| {
        let around: u128 = knowledge
            .neighbours(cell, knowledge.unknown_neighbours(cell))
            .map(|other| 1 << cells.partition_point(|&cell| cell < other))
            .sum();
        layouts
            .iter()
            .map(
                |mines| {
                    if mines >> bit & 1 == 1 { MINE } else { (mines & around).count_ones() as u8 }
                },
            )
            .collect()
    };
    let mut random = Random::new(0, 0);
    let mut search = Search {
        shown: cells.iter().enumerate().map(shown_at).collect(),
        tags: layouts.iter().map(|_| random.bits()).collect(),
        known: FxHashMap::default(),
        layouts: (0..layouts.len() as u32).collect(),
        moves: (0..cells.len()).map(|cell| Move { cell: cell as u8, safe: 0 }).collect(),
        steps_left: steps,
        meter,
    };
    let all = 0..layouts.len();
    let mut moves = search.living_moves(all.clone(), 0..cells.len());
    if moves.is_empty() {
        // Nothing more can be learnt, so any one layout is as good as another to bet on.
        let safest = (0..cells.len())
            .rev()
            .max_by_key(|&cell| search.shown[cell].iter().filter(|&&shown| shown != MINE).count());
        return Ok(safest.map(|cell| {
            vec![Opener { cell: cells[cell], win_chance: 1.0 / layouts.len() as f64 }]
        }));
    }
    let (living, mut best) = (moves.clone(), Vec::<(u32, usize)>::new());
    // The best is found first, so that asking for runners-up never changes it or makes it fail.
    for place in 0..wanted.min(living.len()) {
        let mut top: Option<(u32, usize)> = None;
        moves = living.clone();
        for step in moves.filter(|index| best.iter().all(|&(_, taken)| taken != *index)) {
            let floor = top.map_or(0, |(wins, _)| wins);
            match search.wins_after(search.moves[step], all.clone(), living.clone(), floor)? {
                Some(wins) if wins > floor => top = Some((wins, step)),
                Some(_) => {}
                None if place == 0 => return Ok(None),
                None => top = None,
            }
        }
        best.extend(top.filter(|_| search.steps_left > 0));
    }
    let opener = |&(wins, step): &(u32, usize)| Opener {
        cell: cells[usize::from(search.moves[step].cell)],
        win_chance: f64::from(wins) / layouts.len() as f64,
    };
    Ok(Some(best.iter().map(opener).collect()).filter(|_| !best.is_empty()))
}

#[derive(Clone, Copy)]
struct Move {
    cell: u8,
    /// The layouts in which it is safe.
    safe: u32,
}

type Range = std::ops::Range<usize>;

struct Search<'a, 'b> {
    /// What each cell shows in each layout.
    shown: Vec<Vec<u8>>,
    /// Random numbers whose sum names a set of layouts. At 128 bits, no two sets share a name.
    tags: Vec<u128>,
    known: FxHashMap<u128, u32>,
    /// Stacks, of which each level of the search owns a range.
    layouts: Vec<u32>,
    moves: Vec<Move>,
    steps_left: usize,
    meter: &'a mut Meter<'b>,
}

impl Search<'_, '_> {
    /// Pushes those of `moves` that are not dead among `layouts`, safest first.
    fn living_moves(&mut self, layouts: Range, moves: Range) -> Range {
        let first = self.moves.len();
        for index in moves {
            let cell = self.moves[index].cell;
            let (shown, mut seen, mut safe) = (&self.shown[usize::from(cell)], 0u32, 0);
            for &layout in &self.layouts[layouts.clone()] {
                seen |= 1 << (shown[layout as usize] % 16);
                safe += u32::from(shown[layout as usize] != MINE);
            }
            let numbers = seen & !(1 << MINE);
            if numbers & numbers.wrapping_sub(1) != 0 {
                self.moves.push(Move { cell, safe });
            }
        }
        self.moves[first..].sort_unstable_by_key(|step| (u32::MAX - step.safe, step.cell));
        first..self.moves.len()
    }

    /// The most of `layouts` that can be won. `None`, here and below, once the steps run out.
    fn wins(&mut self, layouts: Range, moves: Range) -> Result<Option<u32>> {
        let name = self.layouts[layouts.clone()]
            .iter()
            .fold(0u128, |sum, &layout| sum.wrapping_add(self.tags[layout as usize]));
        if let Some(&wins) = self.known.get(&name) {
            return Ok(Some(wins));
        }
        let steps = 50 + (layouts.len() + 4) * moves.len();
        self.meter.spend(steps)?;
        self.steps_left = self.steps_left.saturating_sub(steps);
        if self.steps_left == 0 {
            return Ok(None);
        }
        let (living, mut best) = (self.living_moves(layouts.clone(), moves), 1);
        for index in living.clone() {
            let step = self.moves[index];
            if step.safe <= best {
                break;
            }
            let Some(wins) = self.wins_after(step, layouts.clone(), living.clone(), best)? else {
                return Ok(None);
            };
            best = best.max(wins);
            if step.safe as usize == layouts.len() {
                break;
            }
        }
        self.moves.truncate(living.start);
        self.known.insert(name, best);
        Ok(Some(best))
    }

    /// The wins after making `step`, or any number up to `floor` if they are no more than that.
    fn wins_after(
        &mut self,
        step: Move,
        layouts: Range,
        moves: Range,
        floor: u32,
    ) -> Result<Option<u32>> {
        let (shown, base) = (&self.shown[usize::from(step.cell)], self.layouts.len());
        let mut ends = [0; 16];
        self.layouts[layouts.clone()]
            .iter()
            .for_each(|&layout| ends[usize::from(shown[layout as usize] % 16)] += 1);
        let mut next = base;
        ends.iter_mut().for_each(|end| next += std::mem::replace(end, next));
        self.layouts.resize(next, 0);
        for index in layouts {
            let layout = self.layouts[index];
            let end = &mut ends[usize::from(shown[layout as usize] % 16)];
            self.layouts[*end] = layout;
            *end += 1;
        }
        // Every safe layout is counted as won until the search of its part shows otherwise.
        let (mut wins, mut start) = (step.safe, base);
        for &end in &ends[..usize::from(MINE)] {
            if end - start > 1 && wins > floor {
                let Some(won) = self.wins(start..end, moves.clone())? else { return Ok(None) };
                wins -= (end - start) as u32 - won;
            }
            start = end;
        }
        self.layouts.truncate(base);
        Ok(Some(wins))
    }
}
