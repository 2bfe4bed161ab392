//! A review in a player's words.

use std::fmt;

use super::figures::Figures;
use super::report::Review;
use super::verdicts::{MoveVerdict, ReviewedGuess, ReviewedMove, survival};
use crate::message::english::{counted, listed, percent};
use crate::mines::loss::LossCause;
use crate::mines::play::Action;

/// A line each for the result, the speed, the clicks and the guesses; and for the loss and each
/// condition, if there are any.
impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = vec![self.result(), speed(&self.figures), clicks(&self.figures)];
        lines.extend(self.guesses.as_deref().map(guesses_line));
        lines.extend(self.loss.as_ref().map(ToString::to_string));
        lines.extend(self.conditions.iter().map(ToString::to_string));
        f.write_str(&lines.join("\n"))
    }
}

impl Review {
    fn result(&self) -> String {
        let board = format!("{}x{} with {}", self.width, self.height, counted(self.mines, "mine"));
        let time = |word| self.time.map_or(String::new(), |time| format!(" {word} {time} s"));
        match (self.won, self.exploded, &self.loss) {
            (true, ..) => format!("Won{}, on {board}.", time("in")),
            (_, Some(_), Some(loss)) => {
                format!("Lost to {}{}, on {board}.", cause_name(loss.cause), time("after"))
            }
            (_, Some(mine), None) => format!("Lost at {mine}{}, on {board}.", time("after")),
            (_, None, _) => format!("Unfinished{}, on {board}.", time("after")),
        }
    }
}

pub(crate) fn cause_name(cause: LossCause) -> &'static str {
    match cause {
        LossCause::BadLuck => "bad luck",
        LossCause::WrongFlag => "a wrong flag",
        LossCause::CertainMine => "a certain mine",
        LossCause::NeedlessGuess => "a needless guess",
        LossCause::WorseGuess => "a worse guess than the best",
    }
}

/// Text such as `, IOE 0.84`, for each ratio that has a value.
fn ratios<const N: usize>(named: [(&str, Option<f64>); N]) -> String {
    named.iter().filter_map(|&(name, value)| Some(format!(", {name} {:.2}", value?))).collect()
}

fn speed(figures: &Figures) -> String {
    let Figures { bbbv, solved_bbbv, zini, .. } = figures;
    let solved = if solved_bbbv == bbbv { String::new() } else { format!("{solved_bbbv} of ") };
    let openings = counted(figures.openings, "opening");
    let islands = counted(figures.islands, "island");
    let pace = ratios([("3BV/s", figures.bbbv_per_second)]);
    format!("3BV {solved}{bbbv}{pace}, ZiNi {zini}, {openings}, {islands}.")
}

fn clicks(figures: &Figures) -> String {
    let Figures { left, right, double, ioe, throughput, correctness, .. } = *figures;
    let ratios = ratios([("IOE", ioe), ("throughput", throughput), ("correctness", correctness)]);
    let clicks = counted(figures.clicks, "click");
    format!("{clicks} ({left} left, {right} right, {double} double){ratios}.")
}

fn guesses_line(guesses: &[ReviewedGuess]) -> String {
    let (guesses, when) = match guesses.split_last() {
        Some((last, earlier)) if last.is_certain_mine() => (earlier, " before the last move"),
        _ => (guesses, ""),
    };
    let needless = guesses.iter().filter(|guess| guess.needless).count();
    let counts = guess_counts(guesses.len() - needless, needless);
    let survival = percent(survival(guesses), 1);
    match guesses.len() {
        0 => format!("{counts}{when}."),
        1 => format!("{counts}{when}. The chance of surviving it was {survival}."),
        _ => format!("{counts}{when}. The chance of surviving them all was {survival}."),
    }
}

pub(super) fn guess_counts(forced: usize, needless: usize) -> String {
    let noun = |count| if count == 1 { "guess" } else { "guesses" };
    match (forced, needless) {
        (0, 0) => "No guesses".into(),
        (_, 0) => format!("{forced} forced {}", noun(forced)),
        (0, _) => format!("{needless} needless {}", noun(needless)),
        _ => format!("{} guesses: {forced} forced and {needless} needless", forced + needless),
    }
}

impl fmt::Display for ReviewedGuess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { best, .. } = self;
        let cells = listed(&self.cells);
        let place = match self.chord {
            Some(clue) => format!("by a chord on {clue} that opened {cells}"),
            None => format!("at {cells}"),
        };
        if self.mine_proof.is_some() {
            // The proof follows, so no other cell is named before it.
            return write!(f, "A certain mine, {place}.");
        }
        if self.is_certain_mine() {
            write!(f, "A certain mine, {place}. ")?;
        } else {
            let kind = if self.needless { "Needless" } else { "Forced" };
            let fatal = if self.fatal { ", fatal" } else { "" };
            write!(f, "{kind} guess {place}, risk {}{fatal}. ", percent(self.risk, 1))?;
        }
        if self.needless && self.is_unavoidable() {
            write!(f, "{best} was safe, but this 50/50 had to be guessed sooner or later.")
        } else if self.needless {
            write!(f, "{best} was safe.")
        } else if !self.as_good_as_best {
            let risk = self.hint.mine_odds.unwrap_or(self.lowest_risk);
            let is_by_search = risk >= self.risk && self.cells.len() == 1;
            let grounds = if is_by_search { " and a better chance of winning" } else { "" };
            write!(f, "The best was {best}, with risk {}{grounds}.", percent(risk, 1))
        } else if self.cells.contains(best) {
            f.write_str("It was the best.")
        } else {
            write!(f, "It was as good as the hint's, {best}.")
        }
    }
}

impl fmt::Display for ReviewedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match (self.action, self.verdict) {
            (Action::Open, _) => "Open",
            (Action::Chord, _) => "Chord",
            (Action::Flag, Some(MoveVerdict::Unflag)) => "Unflag",
            (Action::Flag, Some(_)) => "Flag",
            (Action::Flag, None) => "Flag or unflag",
        };
        write!(f, "{verb} {}", self.cell)?;
        let risk = percent(self.risk.unwrap_or(0.0), 1);
        match self.verdict {
            _ if self.risk == Some(1.0) => f.write_str(": a certain mine"),
            Some(MoveVerdict::First) => f.write_str(": the first click"),
            Some(MoveVerdict::Safe) => f.write_str(": safe"),
            Some(MoveVerdict::ForcedGuess) => write!(f, ": a forced guess, risk {risk}"),
            Some(MoveVerdict::NeedlessGuess) => write!(f, ": a needless guess, risk {risk}"),
            Some(MoveVerdict::RightFlag) => f.write_str(": a mine"),
            Some(MoveVerdict::WrongFlag) => f.write_str(": not a mine"),
            Some(MoveVerdict::Unflag) | None => Ok(()),
        }
    }
}
