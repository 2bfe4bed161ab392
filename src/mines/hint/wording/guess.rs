//! The words for a guess.

use crate::message::english::percent;
use crate::mines::guess::{Grounds, Guess};
use crate::mines::model::Cell;

/// `safer` is the safest cell, if that is not the best: its place, its odds, and its grounds if
/// it was weighed.
pub(in crate::mines::hint) fn for_guess(
    cell: Cell,
    best: &Guess,
    safer: Option<(Cell, f64, Option<Grounds>)>,
) -> String {
    let odds = format!(
        "No cell is certainly safe. {cell} has a {} chance of a mine",
        percent(best.mine_odds, 1)
    );
    let reason = match best.grounds {
        Grounds::Searched(wins) => format!(
            "{odds}, and with the best play from there you win {}, which no other cell beats.",
            percent(wins, 1)
        ),
        Grounds::FiftyFifty => format!(
            "{odds}. It is part of a 50/50 that nothing can resolve, so take it now and use what it shows."
        ),
        Grounds::Weighed(prospects, is_in_toss) => {
            let toss =
                if is_in_toss { " It also breaks up a 50/50 that may otherwise form." } else { "" };
            let (progress, survival) =
                (percent(prospects.progress, 0), percent(prospects.survival, 1));
            format!(
                "{odds}. It shows a safe cell {progress} of the time, and you survive this move and the next {survival} of the time.{toss}"
            )
        }
    };
    let Some((safer, safer_odds, grounds)) = safer else { return reason };
    let drawback = match (best.grounds, grounds) {
        (Grounds::Searched(_), Some(Grounds::Searched(wins))) => {
            format!("it wins {}", percent(wins, 1))
        }
        (Grounds::Searched(_), _) => "it tells less, and wins no more often".into(),
        (Grounds::FiftyFifty, _) => "the 50/50 would still have to be taken".into(),
        (_, Some(Grounds::Weighed(prospects, _))) if prospects.is_dead => {
            "it can show only one number, so it tells nothing".into()
        }
        (_, Some(Grounds::Weighed(prospects, _))) => {
            format!(
                "it shows a safe cell {} of the time, and survives two moves {}",
                percent(prospects.progress, 0),
                percent(prospects.survival, 1)
            )
        }
        _ => "it leads to worse moves after it".into(),
    };
    format!("{reason} {safer} is safer, at {}, but {drawback}.", percent(safer_odds, 1))
}
