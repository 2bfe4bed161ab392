//! The look ahead's shortcuts against doing all the work, and against trying every layout.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::branch::Branch;
use super::endgame::{SearchLimits, best_guesses};
use super::fifty_fifty::FiftyFifties;
use super::linked_cells::unresolvable_chains;
use super::lookahead::RARE_CHANCE;
use super::pockets::pockets;
use super::ranking::Rater;
use super::second_look::{Depth, SecondLook};
use super::situation::Situation;
use super::{Effort, win_chance};
use crate::budget::Budget;
use crate::helpers::oracle::endgame::PlainEndgame;
use crate::helpers::oracle::mines::{clue_symbol, neighbours};
use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::{PlainPosition, partly_open};
use crate::mines::logic::{Knowledge, State};
use crate::mines::solve::grid::Analysis;

/// Plays on from `plain` until it takes a guess, and then runs `test`, unless the game is won.
fn when_stuck(mut plain: PlainPosition, test: impl FnOnce(&Situation, &PlainPosition)) {
    let meter = &mut Budget::default().meter();
    let mut knowledge = Knowledge::new(&plain.build());
    let analysis = loop {
        while let Some(cell) = knowledge.next_safe() {
            let index = plain.index(knowledge.cell(cell));
            plain.symbols[index] = clue_symbol(index, plain.width, &plain.mines);
            knowledge.show(cell, plain.symbols[index] - b'0');
        }
        let analysis = Analysis::new(&knowledge, plain.total, meter).unwrap().unwrap();
        let unknown_before = knowledge.unknown_cells();
        analysis.settle_certain(&mut knowledge);
        if knowledge.unknown_cells() == unknown_before {
            break analysis;
        }
    };
    for (symbol, cell) in plain.symbols.iter_mut().zip(knowledge.rows().flatten()) {
        if knowledge.state(cell) == State::Mine {
            *symbol = b'*';
        }
    }
    if knowledge.unknown_cells() > 0 {
        test(&Situation::new(&knowledge, &analysis, plain.total.unwrap()), &plain);
    }
}

fn open_positions() -> impl Strategy<Value = PlainPosition> {
    partly_open(5..=9, 4..=7, 22, 3..=20)
}

fn endgames() -> impl Strategy<Value = PlainPosition> {
    partly_open(2..=5, 2..=4, 30, 15..=50)
        .prop_filter("too many strategies to try", |plain| plain.covered_cells() <= 10)
}

#[test]
fn prospects_match_a_sum_over_every_number() {
    let meter = &mut Budget::default().meter();
    let mut cut_short = 0;
    check(40, open_positions(), |plain| {
        when_stuck(plain, |situation, _| {
            for cell in situation.unknown_cells() {
                let mut merit = 0.0;
                let mut survival = 0.0;
                let mut progress = 0.0;
                for number in 0..=8 {
                    if let Some(branch) =
                        Branch::new(situation, situation.knowledge, cell, number, meter).unwrap()
                    {
                        merit += branch.chance * branch.merit;
                        survival += branch.chance * branch.next_safety;
                        progress += branch.chance * f64::from(branch.next_safety == 1.0);
                    }
                }
                let found = situation.prospects(cell, 0.0, meter).unwrap().unwrap();
                assert!((found.merit - merit).abs() < RARE_CHANCE, "{found:?} for {merit}");
                assert!(
                    (found.survival - survival).abs() < RARE_CHANCE,
                    "{found:?} for {survival}"
                );
                assert!(
                    (found.progress - progress).abs() < RARE_CHANCE,
                    "{found:?} for {progress}"
                );
                cut_short += u32::from(survival - found.survival > 1e-9);
            }
        });
    });
    assert!(cut_short > 50, "rare numbers were left out for only {cut_short} cells");
}

#[test]
fn pruning_changes_none_of_the_best_guesses() {
    let meter = &mut Budget::default().meter();
    let mut pruned = 0;
    check(60, open_positions(), |plain| {
        when_stuck(plain, |situation, _| {
            let mut rater = Rater::new(situation, meter).unwrap();
            rater.put_off_pockets(meter).unwrap();
            let cells: Vec<usize> = situation.unknown_cells().collect();
            let mut ranking = |wanted| -> Vec<usize> {
                let finalists = Effort::Normal.limits().second_look.unwrap();
                let ranked = rater.rank_with_second_look(&cells, wanted, finalists, meter).unwrap();
                ranked.iter().map(|&(cell, _)| cell).collect()
            };
            // When every cell is wanted, there is never a score to beat.
            let unpruned = ranking(cells.len());
            assert_eq!(unpruned.len(), cells.len());
            for wanted in [1, cells.len().min(3)] {
                let found = ranking(wanted);
                assert_eq!(found[..wanted], unpruned[..wanted]);
                pruned += cells.len() - found.len();
            }
        });
    });
    assert!(pruned > 500, "only {pruned} cells were pruned");
}

#[test]
fn a_second_look_that_follows_nothing_is_the_first_and_a_floor_only_cuts_it_short() {
    let meter = &mut Budget::default().meter();
    let depth = Effort::Normal.limits().second_look.unwrap().depth;
    let shallow = Depth { chance_to_open: 2.0, guesses: 0, ..depth };
    let mut cut_short = 0;
    check(20, open_positions(), |plain| {
        when_stuck(plain, |situation, _| {
            for cell in situation.unknown_cells().step_by(3) {
                let first = situation.prospects(cell, 0.0, meter).unwrap().unwrap().merit;
                let mut merit = |depth, floor| {
                    SecondLook { situation, depth, finalists: &[] }
                        .merit(cell, floor, meter)
                        .unwrap()
                };
                assert!((merit(shallow, 0.0) - first).abs() < RARE_CHANCE);
                let whole = merit(depth, 0.0);
                assert_eq!(merit(depth, whole), whole);
                let bound = merit(depth, whole + 0.02);
                assert!((whole..whole + 0.02).contains(&bound), "{bound} for {whole}");
                cut_short += u32::from(bound > whole);
            }
        });
    });
    assert!(cut_short > 20, "only {cut_short} looks were cut short");
}

#[test]
fn a_look_ahead_calls_a_cell_dead_exactly_if_it_can_show_one_number() {
    let meter = &mut Budget::default().meter();
    let mut dead = 0;
    check(400, endgames(), |plain| {
        when_stuck(plain, |situation, plain| {
            let layouts = plain.layouts();
            for cell in situation.unknown_cells() {
                let index = plain.index(situation.knowledge.cell(cell));
                let around: u64 = neighbours(index, plain.width, plain.symbols.len())
                    .map(|other| 1 << other)
                    .sum();
                let when_safe = layouts.iter().filter(|&mines| mines >> index & 1 == 0);
                let numbers: BTreeSet<u32> =
                    when_safe.map(|mines| (mines & around).count_ones()).collect();
                let found = situation.prospects(cell, 0.0, meter).unwrap().unwrap();
                assert_eq!(found.is_dead, numbers.len() == 1, "cell {index} shows {numbers:?}");
                dead += u32::from(found.is_dead);
            }
        });
    });
    assert!(dead > 100, "only {dead} cells were dead");
}

#[test]
fn an_unavoidable_fifty_fifty_wins_as_often_as_any_other_guess() {
    let meter = &mut Budget::default().meter();
    let mut taken = 0;
    check(1000, endgames(), |plain| {
        when_stuck(plain, |situation, plain| {
            let unavoidable = FiftyFifties::find(situation, meter).unwrap().unavoidable;
            if unavoidable.is_empty() {
                return;
            }
            let index_of = |cell| plain.index(situation.knowledge.cell(cell));
            let covered: u64 = situation.unknown_cells().map(|cell| 1 << index_of(cell)).sum();
            let layouts = plain.layouts();
            let mut endgame = PlainEndgame::new(plain.width, plain.symbols.len());
            let best = endgame.wins(&layouts, covered);
            for found in unavoidable {
                assert_eq!(endgame.wins_after(index_of(found.cell), &layouts, covered), best);
            }
            taken += 1;
        });
    });
    assert!(taken > 100, "only {taken} positions had one");
}

#[test]
fn the_win_chance_from_any_cell_is_that_of_trying_every_strategy() {
    let meter = &mut Budget::default().meter();
    let mut compared = 0;
    check(200, endgames(), |plain| {
        when_stuck(plain, |situation, plain| {
            let Situation { knowledge, total, .. } = *situation;
            let index_of = |cell| plain.index(knowledge.cell(cell));
            let covered: u64 = situation.unknown_cells().map(|cell| 1 << index_of(cell)).sum();
            let layouts = plain.layouts();
            let mut endgame = PlainEndgame::new(plain.width, plain.symbols.len());
            for cell in situation.unknown_cells() {
                let wins = endgame.wins_after(index_of(cell), &layouts, covered);
                let found = win_chance(knowledge, total, Effort::Normal, cell, meter).unwrap();
                assert_eq!(found, Some(wins as f64 / layouts.len() as f64));
                compared += 1;
            }
        });
    });
    assert!(compared > 200, "only {compared} cells were compared");
}

/// The wins after opening `cell`, and from then on the first safest cell that can show two numbers.
fn plain_play_out(cell: usize, layouts: &[u64], plain: &PlainPosition) -> usize {
    let cells = plain.symbols.len();
    let parts = |cell: usize, layouts: &[u64]| {
        let around: u64 = neighbours(cell, plain.width, cells).map(|other| 1 << other).sum();
        let mut parts = BTreeMap::<u32, Vec<u64>>::new();
        for &mines in layouts.iter().filter(|&mines| mines >> cell & 1 == 0) {
            parts.entry((mines & around).count_ones()).or_default().push(mines);
        }
        parts
    };
    let wins = |part: &Vec<u64>| {
        let living = (0..cells).filter(|&next| parts(next, part).len() > 1);
        let safest =
            living.min_by_key(|next| part.iter().filter(|&mines| mines >> next & 1 == 1).count());
        safest.map_or(1, |next| plain_play_out(next, part, plain))
    };
    parts(cell, layouts).values().map(wins).sum()
}

#[test]
fn a_narrow_search_wins_what_opening_the_safest_cell_each_time_wins() {
    let meter = &mut Budget::default().meter();
    let positions = partly_open(4..=7, 3..=4, 25, 10..=30)
        .prop_filter("too many layouts", |plain| plain.covered_cells() <= 19);
    let mut several_blocks = 0;
    check(60, positions, |plain| {
        when_stuck(plain, |situation, plain| {
            let cells: Vec<usize> = situation.unknown_cells().step_by(4).collect();
            let limits = SearchLimits { breadth: 1, steps: usize::MAX };
            let layouts = plain.layouts();
            let found = best_guesses(situation, Some(&cells), cells.len(), limits, meter).unwrap();
            assert!(
                found.len() == cells.len()
                    && found.is_sorted_by(|a, b| a.win_chance >= b.win_chance)
            );
            for guess in found {
                let wins = plain_play_out(
                    plain.index(situation.knowledge.cell(guess.cell)),
                    &layouts,
                    plain,
                );
                assert_eq!(guess.win_chance, wins as f64 / layouts.len() as f64);
            }
            several_blocks += u32::from(situation.knowledge.unknown_cells() > 16);
        });
    });
    assert!(several_blocks > 0);
}

#[test]
fn the_cells_of_an_unresolvable_chain_swap_their_mines_without_changing_any_other_number() {
    let meter = &mut Budget::default().meter();
    let mut longer_than_pairs = 0;
    check(4000, partly_open(4..=6, 3..=3, 35, 40..=80), |plain| {
        when_stuck(plain, |situation, plain| {
            let index_of = |cell| plain.index(situation.knowledge.cell(cell));
            let chained: u64 =
                unresolvable_chains(situation).iter().map(|link| 1 << index_of(link.cell)).sum();
            let layouts = plain.layouts();
            let seen_outside = |mines: u64| {
                let cells = 0..plain.symbols.len();
                let mines: Vec<bool> = cells.clone().map(|at| mines >> at & 1 == 1).collect();
                let outside = cells.filter(|&at| chained >> at & 1 == 0 && !mines[at]);
                outside.map(|at| clue_symbol(at, plain.width, &mines)).collect::<Vec<_>>()
            };
            for &mines in &layouts {
                assert!(layouts.contains(&(mines ^ chained)));
                assert_eq!(seen_outside(mines), seen_outside(mines ^ chained));
            }
            let unavoidable = FiftyFifties::find(situation, meter).unwrap().unavoidable;
            assert!(chained == 0 || !unavoidable.is_empty());
            longer_than_pairs += u32::from(chained.count_ones() > 2);
        });
    });
    assert!(longer_than_pairs > 10, "{longer_than_pairs}");
}

#[test]
fn every_region_but_the_largest_is_a_pocket() {
    let marked = |rows: &str| {
        let knowledge = Knowledge::new(&rows.parse().unwrap());
        let is_in_pocket = pockets(&knowledge);
        knowledge
            .rows()
            .flatten()
            .map(|cell| if is_in_pocket[cell] { 'p' } else { '.' })
            .collect::<String>()
    };
    // A clue joins the cells beside it, and two clues or a known mine do not.
    assert_eq!(marked("??*?1?11????"), "pp.p.p......");
    assert_eq!(marked("?1??*??"), ".....pp");
    assert_eq!(marked("??*??"), ".....");
}
