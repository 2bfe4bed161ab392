//! The win rate at expert: `cargo run --release --example autoplay`.

use boardmath::mines::{Autoplay, Effort, Opening, Size, WinRate};
use boardmath::{Budget, percent};

fn main() -> boardmath::Result<()> {
    let series = Autoplay::new(Size::EXPERT, Opening::Classic, 1)?;
    let games = 500;
    let mut wins = 0;
    for game in 1..=games {
        wins += u64::from(series.play(game, Effort::Normal, &Budget::default())?);
    }
    let [low, high] = WinRate::new(games, wins).interval;
    println!(
        "won {wins} of {games}: the true rate is likely {} to {}",
        percent(low, 1),
        percent(high, 1)
    );
    Ok(())
}
