//! A row's explanation, for people: the field above its marks, and then the reason.

use boardmath::mines::Explanation;

const COLUMNS_A_LINE: usize = 80;
const MOST_LINES: usize = 3;

pub(super) fn explanation_text(explanation: &Explanation) -> String {
    let Explanation { field, marked, clues, reason, .. } = explanation;
    // Of a long row, show the start, or the part that ends in its contradiction.
    let last_line = clues.last().map_or(0, |clue| clue.column / COLUMNS_A_LINE);
    let first = last_line.saturating_sub(MOST_LINES - 1) * COLUMNS_A_LINE;
    let end = field.len().min(first + MOST_LINES * COLUMNS_A_LINE);

    let mut lines = Vec::new();
    for start in (first..end).step_by(COLUMNS_A_LINE) {
        let columns = start..end.min(start + COLUMNS_A_LINE);
        if field.len() > COLUMNS_A_LINE {
            lines.push(format!("Columns {} to {} of {}:", start + 1, columns.end, field.len()));
        }
        lines.push(format!("  {}", &field[columns.clone()]));
        if marked != field {
            lines.push(format!("  {}", &marked[columns.clone()]));
        }
        let is_at_fault = |column| clues.binary_search_by_key(&column, |clue| clue.column).is_ok();
        let carets: String =
            columns.map(|column| if is_at_fault(column) { '^' } else { ' ' }).collect();
        if carets.contains('^') {
            lines.push(format!("  {}", carets.trim_end()));
        }
    }
    if end - first < field.len() {
        lines.push("(--json marks the whole row.)".into());
    }
    lines.push(reason.clone());
    lines.join("\n")
}
