//! Walking the lists and mappings of a literal, and the code that languages put around one.

use super::lexer::{Kind, Lexer, Token};
use crate::limits;
use crate::message::{Code, Error, Result};

/// No declaration or constructor is longer than this many tokens.
const LONGEST_PREFIX: usize = 40;

/// A list or a mapping that has been opened.
#[derive(Clone, Copy)]
pub(crate) struct Bracket {
    pub(crate) closer: Kind,
    pub(crate) at: usize,
    /// Whether it stands inside a call such as `np.array(`, which ends with it.
    is_in_call: bool,
}

impl Bracket {
    /// For items that have no brackets around them, and run to the end of the text.
    pub(crate) fn implied(at: usize) -> Self {
        Self { closer: Kind::End, at, is_in_call: false }
    }
}

impl<'a> Lexer<'a> {
    /// Takes `int board[6][6] =`, `snakes: { [from: number]: number } =` or `Ladders:`, and gives
    /// its text without the last mark.
    pub(crate) fn declaration(&mut self) -> Result<Option<&'a str>> {
        let first = self.peek()?;
        if first.kind != Kind::Word {
            return Ok(None);
        }
        let line = &self.rest()[first.at - self.offset()..];
        let after_name = line[first.text.len()..].trim_start_matches(' ');
        let is_label = after_name.starts_with(':') && !after_name.starts_with("::");
        let colon = is_label.then_some(line.len() - after_name.len());
        let Some(end) = assignment_mark(line).or(colon) else { return Ok(None) };
        self.advance(first.at - self.offset() + end + 1);
        Ok(Some(line[..end].trim_end()))
    }

    /// Takes an opening bracket, and any `new int[][]`, `vec!` or `np.array(` before it.
    pub(crate) fn open(&mut self) -> Result<Bracket> {
        let first = self.peek()?;
        let mut names_a_call = false;
        let mut is_in_call = false;
        let mut is_in_type = false;
        for _ in 0..LONGEST_PREFIX {
            let token = self.next()?;
            match token.kind {
                Kind::Open(')') if names_a_call && !is_in_call => is_in_call = true,
                Kind::Open(']') if is_array_type(self.rest()) => self.advance(1),
                Kind::Open(closer) => {
                    return Ok(Bracket { closer: Kind::Close(closer), at: token.at, is_in_call });
                }
                Kind::Mark(mark @ ('<' | '>')) => is_in_type = mark == '<',
                Kind::Word | Kind::Mark(',') if is_in_type => {}
                Kind::Word => {
                    names_a_call = matches!(token.text, "array" | "asarray" | "matrix" | "Map");
                }
                Kind::Mark('.' | '!' | '&' | ':') => {}
                _ => break,
            }
        }
        Err(first.unexpected("an opening bracket"))
    }

    /// Steps to the next item in `bracket`. False once it has been closed.
    pub(crate) fn next_item(&mut self, bracket: Bracket) -> Result<bool> {
        let mut ahead = *self;
        let mut token = ahead.next()?;
        if token.kind == Kind::Mark(',') {
            *self = ahead;
            token = ahead.next()?;
        } else if token.kind == Kind::Mark('-') && token.at == self.offset() && self.follows_digit()
        {
            let problem = "two numbers run together here";
            return Err(Error::new(Code::Missing, problem, "put a comma between them").at(token.at));
        }
        match (token.kind, bracket.closer) {
            (found, closer) if found == closer => *self = ahead,
            (Kind::End | Kind::Close(_), Kind::Close(wanted)) => {
                return Err(token.unexpected(&format!("the closing `{wanted}`")));
            }
            _ => return Ok(true),
        }
        // The rest of the call, such as `, dtype=int)`.
        let call = Bracket { closer: Kind::Close(')'), is_in_call: false, ..bracket };
        while bracket.is_in_call && self.next_item(call)? {
            self.skip_value()?;
        }
        Ok(false)
    }

    /// Takes the next `key:` in `bracket`.
    pub(crate) fn next_key(&mut self, bracket: Bracket) -> Result<Option<Token<'a>>> {
        if !self.next_item(bracket)? {
            return Ok(None);
        }
        if !self.is_at_key()? {
            return Err(self.peek()?.unexpected("a key and `:`"));
        }
        let key = self.next()?;
        self.next()?;
        Ok(Some(key))
    }

    /// Whether a mapping's key comes next.
    pub(crate) fn is_at_key(mut self) -> Result<bool> {
        Ok(matches!(self.next()?.kind, Kind::Text | Kind::Word | Kind::Integer(_))
            && matches!(self.next()?.kind, Kind::Mark(':' | '=') | Kind::Arrow)
            && !self.rest().starts_with(':'))
    }

    /// Takes an integer, quoted or not, and gives it with its offset.
    pub(crate) fn integer(&mut self, wanted: &str) -> Result<(i64, usize)> {
        let mut start = *self;
        let token = self.next()?;
        if let Kind::Open(_) = token.kind {
            // Nesting past the limit is the graver fault, so it is looked for first.
            start.skip_value()?;
        }
        token.integer().map(|value| (value, token.at)).ok_or_else(|| token.unexpected(wanted))
    }

    pub(crate) fn accept_null(&mut self) -> Result<bool> {
        Ok(matches!(self.peek()?.text, "null" | "None") && self.accept(Kind::Word)?)
    }

    /// Takes one token, or one bracket with all that it holds.
    pub(crate) fn skip_value(&mut self) -> Result<()> {
        let mut closers = Vec::new();
        loop {
            let token = self.next()?;
            match (token.kind, closers.last()) {
                (Kind::Open(_), _) if closers.len() == limits::NESTING => {
                    let problem =
                        format!("brackets nest deeper than the limit of {}", closers.len());
                    let error = Error::new(Code::TooLarge, problem, "remove the extra brackets");
                    return Err(error.at(token.at));
                }
                (Kind::Open(closer), _) => closers.push(closer),
                (Kind::Close(found), Some(&wanted)) if found == wanted => drop(closers.pop()),
                (Kind::Close(_) | Kind::End, Some(wanted)) => {
                    return Err(token.unexpected(&format!("the closing `{wanted}`")));
                }
                (Kind::Close(_) | Kind::End, None) => return Err(token.unexpected("a value")),
                _ => {}
            }
            if closers.is_empty() {
                return Ok(());
            }
        }
    }
}

/// The offset of the `=` that ends a declaration at the start of `line`. Braces before it are
/// TypeScript's types if they hold no number.
fn assignment_mark(line: &str) -> Option<usize> {
    let end = line.bytes().take(4 * LONGEST_PREFIX).position(|byte| b"=\n\r(\"".contains(&byte))?;
    let (head, tail) = line.split_at(end);
    let braces = head.find('{').map_or("", |start| &head[start..]);
    let is_type = braces.is_empty() || (braces.contains('}') && !braces.contains(char::is_numeric));
    (is_type && tail.starts_with('=') && !tail.starts_with("=>")).then_some(end)
}

/// Whether `after_bracket`, the text after a `[`, makes it the `[]` of a type.
fn is_array_type(after_bracket: &str) -> bool {
    after_bracket.strip_prefix(']').is_some_and(|rest| {
        rest.starts_with("[]")
            || rest.starts_with("int")
            || rest.trim_start_matches(' ').starts_with('{')
    })
}
