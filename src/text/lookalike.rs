//! The characters that word processors and chat programs put in place of ASCII ones.

/// Follows a character that is to be drawn as an emoji, and takes no room of its own.
pub(crate) const AS_EMOJI: char = '\u{FE0F}';

/// Follows a digit that is to be drawn on a key.
pub(crate) const KEYCAP: char = '\u{20E3}';

/// The ASCII character that `c` stands for, or `c`. One for one, so columns stay true.
///
/// Quotes and the backslash are left alone: folded, they would end a string that holds them.
pub(crate) fn fold(c: char) -> char {
    match c {
        '\0'..='\x7F' | '＂' | '＇' | '＼' => c,
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '\u{2010}'..='\u{2014}' | '\u{2212}' => '-',
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => ' ',
        '×' => 'x',
        '、' => ',',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’' | '＂' | '＇')
}
