//! Lines, under any of the three line endings.

/// The line and column just past the end of `text`.
pub(super) fn line_and_column(text: &str) -> (u64, u64) {
    let (count, last) = lines(text, 0).fold((0, ""), |(count, _), (_, line)| (count + 1, line));
    (count, last.chars().count() as u64 + 1)
}

/// The lines of `text` from `start` on, with their offsets. LF, CRLF and CR all end a line.
pub(crate) fn lines(text: &str, start: usize) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut next = Some(start);
    std::iter::from_fn(move || {
        let start = next?;
        let rest = &text[start..];
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes());
        next = end.map(|end| start + end + if rest[end..].starts_with("\r\n") { 2 } else { 1 });
        Some((start, &rest[..end.unwrap_or(rest.len())]))
    })
}
