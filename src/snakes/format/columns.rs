//! Jumps in a table whose header names their two ends among other columns.

use csv::StringRecord;

use super::parts::{Body, Draft, End, JumpKind};
use crate::message::english::{listed, quoted};
use crate::message::{Code, Error, Note, Result};
use crate::text::{Hold, Lexer, opens_comment, words};

const DELIMITERS: [u8; 5] = *b",;\t| ";
const LONGEST_NAME: usize = 40;

pub(super) struct Header {
    delimiter: u8,
    names: Vec<String>,
}

impl Header {
    /// The header on `line`, if it names two ends and something else, or a jump's length.
    pub(super) fn read(line: &str) -> Option<Self> {
        let delimiter =
            DELIMITERS.into_iter().find(|delimiter| line.as_bytes().contains(delimiter))?;
        let record = records(line, delimiter).next()?;
        let header =
            Self { delimiter, names: fields(&record, delimiter).map(String::from).collect() };
        let names = &header.names;
        let is_name = |name: &String| name.parse::<i64>().is_err() && name.len() <= LONGEST_NAME;
        let is_about_jumps = match header.ends().count() {
            0 | 1 => names.len() == 2 && is_length(&names[1]),
            // pandas leaves the name of its index empty.
            2 => header.others().next().is_some() || (names[0].is_empty() && delimiter != b'|'),
            _ => true,
        };
        // Words with spaces between them are more often a title.
        let is_table =
            delimiter != b' ' || (names.len() <= 4 && End::named(names.first()?).is_some());
        (is_about_jumps && is_table && names.iter().all(is_name)).then_some(header)
    }

    fn ends(&self) -> impl Iterator<Item = (usize, End)> {
        self.names.iter().enumerate().filter_map(|(column, name)| Some((column, End::named(name)?)))
    }

    /// A name in brackets belongs to a heading, such as `Snakes (head, tail)`.
    fn others(&self) -> impl Iterator<Item = &String> {
        let is_known =
            |name: &str| End::named(name).is_some() || is_kind(name) || name.contains(['(', ')']);
        self.names.iter().filter(move |name| !name.is_empty() && !is_known(name))
    }
}

fn is_kind(name: &str) -> bool {
    ["type", "kind"].contains(&name.to_ascii_lowercase().as_str())
}

fn is_length(name: &str) -> bool {
    let lengths = ["offset", "length", "len", "delta", "steps", "change"];
    words(name).iter().any(|word| lengths.contains(&word.as_str()))
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter);
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

fn fields(record: &StringRecord, delimiter: u8) -> impl Iterator<Item = &str> {
    record.iter().map(str::trim).filter(move |field| delimiter != b' ' || !field.is_empty())
}

/// `body` starts with the line of `header`.
pub(super) fn read(body: Body, header: &Header) -> Result<Draft> {
    let ([one, other], first_end) = match header.ends().collect::<Vec<_>>()[..] {
        [(one, first), (other, second)] if first.is_opposite(second) => ([one, other], first),
        _ => {
            let problem = "this header does not name one column for each end of a jump";
            let remedy = "put each jump on a row of its own, with the squares that it starts and ends on under from and to";
            return Err(Error::new(Code::BadJump, problem, remedy).at(body.start));
        }
    };
    if header.others().any(|name| words(name).first().is_some_and(|word| word == "board")) {
        let problem = "this table may hold several boards";
        let remedy = "give one board's rows at a time, without the column that names it";
        return Err(Error::new(Code::Ambiguous, problem, remedy).at(body.start));
    }
    let kind_column = header.names.iter().position(|name| is_kind(name));
    let kind_by_ends =
        [one, other].into_iter().find_map(|end| JumpKind::of_end(&header.names[end]));
    let others: Vec<String> = header.others().map(|name| quoted(name)).collect();
    let skipped = format!("skipped what stands under {}", listed(&others));
    let notes = Vec::from_iter((!others.is_empty()).then(|| Note::new(Code::Skipped, skipped)));
    let mut jumps = Vec::new();
    for record in records(body.as_str(), header.delimiter).skip(1) {
        let fields: Vec<&str> = fields(&record, header.delimiter).collect();
        let has_square = fields.iter().any(|field| field.parse::<i64>().is_ok());
        let is_comment = !has_square && opens_comment(record.as_slice().trim_start());
        if is_comment || !record.as_slice().contains(char::is_alphanumeric) {
            continue;
        }
        let start = body.start + record.position().map_or(0, |position| position.byte() as usize);
        let square = |column: usize| {
            let field = fields.get(column).copied().unwrap_or_default();
            let at = start + body.text[start..].find(field).unwrap_or(0);
            let square = read_square(field, &header.names[column]).map_err(|error| error.at(at))?;
            Ok((square, at))
        };
        let kind = kind_column.and_then(|column| JumpKind::named(fields.get(column)?));
        let jump_kind = kind.or(kind_by_ends).unwrap_or(JumpKind::Jump);
        jumps.hold(jump_kind.join(first_end, [square(one)?, square(other)?])?)?;
    }
    Ok(Draft { notes, ..Draft::from_jumps(jumps, body.start) })
}

fn read_square(field: &str, name: &str) -> Result<i64> {
    let mut lexer = Lexer::new(field, 0);
    match lexer.integer("a square") {
        Ok((square, _)) if lexer.rest().is_empty() => Ok(square),
        _ => {
            let found = if field.is_empty() { "nothing".into() } else { quoted(field) };
            let problem = format!("expected a square under {}, found {found}", quoted(name));
            Err(Error::new(Code::BadJump, problem, "correct it"))
        }
    }
}
