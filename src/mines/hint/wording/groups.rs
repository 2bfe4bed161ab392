//! The letters of a step's groups, and the words for comparing three or more.

use super::phrases::{
    agreeing, are_mines, are_safe, capitalised, cells, clue, needing_as, shared_cells_are_safe,
};
use crate::message::english::{alternatives, counted, listed};
use crate::mines::hint::proof::{Comparison, Deduction, Need, touching};
use crate::mines::hint::step::Group;
use crate::mines::model::Cell;

/// A diagram has F for a flag, and I would be read as 1.
const LETTERS: [char; 10] = ['A', 'B', 'C', 'D', 'E', 'G', 'H', 'J', 'K', 'L'];

/// The groups of one step. There is none if it has only one clue, or more than there are letters.
#[derive(Default)]
pub(super) struct Lettering(pub(super) Vec<Group>);

impl Lettering {
    /// Letters `needs` in their order.
    pub(super) fn of(needs: &[Need]) -> Self {
        if !(2..=LETTERS.len()).contains(&needs.len()) {
            return Self::default();
        }
        let group = |(need, letter): (&Need, char)| Group {
            letter,
            clue: need.clue,
            cells: need.cells.to_vec(),
            mines: need.mines as usize,
        };
        Self(needs.iter().zip(LETTERS).map(group).collect())
    }

    fn letter(&self, need: &Need) -> Option<char> {
        self.0.iter().find(|group| group.clue == need.clue).map(|group| group.letter)
    }

    fn letters(&self, needs: &[Need]) -> Vec<char> {
        needs.iter().filter_map(|need| self.letter(need)).collect()
    }

    /// A sentence such as `The 2 at [3,4] (group A) needs 1 more mine.`
    pub(super) fn introduction(&self, needs: &[Need]) -> String {
        let name = |need: &Need| match self.letter(need) {
            Some('A') => format!("{} (group A)", clue(need)),
            Some(letter) => format!("{} ({letter})", clue(need)),
            None => clue(need),
        };
        format!("{}.", capitalised(&needing_as(needs, &name)))
    }

    /// The subject of a sentence about `needs`, such as `A and B`.
    pub(super) fn subject(&self, needs: &[Need]) -> String {
        match &self.letters(needs)[..] {
            [] => "They".into(),
            letters => listed(letters),
        }
    }
}

pub(super) fn comparison(
    comparison: &Comparison,
    lettering: &Lettering,
    step: &Deduction,
    goal: Option<Cell>,
) -> String {
    let Comparison { needy, limiting, overlaps, free, least } = comparison;
    let inner = lettering.subject(needy);
    let outer = lettering.subject(limiting);
    let mut sentences = vec![lettering.introduction(needy), lettering.introduction(limiting)];
    if needy.len() > 1 {
        let mines = counted(*least, "mine");
        sentences.push(match &overlaps[..] {
            [] => format!("{inner} share no cell, so they hold {mines}."),
            _ => format!(
                "{inner} share only {}, so they hold at least {mines}.",
                cells(overlaps, None)
            ),
        });
    }
    let room: i64 = limiting.iter().map(|need| need.mines).sum();
    let any_outer = alternatives(&lettering.letters(limiting));
    sentences.push(match free.len() {
        0 => format!(
            "Every cell of {inner} is also in {any_outer}, where there is room for only {room}."
        ),
        _ => format!("At most {room} of the mines of {inner} can be in {any_outer}."),
    });
    let other_cells = format!("the other {} of {inner}", agreeing(free.len(), "cell", "cells"));
    match (&step.mined[..], &overlaps[..], &free[..]) {
        ([], ..) => {}
        (mined, [], _) => {
            let verdict = agreeing(mined.len(), "is a mine", "are mines");
            sentences.push(format!("So {other_cells}, {}, {verdict}.", cells(mined, goal)));
        }
        (mined, _, []) => {
            sentences.push(format!("That is only just enough, so {}.", are_mines(mined, goal)));
        }
        (mined, ..) => sentences.push(format!(
            "With {other_cells}, that is only just enough, so {}.",
            are_mines(mined, goal)
        )),
    }
    let (shared, outside): (Vec<Cell>, Vec<Cell>) =
        step.safe.iter().partition(|&&cell| touching(needy, cell) > 0);
    if !outside.is_empty() {
        let takers = match needy.len() {
            1 => format!("Group {inner} takes"),
            _ => format!("{inner} take"),
        };
        let safe = are_safe(&outside, goal);
        sentences.push(format!("{takers} every mine of {outer}, so {safe}."));
    }
    let ending =
        if shared.is_empty() { String::new() } else { shared_cells_are_safe(&shared, goal) };
    sentences.join(" ") + &ending
}
