//! Numbers as people read them.

/// A chance, which reads as 0% or 100% only if it is that.
pub(crate) fn percent(chance: f64, decimals: usize) -> String {
    let least = 0.1f64.powi(decimals as i32);
    match 100.0 * chance {
        certain @ (0.0 | 100.0) if chance == certain / 100.0 => format!("{certain}%"),
        low if low <= least / 2.0 => format!("<{least:.decimals$}%"),
        high if high >= 100.0 - least / 2.0 => format!(">{:.decimals$}%", 100.0 - least),
        percent => format!("{percent:.decimals$}%"),
    }
}
