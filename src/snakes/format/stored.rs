//! The stored format: a JSON object with a board and its rules.

use std::collections::BTreeSet;

use super::draft::{Called, Draft};
use super::{literal, literal_matrix, syntax};
use crate::message::english::quoted;
use crate::message::{Code, Error, Note, Result};
use crate::snakes::model::{FORMAT_VERSION, RuleOverrides, check_squares};
use crate::text::{Document, Kind, Lexer, Token};

const MOST_NOTES: usize = 20;
const RULES: [&str; 6] = ["start", "die", "overshoot", "chain", "roll_again", "enter_on"];

/// Reads an object. Besides the stored format, that may be `{"board": matrix}` or
/// `{"ladders": ..., "snakes": ...}`.
pub(super) fn read(document: &Document, lexer: &mut Lexer, notes: &mut Vec<Note>) -> Result<Draft> {
    let object = syntax::opening(lexer)?;
    let mut draft = Draft::at(object.at);
    let mut seen = BTreeSet::new();
    while let Some(key) = syntax::next_key(lexer, object.closer)? {
        let name = key.unquoted();
        if matches!(name, "board" | "matrix") {
            draft.matrix = Some(literal_matrix::read(lexer)?);
        } else if let Some(called) =
            Called::by(name).filter(|_| syntax::opening(&mut lexer.clone()).is_ok())
        {
            literal::read_jumps(lexer, called, draft.jumps.get_or_insert_default())?;
        } else if RULES.contains(&name) {
            return Err(Error::new(
                Code::BadSyntax,
                format!("the rule {} stands outside `rules`", quoted(name)),
                "move it there",
            )
            .at(key.at));
        } else if !read_setting(document, lexer, name, &mut draft)? {
            lexer.skip_value()?;
            match notes.len() {
                ..MOST_NOTES => notes.push(Note::new(
                    Code::Skipped,
                    format!("skipped the unknown key {}", quoted(name)),
                )),
                MOST_NOTES => notes.push(Note::new(Code::Skipped, "skipped more unknown keys")),
                _ => {}
            }
            continue;
        }
        if !seen.insert(name) {
            return Err(repeated(&key));
        }
    }
    let missing = match (&draft.matrix, &draft.jumps) {
        (None, None) => "jumps",
        (None, Some(_)) if draft.squares.is_none() && seen.contains(&"jumps") => "squares",
        _ => return Ok(draft),
    };
    let remedy = r#"a stored board needs both, as in {"squares": 100, "jumps": [[4, 14]]}"#;
    Err(Error::new(Code::BadSyntax, format!("this board has no `{missing}`"), remedy).at(object.at))
}

pub(super) fn repeated(key: &Token) -> Error {
    Error::new(
        Code::BadSyntax,
        format!("{} is given twice", quoted(key.unquoted())),
        "keep one of them",
    )
    .at(key.at)
}

/// Reads the value of `name` into `draft`, if that is the name of a board's setting.
pub(super) fn read_setting(
    document: &Document,
    lexer: &mut Lexer,
    name: &str,
    draft: &mut Draft,
) -> Result<bool> {
    match name {
        "version" => check_version(lexer)?,
        "squares" => {
            let (squares, at) = lexer.integer("the number of squares")?;
            draft.squares = Some(check_squares(squares.into()).map_err(|error| error.at(at))?);
        }
        "columns" | "title" | "rules" if accept_null(lexer)? => {}
        "columns" => draft.columns = Some(whole_number(lexer, 1, "a number of columns, from 1")?),
        "title" => draft.title = Some(text(document, lexer)?),
        "rules" => draft.rules = read_rules(lexer)?,
        _ => return Ok(false),
    }
    Ok(true)
}

fn check_version(lexer: &mut Lexer) -> Result<()> {
    let (problem, remedy, at) = match lexer.integer("a version number")? {
        (1..=FORMAT_VERSION, _) => return Ok(()),
        (version @ ..1, at) => {
            (format!("there is no version {version} of the format"), "write version 1", at)
        }
        (version, at) => (
            format!(
                "this board is in version {version} of the format, and the newest known here is {FORMAT_VERSION}"
            ),
            "upgrade boardmath",
            at,
        ),
    };
    Err(Error::new(Code::BadSyntax, problem, remedy).at(at))
}

fn read_rules(lexer: &mut Lexer) -> Result<RuleOverrides> {
    let object = syntax::opening(lexer)?;
    let (mut rules, mut seen) = (RuleOverrides::default(), Vec::new());
    while let Some(key) = syntax::next_key(lexer, object.closer)? {
        if seen.contains(&key.unquoted()) {
            return Err(repeated(&key));
        }
        seen.push(key.unquoted());
        match key.unquoted() {
            "start" => rules.start = Some(whole_number(lexer, 0, "a starting square, from 0")?),
            "die" => rules.die = Some(parsed(lexer)?),
            "overshoot" => rules.overshoot = Some(parsed(lexer)?),
            "chain" => rules.chain = Some(boolean(lexer)?),
            "roll_again" => rules.roll_again = Some(boolean(lexer)?),
            "enter_on" if accept_null(lexer)? => rules.enter_on = Some(None),
            "enter_on" => rules.enter_on = Some(Some(whole_number(lexer, 1, "a roll or null")?)),
            unknown => {
                let remedy = format!("the rules are {}", RULES.join(", "));
                return Err(Error::new(
                    Code::BadSyntax,
                    format!("{} is not a known rule", quoted(unknown)),
                    remedy,
                )
                .at(key.at));
            }
        }
    }
    Ok(rules)
}

fn whole_number(lexer: &mut Lexer, least: u32, wanted: &str) -> Result<u32> {
    let token = lexer.next()?;
    let value = token.integer().and_then(|value| u32::try_from(value).ok());
    value.filter(|&value| value >= least).ok_or_else(|| token.unexpected(wanted))
}

fn parsed<T: std::str::FromStr<Err = Error>>(lexer: &mut Lexer) -> Result<T> {
    let token = lexer.next()?;
    token.unquoted().parse().map_err(|error: Error| error.at(token.at))
}

fn boolean(lexer: &mut Lexer) -> Result<bool> {
    let token = lexer.next()?;
    token.text.to_ascii_lowercase().parse().map_err(|_| token.unexpected("true or false"))
}

fn accept_null(lexer: &mut Lexer) -> Result<bool> {
    Ok(matches!(lexer.peek()?.text, "null" | "None") && lexer.accept(Kind::Word)?)
}

/// A string as it was written, with JSON's escapes undone.
fn text(document: &Document, lexer: &mut Lexer) -> Result<String> {
    let token = lexer.next()?;
    if token.kind != Kind::Text {
        return Err(token.unexpected("text in quotes"));
    }
    let written =
        Token { text: document.as_written(token.at..token.at + token.text.len()), ..token };
    if !written.text.starts_with('"') {
        return Ok(written.unquoted().replace("\\'", "'"));
    }
    serde_json::from_str(&written.text.replace('\t', "\\t")).map_err(|_| {
        Error::new(
            Code::BadSyntax,
            "this text has a bad escape or a control character",
            r"write a backslash as \\",
        )
        .at(token.at)
    })
}
