//! The results, as Markdown tables.

pub fn heading(title: &str) {
    println!(
        "\n## {title}\n\n| Work | boardmath | Peer | Peer's time | Speed-up |\n|---|---|---|---|---|"
    );
}

/// Our seconds beside a peer's.
pub fn versus(work: &str, ours: f64, peer: &str, theirs: f64) {
    println!(
        "| {work} | {} | {peer} | {} | {:.2}x |",
        duration(ours),
        duration(theirs),
        theirs / ours
    );
}

/// A figure with no peer.
pub fn alone(work: &str, figure: &str) {
    println!("| {work} | {figure} | | | |");
}

pub fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..1.0 => format!("{:.2} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

pub fn cost(process: &crate::measure::Process) -> String {
    format!(
        "{}, {:.1} MiB",
        duration(process.seconds),
        process.peak_bytes as f64 / f64::from(1 << 20)
    )
}
