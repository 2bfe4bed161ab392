//! The words for a guess: its own figures, its equals, and what put it ahead of one rival.

use super::phrases::agreeing;
use crate::message::english::{listed, percent};
use crate::mines::guess::{Difference, Grounds, Guess, Measure, RARE_CHANCE, ROUNDING, Rating};
use crate::mines::logic::Knowledge;
use crate::mines::model::Cell;

/// Two figures that round alike get more decimals, up to this many.
const MOST_DECIMALS: usize = 3;

/// The chosen guess, and the others that its reason mentions.
pub(in crate::mines::hint) struct Choice<'a> {
    pub knowledge: &'a Knowledge,
    pub best: &'a Guess,
    pub is_safest: bool,
    pub equals: Vec<Cell>,
    /// The guess to compare `best` with: the safest cell, or if `best` is the safest, the next best
    /// that is not its equal.
    pub rival: Option<Rival>,
}

pub(in crate::mines::hint) struct Rival {
    pub cell: Cell,
    pub mine_odds: f64,
    /// The rival's grounds, if they were worked out.
    pub grounds: Option<Grounds>,
}

impl Choice<'_> {
    pub(in crate::mines::hint) fn reason(&self) -> String {
        let safest = if self.is_safest { ", and no cell is safer" } else { "" };
        let risk = percent(self.best.mine_odds, 1);
        let mut sentences = vec![
            "No cell is certainly safe.".into(),
            format!("The chance of a mine at {} is {risk}{safest}.", self.cell()),
            self.grounds(),
        ];
        if !self.equals.is_empty() {
            let are = agreeing(self.equals.len(), "is", "are");
            sentences.push(format!("{} {are} equally good.", listed(&self.equals)));
        }
        sentences.extend(self.rival.as_ref().and_then(|rival| self.against(rival)));
        sentences.join(" ")
    }

    fn cell(&self) -> Cell {
        self.knowledge.cell(self.best.cell)
    }

    fn grounds(&self) -> String {
        match self.best.grounds {
            Grounds::Searched(wins) => format!(
                "With the best play from there you win {} of the time, which no other cell beats.",
                percent(wins, 1)
            ),
            Grounds::PlayedOut(wins) => format!(
                "The few most promising cells were played out on every layout, and none did better. \
                 Good play from there wins at least {} of the time.",
                percent((1000.0 * wins).floor() / 1000.0, 1)
            ),
            Grounds::FiftyFifty { partner } => {
                let partner = self.knowledge.cell(partner);
                let grounds = if (self.best.mine_odds - 0.5).abs() < ROUNDING {
                    format!("That cell is part of a 50/50 with {partner}, which no clue can resolve")
                } else {
                    format!(
                        "That cell is either safe or part of a 50/50 with {partner}. No clue could ever \
                         warn you of a mine there"
                    )
                };
                format!("{grounds}, so take it now and use what it shows.")
            }
            Grounds::Rated(Rating { prospects, .. }) if prospects.is_dead => {
                "That cell can show only one number, but so can every cell that it was compared with."
                    .into()
            }
            Grounds::Rated(Rating { prospects, .. }) => format!(
                "Opening it leads to a useful safe cell {} of the time, and you survive this move \
                 and the next {} of the time.",
                percent(prospects.progress, 0),
                percent(prospects.survival, 1)
            ),
        }
    }

    /// The sentence that compares the guess with `rival`. `None` if there is nothing to add.
    fn against(&self, rival: &Rival) -> Option<String> {
        if self.equals.contains(&rival.cell) {
            return None;
        }
        let opening = if self.is_safest {
            format!("{} is the runner-up", rival.cell)
        } else {
            match distinct_percentages(rival.mine_odds, self.best.mine_odds) {
                Some((risk, _)) => format!("{} is safer, at {risk}", rival.cell),
                None => format!("{} is safer by a hair", rival.cell),
            }
        };
        Some(match (self.best.grounds, rival.grounds) {
            (Grounds::Rated(own), Some(Grounds::Rated(other))) => {
                self.against_rating(&opening, &own, &other)
            }
            _ if self.is_safest => return None,
            (Grounds::Searched(own), Some(Grounds::Searched(other))) => {
                match distinct_percentages(other, own) {
                    Some((wins, _)) => format!("{opening}, but wins only {wins} of the time."),
                    None => format!("{opening}, and is equally good."),
                }
            }
            (Grounds::Searched(_), _) => format!("{opening}, but wins no more often."),
            (Grounds::FiftyFifty { .. }, _) => {
                format!("{opening}, but it cannot resolve the 50/50.")
            }
            (Grounds::PlayedOut(own), Some(Grounds::PlayedOut(other))) if other >= own => {
                format!("{opening}, and is equally good.")
            }
            (Grounds::PlayedOut(_), Some(_)) => {
                format!("{opening}, but won less often when it was played out.")
            }
            (Grounds::PlayedOut(_), None) => {
                format!("{opening}, but was not among the best of them.")
            }
            (Grounds::Rated(_), _) => format!("{opening}."),
        })
    }

    fn against_rating(&self, opening: &str, own: &Rating, other: &Rating) -> String {
        if other.prospects.is_dead && !own.prospects.is_dead {
            return format!("{opening}, but it can show only one number, so it tells nothing.");
        }
        if other.is_in_pocket && !own.is_in_pocket {
            return format!(
                "{opening}, but it lies in a pocket that is best left until last, when the count of \
                 mines may settle it."
            );
        }
        if other.is_at_least(own) && own.leads_on_second_look(other) {
            let cell = self.cell();
            return format!(
                "{opening}, and rates as high for two moves, but {cell} does better when the play is followed further."
            );
        }
        if other.is_at_least(own) {
            return if own.is_at_least(other) {
                format!("{opening}, and is equally good.")
            } else {
                format!("{opening}, and rates higher, but was not on the shortlist at this effort.")
            };
        }
        let differences = own.differences(other);
        let advantages = deciding_advantages(&differences);
        if advantages.is_empty() {
            return format!("{opening}, and is all but equally good.");
        }
        let survival = differences.iter().find(|found| found.measure == Measure::Survival);
        let concession = match survival.and_then(|found| compared(found.other, found.own)) {
            Some(figures) => format!(", and survives two moves more often ({figures})"),
            None => String::new(),
        };
        let cell = self.cell();
        format!("{opening}{concession}. {cell} is preferred because {}.", advantages.join(", and "))
    }
}

/// The fewest advantages that outweigh all the drawbacks, in words. `differences` are largest first.
fn deciding_advantages(differences: &[Difference]) -> Vec<String> {
    let mut balance: f64 = differences.iter().map(|difference| difference.lead.min(0.0)).sum();
    let mut advantages: Vec<(Measure, String)> = Vec::new();
    for difference in differences.iter().filter(|difference| difference.lead > 0.0) {
        advantages.extend(advantage(difference).map(|words| (difference.measure, words)));
        balance += difference.lead;
        if balance > 0.0 && !advantages.is_empty() {
            break;
        }
    }
    // The second of each pair would say much the same as the first.
    for (first, second) in
        [(Measure::Survival, Measure::SecondSurvival), (Measure::ClearsTwo, Measure::ClearsThree)]
    {
        if advantages.iter().any(|&(measure, _)| measure == first) {
            advantages.retain(|&(measure, _)| measure != second);
        }
    }
    advantages.into_iter().map(|(_, words)| words).collect()
}

/// One advantage in words. `None` if it is too small to show.
fn advantage(&Difference { measure, own, other, .. }: &Difference) -> Option<String> {
    let claim = match measure {
        Measure::Survival => "it survives two moves more often",
        Measure::SecondSurvival => "it survives more often if the next guess is the second best",
        Measure::ClearsTwo => "it more often clears two or more cells",
        Measure::ClearsThree => "it more often clears three or more cells",
        Measure::FiftyFiftyShare => {
            "more of its risk lies in a 50/50, which could lose the game anyway"
        }
    };
    let about = if measure == Measure::FiftyFiftyShare { "about " } else { "" };
    Some(format!("{claim} ({about}{})", compared(own, other)?))
}

/// Two chances in words. `None` unless `larger` leads by more than a look ahead may leave out of
/// either.
fn compared(larger: f64, smaller: f64) -> Option<String> {
    let figures = || format!("{} against {}", percent(larger, 1), percent(smaller, 1));
    (larger - smaller > RARE_CHANCE).then(figures)
}

/// Both chances in per cent, with the fewest decimals that show them to differ.
fn distinct_percentages(first: f64, second: f64) -> Option<(String, String)> {
    if (first - second).abs() < ROUNDING {
        return None;
    }
    (1..=MOST_DECIMALS)
        .map(|decimals| (percent(first, decimals), percent(second, decimals)))
        .find(|(first, second)| first != second)
}
