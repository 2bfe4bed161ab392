//! Reading and reviewing replays, beside ms_toollib's parse, analyse and pluck.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use boardmath::Budget;
use boardmath::mines::{Action, Effort, Replay, Review};
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, BaseVideo, EvfVideo, MvfVideo, RmvVideo};

use crate::{measure, report};

/// The rounding error allowed in the logarithm of a chance.
const ROUNDING: f64 = 1e-6;

type Video = BaseVideo<Vec<Vec<i32>>>;

pub fn run(folder: &Path) -> Result<()> {
    let mut paths = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    report::heading("Review");
    let mut expert_times = Vec::new();
    let mut differences = Vec::new();
    let mut unread = Vec::new();
    let mut wins = 0;
    for path in paths.iter().filter(|path| path.is_file()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let file = std::fs::read(path)?;
        if Replay::read(&file, &name).is_err() {
            continue;
        }
        let (theirs, Ok(video)) = measure::time(|| peer(&file, &name)) else {
            unread.push(name.to_string());
            continue;
        };
        let (ours, review) = measure::time(|| review(&file, &name));
        let review = review?;
        ensure!(review.figures.bbbv == video.static_params.bbbv, "{name}: the 3BV differs");
        if (review.width, review.height, review.mines) == (30, 16, 99) {
            report::versus(&name, ours, "ms_toollib", theirs);
            expert_times.push((ours, theirs));
        }
        if review.won && review.survival.is_some() {
            wins += 1;
            differences.push((name.to_string(), compare_moves(&review, &video)));
        }
    }
    let games = expert_times.len() as f64;
    let ours = expert_times.iter().map(|times| times.0).sum::<f64>() / games;
    let theirs = expert_times.iter().map(|times| times.1).sum::<f64>() / games;
    report::versus(&format!("Mean of {games} expert replays"), ours, "ms_toollib", theirs);

    println!("\nms_toollib cannot read {}: {}", unread.len(), unread.join(", "));
    differences.retain(|(_, moves)| !moves.is_empty());
    println!(
        "\nSurvival agrees with pluck, move by move, in {} of {wins} wins.",
        wins - differences.len()
    );
    for (name, moves) in differences {
        moves.iter().for_each(|difference| println!("- {name}, {difference}"));
    }
    Ok(())
}

fn review(file: &[u8], name: &str) -> Result<Review> {
    Ok(Replay::read(file, name)?.value.review(Effort::Normal, &Budget::default())?)
}

/// The peer's analysis of a replay. Fails for a file that it cannot read.
fn peer(file: &[u8], name: &str) -> Result<Video> {
    macro_rules! parsed {
        ($format:ty, $file:expr) => {{
            let mut video = <$format>::new($file.to_vec(), name);
            video.parse().map_err(|reason| anyhow!("{reason:?}"))?;
            video.data
        }};
    }
    let mut video = match name.rsplit('.').next() {
        // It looks for the player's name after `Skin:`, which a file without names has lost.
        Some("avf") => parsed!(AvfVideo, [file, b"Skin:\r\r"].concat()),
        Some("evf") => parsed!(EvfVideo, file),
        Some("mvf") => parsed!(MvfVideo, file),
        Some("rmv") => parsed!(RmvVideo, file),
        _ => return Err(anyhow!("it has no reader")),
    };
    ensure!(!video.board.is_empty(), "it does not know this version");
    video.analyse();
    video.analyse_for_features(&vec!["pluck"]);
    Ok(video)
}

/// Pluck is the sum of -log10(1 - risk), so its steps give the peer's risk for each opening move.
fn compare_moves(review: &Review, video: &Video) -> Vec<String> {
    let opens = |event: &&ms_toollib::VideoActionStateRecorder| event.useful_level >= 2;
    let plucks: Vec<f64> = (video.video_action_state_recorder.iter().filter(opens))
        .map(|event| event.key_dynamic_params.pluck)
        .collect();
    let numbered = (1..).zip(&review.moves);
    let moves: Vec<_> = numbered.filter(|(_, made)| made.action != Action::Flag).collect();
    if moves.len() != plucks.len() {
        return vec![format!("{} opening moves here and {} there", moves.len(), plucks.len())];
    }
    let mut differences = Vec::new();
    for ((number, made), pair) in moves[1..].iter().zip(plucks.windows(2)) {
        let risk = made.risk.unwrap_or(0.0);
        let step = pair[1] - pair[0];
        if (step + (1.0 - risk).log10()).abs() > ROUNDING {
            let theirs = 1.0 - 10f64.powf(-step);
            let action = made.action;
            let cell = made.cell;
            differences.push(format!(
                "move {number}, {action} {cell}: risk {risk:.6} here and {theirs:.6} there"
            ));
        }
    }
    differences
}
