//! What a reader of the figures should be told beside them.

use super::race::Race;
use crate::message::english::{grouped, listed};
use crate::message::{Code, Note, Setting, phrase};
use crate::snakes::chain::MarkovChain;
use crate::snakes::model::{Game, Overshoot};

pub(super) fn work_note(most_work: u64) -> Note {
    let work = grouped(most_work);
    let remark =
        format!("left out the distribution and the figures that need it: its work is over {work}");
    Note::new(Code::LeftOut, phrase![remark, "; raise ", Setting::Work])
}

/// Names the rule for rolls past the end, if changing it would free the highest trap.
pub(super) fn overshoot_note(chain: &MarkovChain) -> Option<Note> {
    let rules = chain.game.rules();
    let trap = *chain.traps.last()?;
    let is_waiting_to_enter = trap == 0 && !rules.enter_on.is_empty();
    let can_overshoot = trap + rules.die.highest() > chain.last() && !is_waiting_to_enter;
    let last_is_plain = chain.game.board().jump_from(chain.last()).is_none();
    if !(can_overshoot && last_is_plain) {
        return None;
    }
    let remark = format!("square {trap} is a trap because the game needs an exact roll to finish");
    let advice = phrase!["with ", Setting::Overshoot.set_to(Overshoot::Win), " it needs none"];
    Some(Note::new(Code::Trapped, phrase![remark, "; ", advice]))
}

/// For a game of so many `players`, if there are any, in which nobody is there to be bumped.
pub(super) fn lone_bump_note(game: &Game, players: Option<u32>) -> Option<Note> {
    (game.rules().bump && players.unwrap_or(1) == 1).then(|| {
        let advice = phrase!["give ", Setting::Players, " 2 or more"];
        Note::new(Code::Skipped, phrase!["bumps change only a race; ", advice])
    })
}

/// For tokens that stand `at` the start of a jump.
pub(super) fn untaken_jump_note(game: &Game, at: &[u32]) -> Option<Note> {
    let is_on_jump =
        |&&square: &&u32| square != game.rules().start && game.board().jump_from(square).is_some();
    let squares: Vec<&u32> = at.iter().filter(is_on_jump).collect();
    (!squares.is_empty()).then(|| {
        let remark = format!("a token on {} has not taken the jump there", listed(&squares));
        Note::new(
            Code::Assumed,
            phrase![remark, "; give ", Setting::At, " the square where it ends"],
        )
    })
}

/// For a `race` that may never end, though one token from the start has no trap.
pub(super) fn stalled_race_note(chain: &MarkovChain, race: &Race) -> Option<Note> {
    (chain.traps.is_empty() && race.finish_probability < 1.0).then(|| {
        let remark = match chain.game.rules().bump && race.at.is_empty() {
            true => "the tokens can send each other back for ever",
            false => "from where they stand, the tokens can all get stuck",
        };
        Note::new(Code::Trapped, remark)
    })
}
