//! Puzzles of each pattern, and the advice on a thousand expert games.

use anyhow::{Result, ensure};
use boardmath::Budget;
use boardmath::mines::{
    Action, Autoplay, Cell, Effort, Move, Opening, Pattern, Player, Position, Record, Size,
};
use rand::RngExt;
use serde_json::Value;

use crate::{measure, report, seeded};

const PUZZLES: &str = "100";
const GAMES: u64 = 1000;
/// The chance that the player guesses, each time that they have opened all the safe cells they saw.
const CARELESSNESS: f64 = 0.02;

pub fn run() -> Result<()> {
    report::heading("Coaching");
    for pattern in Pattern::ALL {
        let name = pattern.to_string();
        let arguments =
            ["mines", "practice", "--pattern", &name, "--count", PUZZLES, "--seed", "1", "--json"];
        let process = measure::ours(&arguments, 3)?;
        process.output.lines().try_for_each(|line| check_puzzle(line, *pattern))?;
        report::alone(&format!("{PUZZLES} puzzles, {name}"), &report::cost(&process));
    }

    let folder = tempfile::tempdir()?;
    let series = Autoplay::new(Size::EXPERT, Opening::Classic, 1)?;
    for game in 1..=GAMES {
        std::fs::write(
            folder.path().join(format!("{game}.rawvf")),
            played(&series, game)?.to_rawvf(),
        )?;
    }
    let path = folder.path().to_string_lossy();
    let process = measure::ours(&["mines", "review", &path, "--summary", "--json"], 3)?;
    let summary: Value = serde_json::from_str(&process.output)?;
    ensure!(summary["games"] == GAMES, "some games were not reviewed");
    let [won, forced, needless] =
        ["won", "forced_guesses", "needless_guesses"].map(|key| &summary[key]);
    let work = format!(
        "Advice on {GAMES} games: {won} won, {forced} forced and {needless} needless guesses"
    );
    report::alone(&work, &report::cost(&process));
    Ok(())
}

fn check_puzzle(line: &str, pattern: Pattern) -> Result<()> {
    let puzzle: Value = serde_json::from_str(line)?;
    let position = serde_json::json!({ "rows": puzzle["rows"], "mines": puzzle["mines"] });
    let hint =
        serde_json::from_value::<Position>(position)?.hint(Effort::Fast, &Budget::default())?;
    ensure!(hint.pattern() == Some(pattern), "the hint has another pattern in {line}");
    Ok(())
}

/// A game by a player who now and then guesses without need. Only one guess in ten that would hit a
/// mine is made, so that most games run to their end, as the replays that players keep do.
fn played(series: &Autoplay, game: u64) -> Result<Record> {
    let budget = Budget::default();
    let mut random = seeded(game);
    let mut record = Record::new(series.layout(game));
    let mut player = Player::new(Size::EXPERT);
    let mut next = vec![series.start()];
    let mut time_ms = 0;
    loop {
        for cell in next {
            time_ms += random.random_range(100..600);
            for opened in record.play(Move::new(Action::Open, cell).at(time_ms)).unwrap_or_default()
            {
                player.see(opened, record.game().layout().clue(opened).unwrap_or_default())?;
            }
        }
        if record.game().outcome().is_some() {
            return Ok(record);
        }
        next = player.safe_cells(&budget)?;
        if next.is_empty() || random.random_bool(CARELESSNESS) {
            let odds = player.odds(&budget)?;
            let may_lose = random.random_bool(0.1);
            let is_allowed = |&cell: &Cell| may_lose || !record.game().layout().is_mine(cell);
            let cells = odds.position().cells().filter(is_allowed);
            let risks = cells.filter_map(|cell| Some((odds.chance(cell)?, cell)));
            let guesses = risks.filter(|&(risk, _)| risk > 0.0 && risk < 1.0);
            if let Some((_, guess)) = guesses.min_by(|one, other| one.0.total_cmp(&other.0)) {
                next = vec![guess];
            }
        }
    }
}
