//! Jumps in a table whose header names their two ends among other columns.

use super::parts::{Body, Called, Draft, End};
use crate::message::english::{listed, quoted};
use crate::message::{Code, Error, Note, Result};
use crate::text::{Hold, Lexer, words};

const DELIMITERS: [char; 5] = [',', ';', '\t', '|', ' '];

pub(super) struct Header {
    delimiter: char,
    names: Vec<String>,
}

impl Header {
    /// The header on `line`, if it names two ends or a jump's length, and something else too.
    pub(super) fn read(line: &str) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| line.contains(delimiter))?;
        let header = Self { delimiter, names: fields(line, delimiter) };
        let is_label = |name: &String| name.parse::<i64>().is_err() && name.len() <= 40;
        let has_more = header.ends().count() > 2 || header.others().next().is_some();
        // Words with spaces between them are more often a title.
        let is_table =
            delimiter != ' ' || (header.names.len() <= 4 && End::named(&header.names[0]).is_some());
        let names_jumps =
            header.ends().count() >= 2 || (header.names.len() == 2 && is_length(&header.names[1]));
        (names_jumps && has_more && is_table && header.names.iter().all(is_label)).then_some(header)
    }

    fn ends(&self) -> impl Iterator<Item = (usize, End)> {
        self.names.iter().enumerate().filter_map(|(column, name)| Some((column, End::named(name)?)))
    }

    fn others(&self) -> impl Iterator<Item = &String> {
        let is_other =
            |name: &&String| !name.is_empty() && End::named(name).is_none() && !is_kind(name);
        self.names.iter().filter(is_other).filter(|name| !name.contains(['(', ')']))
    }
}

fn is_kind(name: &str) -> bool {
    ["type", "kind"].contains(&name.to_ascii_lowercase().as_str())
}

fn is_length(name: &str) -> bool {
    words(name).iter().any(|word| {
        ["offset", "length", "len", "delta", "steps", "change"].contains(&word.as_str())
    })
}

fn fields(line: &str, delimiter: char) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).delimiter(delimiter as u8).buffer_capacity(256);
    let record = reader
        .from_reader(line.trim_start_matches(' ').as_bytes())
        .into_records()
        .flatten()
        .next()
        .unwrap_or_default();
    let fields = record.iter().map(str::trim).filter(|field| delimiter != ' ' || !field.is_empty());
    fields.map(String::from).collect()
}

/// `body` starts with the line of `header`.
pub(super) fn read(body: Body, header: &Header) -> Result<Draft> {
    let (columns, first_end) = match header.ends().collect::<Vec<_>>()[..] {
        [(one, first), (other, second)] if first.is_opposite(second) => ([one, other], first),
        _ => {
            let problem = "this header does not name one column for each end of a jump";
            let remedy = "put each jump on a row of its own, with the squares that it starts and ends on under from and to";
            return Err(Error::new(Code::BadJump, problem, remedy).at(body.start));
        }
    };
    let kind_column = header.names.iter().position(|name| is_kind(name));
    let mut jumps = Vec::new();
    for line in body
        .lines()
        .skip(1)
        .filter(|line| !line.is_blank() && line.as_str().contains(char::is_alphanumeric))
    {
        let fields = fields(line.as_str(), header.delimiter);
        let square = |column: usize| {
            let field = fields.get(column).map_or("", String::as_str);
            let at = line.start + line.as_str().find(field).unwrap_or(0);
            let mut lexer = Lexer::new(field, 0);
            let square =
                lexer.integer("").ok().filter(|_| lexer.rest().is_empty()).ok_or_else(|| {
                    let problem = format!(
                        "expected a square under {}, found {}",
                        quoted(&header.names[column]),
                        quoted(field)
                    );
                    Error::new(Code::BadJump, problem, "correct it").at(at)
                })?;
            Ok((square.0, at))
        };
        let kind = kind_column.and_then(|column| Called::by(fields.get(column)?));
        let called = kind.or(Called::by(&header.names[columns[0]])).unwrap_or(Called::Jump);
        jumps.hold(called.join(first_end, [square(columns[0])?, square(columns[1])?])?)?;
    }
    let others: Vec<String> = header.others().map(|name| quoted(name)).collect();
    let notes =
        vec![Note::new(Code::Skipped, format!("skipped what stands under {}", listed(&others)))];
    Ok(Draft { notes, ..Draft::from_jumps(jumps, body.start) })
}
