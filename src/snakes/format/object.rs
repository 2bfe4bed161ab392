//! An object with named keys: the stored format, `{"board": matrix}` or `{"ladders": ..., "snakes": ...}`.

use std::collections::BTreeSet;

use super::parts::{
    Claim, Draft, JumpKind, RULES, Statement, Topic, names_looks, read_jumps, read_matrix,
    read_rules, repeated, whole_number,
};
use crate::message::english::quoted;
use crate::message::{Code, Error, Note, Result};
use crate::snakes::model::{FORMAT_VERSION, check_players, check_seconds_per_turn, check_squares};
use crate::text::{Document, Hold, Kind, Lexer, Token};

pub(super) fn read(document: &Document, lexer: &mut Lexer) -> Result<Draft> {
    let object = lexer.open()?;
    let mut draft = Draft::at(object.at);
    let mut seen = BTreeSet::new();
    // What other keys mean depends on whether this turns out to be a stored board.
    let mut others = Vec::new();
    while let Some(key) = lexer.next_key(object)? {
        let name = key.unquoted();
        let is_list = lexer.clone().open().is_ok_and(|list| list.closer == Kind::Close(']'));
        if matches!(name, "board" | "matrix") && is_list && draft.jumps.is_none() {
            draft.matrix = Some(read_matrix(lexer)?);
        } else if name == "jumps" {
            read_jumps(lexer, JumpKind::Jump, &mut draft)?;
        } else if RULES.contains(&name) {
            let problem = format!("the rule {} stands outside `rules`", quoted(name));
            return Err(Error::new(Code::UnknownKey, problem, "move it there").at(key.at));
        } else if !read_setting(document, lexer, name, &mut draft)? {
            others.hold((key, *lexer))?;
            lexer.skip_value()?;
            continue;
        }
        if !seen.insert(name) {
            return Err(repeated(&key));
        }
    }
    let is_stored = seen.contains("squares") && seen.contains("jumps");
    for (key, mut value) in others {
        let name = key.unquoted();
        if is_stored && read_pace(name, value, &mut draft)? {
            if !seen.insert(name) {
                return Err(repeated(&key));
            }
            continue;
        }
        let is_list = value.clone().open().is_ok();
        let jump_kind =
            JumpKind::named(name).filter(|_| is_list && !is_stored && !names_looks(name));
        let size = value.peek()?.integer().filter(|_| Topic::named(name) == Some(Topic::Size));
        match (jump_kind, size.filter(|_| !is_stored)) {
            (Some(_), _) if !seen.insert(name) => return Err(repeated(&key)),
            (Some(jump_kind), _) => read_jumps(&mut value, jump_kind, &mut draft)?,
            (_, Some(size)) => {
                draft.statements.hold(Statement::new(name, key.at, Claim::Size(size)))?
            }
            _ => {
                // The stored format has always allowed a plain list of numbers.
                if let Some(topic) = bearing(name, &mut value, is_stored)? {
                    draft.statements.hold(Statement::new(name, key.at, Claim::Unclear(topic)))?;
                }
                let remark = format!("skipped the unknown key {}", quoted(name));
                draft.notes.hold(Note::new(Code::Skipped, remark))?;
            }
        }
    }
    let missing = match (&draft.matrix, &draft.jumps) {
        (None, None) => "jumps",
        (None, Some(_)) if !is_stored && draft.statements.is_empty() && seen.contains("jumps") => {
            "squares"
        }
        _ => return Ok(draft),
    };
    let remedy = r#"a stored board needs both, as in {"squares": 100, "jumps": [[4, 14]]}"#;
    Err(Error::new(Code::Missing, format!("this board has no `{missing}`"), remedy).at(object.at))
}

/// Reads `value` into `draft`, if it tells how many play or how fast. Before version 2, a file was
/// free to use `players` for something else, such as their names.
fn read_pace(name: &str, mut value: Lexer, draft: &mut Draft) -> Result<bool> {
    let token = value.peek()?;
    match name {
        "players" | "seconds_per_turn" if value.clone().accept_null()? => {}
        "players" => {
            let players = whole_number(&mut value, 0, "a number of players")
                .and_then(|players| check_players(players).map_err(|error| error.at(token.at)));
            match (draft.version, players) {
                (Some(1), _) | (None, Err(_)) => return Ok(false),
                (_, players) => draft.players = Some(players?),
            }
        }
        "seconds_per_turn" => {
            let seconds = token.unquoted().parse().map_err(|_| token.unexpected("the seconds"))?;
            let seconds = check_seconds_per_turn(seconds).map_err(|error| error.at(token.at))?;
            draft.seconds_per_turn = Some(seconds);
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// What the unknown key `name` may bear on: it is named like a rule, or its value holds squares.
/// Takes the value, whose depth has been checked. With `allows_numbers`, a plain list of them is harmless.
fn bearing(name: &str, lexer: &mut Lexer, allows_numbers: bool) -> Result<Option<Topic>> {
    let mut topic = Topic::of_key(name);
    let mut inside = *lexer;
    let start = lexer.offset();
    let value = lexer.rest();
    lexer.skip_value()?;
    let value = &value[..lexer.offset() - start];
    let has_digit = value.contains(|c: char| c.is_ascii_digit());
    let holds_squares = match inside.peek()?.kind {
        _ if names_looks(name) || (allows_numbers && name == "players") => return Ok(None),
        Kind::Integer(_) | Kind::Text if has_digit && ["board", "grid"].contains(&name) => {
            return Ok(Some(Topic::Size));
        }
        _ if name.contains("size") || name.contains("dimension") => false,
        Kind::Open(_) => {
            let bracket = inside.open()?;
            let is_flat = value.matches(['[', '{', '(']).count() == 1 && !inside.is_at_key()?;
            let has_names = inside.is_at_key()? && inside.peek()?.integer().is_none();
            while has_names && let Some(key) = inside.next_key(bracket)? {
                let inner = bearing(key.unquoted(), &mut inside, allows_numbers)?;
                topic = topic.filter(|&topic| topic != Topic::Size).or(inner).or(topic);
            }
            let is_remark = allows_numbers && topic.is_none() && JumpKind::named(name).is_none();
            let is_text = inside.peek()?.kind == Kind::Text
                && inside.peek()?.integer().is_none()
                && !value.contains('>');
            has_digit && !has_names && !(is_flat && (is_remark || is_text))
        }
        Kind::Text => has_digit && (JumpKind::named(name).is_some() || value.contains("->")),
        _ => false,
    };
    Ok(if holds_squares { Some(Topic::Other) } else { topic })
}

/// Reads the value of `name` into `draft`, if that is one of the stored format's settings.
pub(super) fn read_setting(
    document: &Document,
    lexer: &mut Lexer,
    name: &str,
    draft: &mut Draft,
) -> Result<bool> {
    match name {
        "version" => draft.version = Some(version(lexer)?),
        "squares" => {
            let (squares, at) = lexer.integer("the number of squares")?;
            draft.squares = Some(check_squares(squares.into()).map_err(|error| error.at(at))?);
        }
        "columns" | "title" | "rules" if lexer.accept_null()? => {}
        "columns" => draft.columns = Some(whole_number(lexer, 1, "a number of columns, from 1")?),
        "title" => {
            if draft.title.insert(text(document, lexer)?).contains(char::REPLACEMENT_CHARACTER) {
                let remark = "the title has lost a letter that is not UTF-8; save the file as UTF-8 to keep it";
                draft.notes.push(Note::new(Code::LostCharacters, remark));
            }
        }
        "rules" => draft.rules = read_rules(lexer)?,
        _ => return Ok(false),
    }
    Ok(true)
}

fn version(lexer: &mut Lexer) -> Result<i64> {
    let (version, at) = lexer.integer("a version number")?;
    if (1..=FORMAT_VERSION).contains(&version) {
        return Ok(version);
    }
    let problem = format!(
        "this board is in version {version} of the format, and the newest known here is {FORMAT_VERSION}"
    );
    let remedy = if version < 1 { "write version 1" } else { "upgrade boardmath" };
    Err(Error::new(Code::UnknownVersion, problem, remedy).at(at))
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
        let problem = "this text has a bad escape or a control character";
        Error::new(Code::BadValue, problem, r"write a backslash as \\").at(token.at)
    })
}
