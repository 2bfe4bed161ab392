//! Telling the form of an input, and handing it to that form's reader.
//!
//! This file finds each example and the statements above it. The data is then [`bracketed`] code
//! or [`unbracketed`] lines.

mod bracketed;
mod unbracketed;

use super::columns::Header;
use super::options::BoardFormat;
use super::parts::{Body, Claim, Draft, Statement, key_words};
use super::{FORMS, pairs};
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::snakes::model::Board;
use crate::text::{
    self, Document, Example, Packaging, is_year, opens_comment, skipped_title, whole_number,
};

/// Hands each board of `document` to `take`.
pub(super) fn read(
    document: &Document,
    format: Option<BoardFormat>,
    take: &mut dyn FnMut(Draft) -> Result<()>,
) -> Result<()> {
    let text = document.text();
    let mut packaging = Packaging::new(opens_matrix);
    let examples = packaging.find_examples(text, is_title)?;
    if examples.is_empty() {
        return Err(packaging.no_data("board", FORMS));
    }
    for Example { data, titles } in examples {
        let mut statements = Vec::new();
        let mut notes = Vec::new();
        for (line, title) in titles {
            statements.extend(Statement::in_line(&text[title.clone()], title.start)?);
            if Claim::of_line(&text[title.clone()]).is_none() {
                notes.push(skipped_title(line, &text[title]));
            }
        }
        let body = Body { text: &text[..data.end], start: data.start };
        let mut take = |mut draft: Draft| {
            if draft.matrix.is_none() && draft.squares.is_none() {
                draft.statements.extend(statements_in_comments(body, draft.at));
            }
            draft.notes.splice(..0, notes.drain(..));
            draft.statements.splice(..0, statements.iter().cloned());
            take(draft)
        };
        if let Some(board) = Board::built_in(body.as_str().trim()) {
            take(Draft::built_in(&board, body.start))?;
        } else if bracketed::opens_literal(body) {
            bracketed::read(document, body, format, &mut take)?;
        } else {
            unbracketed::read(body, format)?.into_iter().try_for_each(take)?;
        }
    }
    Ok(())
}

/// Such as `// 60 squares`, among the jumps of a board that starts `at`. One that follows another
/// board has none.
fn statements_in_comments(body: Body<'_>, at: usize) -> impl Iterator<Item = Statement> {
    let is_first = body.lexer().peek().is_ok_and(|first| at <= first.at);
    body.lines().take_while(move |_| is_first).filter_map(|line| {
        let start = memchr::memchr2(b'#', b'/', line.as_str().as_bytes())?;
        let comment = &line.as_str()[start..];
        Some(Statement::new(comment, line.start + start, Claim::of_line(comment)?.ok()?))
    })
}

fn opens_matrix(line: &str) -> bool {
    line.trim_start_matches("board").trim_start_matches([' ', '=']).starts_with("[[")
}

/// Whether `line` is a statement, a comment or other words, rather than data.
fn is_title(line: &str) -> bool {
    const LONGEST_TITLE: usize = 1000;
    if line.starts_with('#') || line.starts_with("//") {
        return opens_comment(line);
    }
    if line.len() > LONGEST_TITLE || line.starts_with("/*") || Board::built_in(line).is_some() {
        return false;
    }
    let body = Body { text: line, start: 0 };
    let is_number =
        |piece: &str| whole_number(piece.trim_end_matches(':')).is_some() && !is_year(piece);
    let is_data = || {
        bracketed::opens_literal(body)
            || pairs::resembles_jumps(body)
            || Header::read(line).is_some()
    };
    // GeeksforGeeks' `N` counts jumps, so it is left to the reader of code.
    let is_code =
        line.contains(['[', '{']) || key_words(line).first().is_some_and(|word| word == "n");
    let is_statement = !is_code && Claim::of_line(line).is_some();
    is_statement || (text::is_title(line, is_number) && !is_data())
}

/// The refusal of an input that has a reading in each of `formats`.
fn ambiguous(formats: [BoardFormat; 2], at: usize) -> Error {
    let [one, other] = formats.map(|format| match format {
        BoardFormat::Matrix => "a matrix",
        BoardFormat::HackerRank => "HackerRank's input",
        _ => "a list of jumps",
    });
    let problem = format!("this could be {one} or {other}");
    let [one, other] = formats.map(|format| Setting::Format.set_to(format));
    Error::new(Code::Ambiguous, problem, phrase!["add ", one, " or ", other]).at(at)
}
