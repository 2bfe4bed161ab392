//! The flags for the rules, which every command that takes a board has.

use boardmath::snakes::{Die, Overshoot, RuleOverrides, ThirdAgain};
use clap::Args;

use crate::keyword::Keyword;
use crate::options::CommonLast;

#[derive(Args)]
#[command(next_help_heading = "Rules", common_last())]
pub(super) struct RuleArgs {
    /// The starting square [default: 1 for a matrix or a judge's input, else 0, off the board]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    start: Option<u32>,
    /// The last square [default: 100 for a list of jumps]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) squares: Option<u64>,
    /// Faces (6), summed dice (2d6), or the weights of faces 1, 2, ... (1:1:1:1:1:3) [default: 6]
    #[arg(long, allow_hyphen_values = true)]
    die: Option<Die>,
    /// In place of --die, the numbers on a die or spinner, such as 0,1,1,2,3
    #[arg(long, value_name = "LIST", value_parser = numbers, allow_hyphen_values = true)]
    faces: Option<Numbers>,
    /// What a roll past the end does [default: stay]
    #[arg(long, value_name = "RULE", value_parser = Keyword(Overshoot::ALL))]
    overshoot: Option<Overshoot>,
    /// Follow jumps until a plain square
    #[arg(long, overrides_with = "no_chain")]
    chain: bool,
    /// Take one jump a roll, whatever a stored board says
    #[arg(long)]
    no_chain: bool,
    /// The highest roll earns another within the same turn
    #[arg(long, overrides_with = "no_roll_again")]
    roll_again: bool,
    /// Roll once a turn, whatever a stored board says
    #[arg(long)]
    no_roll_again: bool,
    /// With --die 2d6, equal faces earn another roll
    #[arg(long, overrides_with = "no_doubles")]
    doubles: bool,
    /// Doubles earn nothing, whatever a stored board says
    #[arg(long)]
    no_doubles: bool,
    /// A turn's third roll is not played if it would earn another, and the token stops, goes back
    /// to where the turn began, or goes to the start
    #[arg(long, value_name = "RULE", value_parser = Keyword(ThirdAgain::ALL))]
    third_again: Option<ThirdAgain>,
    /// Play a third roll like any other, whatever a stored board says
    #[arg(long, overrides_with = "third_again")]
    no_third_again: bool,
    /// A token off the board waits for one of these rolls, such as 1,6, which lands it on square 1
    #[arg(long, value_name = "LIST", value_parser = numbers, allow_hyphen_values = true)]
    enter_on: Option<Numbers>,
    /// Enter on any roll, whatever a stored board says
    #[arg(long, overrides_with = "enter_on")]
    no_enter_on: bool,
    /// Stopping on one of these squares, such as 7,12, ends the turn and costs the next one
    #[arg(long, value_name = "LIST", value_parser = numbers, allow_hyphen_values = true)]
    miss: Option<Numbers>,
    /// No square costs a turn, whatever a stored board says
    #[arg(long, overrides_with = "miss")]
    no_miss: bool,
    /// Stopping on another token sends it to the start
    #[arg(long, overrides_with = "no_bump")]
    bump: bool,
    /// Tokens share squares, whatever a stored board says
    #[arg(long)]
    no_bump: bool,
}

impl RuleArgs {
    pub(super) fn overrides(&self) -> boardmath::Result<RuleOverrides> {
        let switch = |on: bool, off: bool| (on || off).then_some(on);
        let set = |list: &Option<Numbers>, off: bool| {
            (list.is_some() || off).then(|| list.iter().flatten().copied().collect())
        };
        let mut rules = RuleOverrides::default();
        rules.start = self.start;
        rules.die = Die::either(self.die.clone(), self.faces.as_deref())?;
        rules.overshoot = self.overshoot;
        rules.chain = switch(self.chain, self.no_chain);
        rules.roll_again = switch(self.roll_again, self.no_roll_again);
        rules.doubles = switch(self.doubles, self.no_doubles);
        rules.third_again =
            (self.third_again.is_some() || self.no_third_again).then_some(self.third_again);
        rules.enter_on = set(&self.enter_on, self.no_enter_on);
        rules.miss = set(&self.miss, self.no_miss);
        rules.bump = switch(self.bump, self.no_bump);
        Ok(rules)
    }
}

/// A list that is one value. clap would take a plain `Vec` for a flag that is given several times.
pub(super) type Numbers = Vec<u32>;

pub(super) fn numbers(list: &str) -> Result<Numbers, &'static str> {
    let numbers: Result<Numbers, _> = list.split(',').map(|number| number.trim().parse()).collect();
    numbers.or(Err("give whole numbers with commas between them, such as 1,6"))
}
