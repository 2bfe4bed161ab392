//! Telling the name of a missing file from an input that is given in its place.

use std::path::{Path, is_separator};

/// Boards and positions are full of these, and the names of files rarely hold one.
const SIGNS_OF_DATA: [char; 7] = ['?', '*', '[', '{', '\n', '>', '='];

/// Whether `argument` leads into a folder, as `./h` and `~/h` do. It is then the name of a file,
/// even if it could be read as rows of cells.
pub(super) fn is_path(argument: &Path) -> bool {
    let text = argument.to_string_lossy();
    let Some(separator) = text.find(is_separator) else { return false };
    let folder = &text[..=separator];
    // `../../..` names no file, and `//` opens a comment.
    let has_name = text.contains(char::is_alphanumeric) && !text.starts_with("//");
    has_name && !could_be_data(&text) && (folder == "~/" || Path::new(folder).is_dir())
}

/// Whether `text`, which could not be read as an input, was more likely meant for a file's name.
pub(super) fn resembles_file_name(text: &str) -> bool {
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !"hxfHXF".contains(c)).count();
    let has_extension = text
        .rsplit_once('.')
        .is_some_and(|(_, extension)| extension.starts_with(char::is_alphabetic));
    let opens_like_data =
        text.starts_with(|c: char| c.is_ascii_digit() || c == '-') && !text.contains('/');
    !could_be_data(text) && (has_extension || (letters >= 2 && !opens_like_data))
}

fn could_be_data(text: &str) -> bool {
    let is_link = text.contains("://");
    is_link || text.contains(SIGNS_OF_DATA)
}
