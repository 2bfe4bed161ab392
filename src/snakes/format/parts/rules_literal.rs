//! The object under the stored format's key `rules`.

use std::collections::BTreeSet;

use crate::message::english::quoted;
use crate::message::{Code, Error, Result};
use crate::snakes::model::{Die, RuleOverrides};
use crate::text::{Hold, Kind, Lexer, Token};

pub(crate) const RULES: [&str; 11] = [
    "start",
    "die",
    "faces",
    "overshoot",
    "chain",
    "roll_again",
    "doubles",
    "third_again",
    "enter_on",
    "miss",
    "bump",
];

pub(crate) fn read_rules(lexer: &mut Lexer) -> Result<RuleOverrides> {
    let object = lexer.open()?;
    let mut rules = RuleOverrides::default();
    let mut seen = BTreeSet::new();
    while let Some(key) = lexer.next_key(object)? {
        let mut set_die = |die: Option<Die>, faces: Option<&[u32]>| {
            let faces = faces.or(rules.die.as_ref().and_then(Die::faces));
            let either = Die::either(die.or(rules.die.clone()), faces);
            either.map(|die| rules.die = die).map_err(|error| error.at(key.at))
        };
        match key.unquoted() {
            name if !seen.insert(name) => return Err(repeated(&key)),
            "start" => rules.start = Some(whole_number(lexer, 0, "a starting square, from 0")?),
            "faces" if lexer.accept_null()? => {}
            "faces" => set_die(None, Some(&numbers(lexer, 0, "the number on a face")?))?,
            "die" => set_die(Some(parsed(lexer, Die::from_stored)?), None)?,
            "overshoot" => rules.overshoot = Some(parsed(lexer, str::parse)?),
            "chain" => rules.chain = Some(boolean(lexer)?),
            "roll_again" => rules.roll_again = Some(boolean(lexer)?),
            "doubles" => rules.doubles = Some(boolean(lexer)?),
            "third_again" if lexer.accept_null()? => rules.third_again = Some(None),
            "third_again" => rules.third_again = Some(Some(parsed(lexer, str::parse)?)),
            "enter_on" => rules.enter_on = Some(set(lexer, "a roll or null")?),
            "miss" => rules.miss = Some(set(lexer, "a square, from 1")?),
            "bump" => rules.bump = Some(boolean(lexer)?),
            unknown => {
                let problem = format!("{} is not a known rule", quoted(unknown));
                let remedy = format!("the rules are {}", RULES.join(", "));
                return Err(Error::new(Code::UnknownKey, problem, remedy).at(key.at));
            }
        }
    }
    Ok(rules)
}

pub(crate) fn repeated(key: &Token) -> Error {
    let problem = format!("{} is given twice", quoted(key.unquoted()));
    Error::new(Code::Repeated, problem, "keep one of them").at(key.at)
}

pub(crate) fn whole_number(lexer: &mut Lexer, least: u32, wanted: &str) -> Result<u32> {
    let token = lexer.next()?;
    let value = token.integer().and_then(|value| u32::try_from(value).ok());
    value.filter(|&value| value >= least).ok_or_else(|| token.unexpected(wanted))
}

fn numbers(lexer: &mut Lexer, least: u32, wanted: &str) -> Result<Vec<u32>> {
    let list = lexer.open()?;
    let mut numbers = Vec::new();
    while lexer.next_item(list)? {
        numbers.hold(whole_number(lexer, least, wanted)?)?;
    }
    Ok(numbers)
}

/// A list of numbers from 1, one such number, or null.
fn set(lexer: &mut Lexer, wanted: &str) -> Result<BTreeSet<u32>> {
    Ok(match lexer.peek()?.kind {
        Kind::Open(_) => BTreeSet::from_iter(numbers(lexer, 1, wanted)?),
        _ if lexer.accept_null()? => BTreeSet::new(),
        _ => [whole_number(lexer, 1, wanted)?].into(),
    })
}

fn parsed<T>(lexer: &mut Lexer, parse: fn(&str) -> Result<T>) -> Result<T> {
    let token = lexer.next()?;
    parse(token.unquoted()).map_err(|error| error.at(token.at))
}

fn boolean(lexer: &mut Lexer) -> Result<bool> {
    let token = lexer.next()?;
    token.text.to_ascii_lowercase().parse().map_err(|_| token.unexpected("true or false"))
}
