//! The verdict on each move, against every layout that the player could not rule out.

use std::collections::HashMap;
use std::ops::ControlFlow;

use boardmath::mines::{
    Action, Cell, Effort, Layout, Move, MoveVerdict, Record, Replay, ReviewedGuess, Size, Tile,
};
use boardmath::{Budget, ErrorKind};

use super::files::Script;
use super::{record, review};
use crate::helpers::oracle::endgame::PlainEndgame;
use crate::helpers::oracle::mines::{cell_at, layouts, neighbours};
use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::layout_and_moves;

/// What could be known before a move.
struct PlayerView {
    width: usize,
    symbols: Vec<u8>,
    layouts: Vec<u64>,
}

impl PlayerView {
    fn of(record: &Record) -> Self {
        let position = record.game().position();
        let symbols = position.rows().concat().into_bytes();
        let width = position.width();
        Self { layouts: layouts(&symbols, width, position.total()), width, symbols }
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    fn opened_by(&self, made: Move) -> Vec<usize> {
        let at = self.index(made.cell);
        let around = neighbours(at, self.width, self.symbols.len());
        if made.action == Action::Open {
            vec![at]
        } else {
            around.filter(|&near| self.symbols[near] == b'?').collect()
        }
    }

    fn covered(&self) -> impl Iterator<Item = usize> {
        (0..self.symbols.len()).filter(|&at| !self.symbols[at].is_ascii_digit())
    }

    fn risk(&self, cells: &[usize]) -> f64 {
        let mined =
            self.layouts.iter().filter(|&&mines| cells.iter().any(|at| mines >> at & 1 == 1));
        mined.count() as f64 / self.layouts.len() as f64
    }

    fn check(&self, guess: &ReviewedGuess, cells: &[usize]) {
        let risk = self.risk(cells);
        let lowest = self.covered().map(|at| self.risk(&[at])).fold(1.0, f64::min);
        assert_eq!(
            guess.cells,
            cells.iter().map(|&at| cell_at(at, self.width)).collect::<Vec<_>>()
        );
        assert!((guess.risk - risk).abs() < 1e-9 && (guess.risk == 1.0) == (risk == 1.0));
        assert!((guess.lowest_risk - lowest).abs() < 1e-9);
        assert_eq!(guess.needless, lowest == 0.0);
        let certain_mine = guess.cells.iter().find(|&&cell| self.risk(&[self.index(cell)]) == 1.0);
        assert_eq!(guess.mine_proof.as_ref().and_then(|proof| proof.cell.as_ref()), certain_mine);
        if guess.needless {
            assert_eq!(self.risk(&[self.index(guess.best)]), 0.0);
            assert!(
                guess.hint.steps.last().unwrap().safe.contains(&guess.best)
                    && !guess.as_good_as_best
            );
        } else if self.layouts.len() <= 60 {
            let mut endgame = PlainEndgame::new(self.width, self.symbols.len());
            let mask = self.covered().map(|at| 1 << at).sum();
            let most = endgame.wins(&self.layouts, mask);
            assert_eq!(endgame.wins_after(self.index(guess.best), &self.layouts, mask), most);
            let is_best = |&at: &usize| {
                self.risk(&[at]) == risk && endgame.wins_after(at, &self.layouts, mask) == most
            };
            assert_eq!(guess.as_good_as_best, cells.iter().any(is_best));
        }
    }
}

#[test]
fn every_verdict_agrees_with_trying_every_layout() {
    let mut seen_verdicts = HashMap::<MoveVerdict, u32>::new();
    let mut joint_risks = 0;
    check(3000, layout_and_moves(), |(layout, moves)| {
        let whole = record(layout.clone(), moves);
        let review = review(&Replay::from(whole.clone()));
        let mut guesses = review.guesses.as_ref().unwrap().iter();
        let mut survival = 1.0;
        for (index, &made) in whole.moves().iter().enumerate() {
            let seen = PlayerView::of(&whole.before(index));
            let cells = seen.opened_by(made);
            let verdict = match made.action {
                Action::Flag if seen.symbols[seen.index(made.cell)] == b'F' => MoveVerdict::Unflag,
                Action::Flag if layout.is_mine(made.cell) => MoveVerdict::RightFlag,
                Action::Flag => MoveVerdict::WrongFlag,
                _ if seen.covered().count() == seen.symbols.len() => MoveVerdict::First,
                _ if seen.risk(&cells) == 0.0 => MoveVerdict::Safe,
                _ => {
                    let guess = guesses.next().unwrap();
                    seen.check(guess, &cells);
                    let is_fatal = review.exploded.is_some() && index + 1 == whole.moves().len();
                    assert_eq!(
                        (guess.index, guess.fatal, Some(guess.risk)),
                        (index, is_fatal, review.moves[index].risk)
                    );
                    survival *= 1.0 - seen.risk(&cells);
                    joint_risks +=
                        u32::from(cells.iter().all(|&at| seen.risk(&[at]) < guess.risk - 1e-6));
                    if guess.needless {
                        MoveVerdict::NeedlessGuess
                    } else {
                        MoveVerdict::ForcedGuess
                    }
                }
            };
            assert_eq!(review.moves[index].verdict, Some(verdict));
            *seen_verdicts.entry(verdict).or_default() += 1;
        }
        assert_eq!(guesses.next(), None);
        assert!((review.survival.unwrap() - survival).abs() < 1e-9);
    });
    assert!(
        seen_verdicts.len() == MoveVerdict::ALL.len() && joint_risks >= 10,
        "{seen_verdicts:?}"
    );
}

/// Clicks safe cells in an order that jumps about, so that many are guesses and many are not.
fn reckless_win(seed: u64) -> Record {
    let start = Cell::new(8, 15);
    let mut record = Record::new(Layout::random(Size::EXPERT, start, seed).unwrap());
    record.click(start);
    for cell in (0..480).map(|step| cell_at(step * 7 % 480, 30)) {
        if !record.game().layout().is_mine(cell)
            && record.game().position().tile(cell) == Some(Tile::Covered)
        {
            record.click(cell);
        }
    }
    record
}

#[test]
fn following_a_large_game_gives_the_risks_of_counting_each_position_afresh() {
    let whole = reckless_win(3);
    let review = Replay::from(whole.clone()).review(Effort::Fast, &Budget::default()).unwrap();
    for (index, made) in review.moves.iter().enumerate().skip(1) {
        let odds = whole.before(index).game().position().odds(&Budget::default()).unwrap();
        let risk = made.risk.unwrap();
        let chance = odds.chance(made.cell).unwrap();
        assert!((risk - chance).abs() < 1e-9 && (risk == 0.0) == (chance == 0.0), "move {index}");
    }
    assert!(review.won && (20..review.moves.len() - 20).contains(&review.guesses.unwrap().len()));
}

#[test]
fn a_review_can_be_cancelled() {
    let budget = Budget::default().with_watcher(&|_| ControlFlow::Break(()));
    let error = Replay::from(reckless_win(1)).review(Effort::Fast, &budget).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
}

#[test]
fn a_chord_a_certain_mine_and_a_fatal_first_click_are_worded_as_what_they_are() {
    let reviewed = |rows, steps| review(&Script::new(rows, steps).replay());
    let chord = reviewed(&["..*", "..."], "left 1,1; right 1,3; middle 1,2");
    assert_eq!(
        chord.guesses.unwrap()[0].to_string(),
        "Forced guess by a chord on [1,2] that opened [2,3], risk 50.0%. It was as good as the hint's, [1,3]."
    );
    let certain = reviewed(&["..*.*"], "left 1,1; left 1,3");
    assert!(certain.to_string().contains("No guesses before the last move."));
    assert_eq!(certain.guesses.unwrap()[0].to_string(), "A certain mine, at [1,3].");
    let first = reviewed(&["...", ".*.", "..."], "left 2,2");
    assert!(first.loss.is_none() && first.to_string().starts_with("Lost at [2,2]"));
}

#[test]
fn a_loss_to_a_certain_mine_has_its_proof_even_where_a_flag_is_to_blame() {
    let mine = Cell::new(0, 2);
    for (steps, text) in [
        ("left 1,1; left 1,3", "The cell [1,3] was certainly a mine. No safe move existed."),
        (
            "left 1,1; left 1,4; right 1,5; middle 1,4",
            "A safe move existed. The wrong flag at [1,5] made [1,3] look safe. \
             The cell [1,3] was certainly a mine.",
        ),
    ] {
        let loss = review(&Script::new(&["..*..*."], steps).replay()).loss.unwrap();
        assert_eq!(loss.to_string(), text);
        assert_eq!(loss.mine_proof.unwrap().steps.last().unwrap().mined, [mine]);
    }
}
