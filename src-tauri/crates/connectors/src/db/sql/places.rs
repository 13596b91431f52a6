//! What each mark stands for, as far as the words around it tell. MySQL will not say, and converts in silence.

use super::Sql;
use super::token::{Kind, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place<'a> {
    /// After `LIMIT` or the like, or an argument of a function or `CALL`: never compared with a column.
    Typed,
    /// Compared with the column of this name, or assigned to it.
    Beside(&'a str),
    /// An item of `name IN (…)`.
    Listed(&'a str),
    /// An item of `VALUES`, for the column of this name.
    Inserted(&'a str),
    /// The same where no columns are named, by its position from 0.
    Positional(usize),
    Unknown,
}

/// The inside of a pair of parentheses.
#[derive(Default)]
struct List<'a> {
    opened_at: usize,
    commas: usize,
    names: Vec<&'a str>,
    is_row: bool,
}

impl<'a> Sql<'a> {
    /// One for each mark of a single statement.
    pub fn places(&self) -> Vec<Place<'a>> {
        let code: Vec<_> = self.code().collect();
        let (mut places, mut open) = (Vec::new(), Vec::<List<'a>>::new());
        let (mut columns, mut in_values) = (Vec::new(), false);
        let inserts = self.starts_with(&["insert", "replace"]);
        for (at, token) in code.iter().enumerate() {
            let (before, after) =
                (code.get(..at).unwrap_or_default(), code.get(at + 1..).unwrap_or_default());
            match (token.kind, open.last_mut()) {
                (Kind::Symbol('('), outer) => {
                    let is_row = in_values && outer.is_none();
                    open.push(List { opened_at: at, is_row, ..List::default() });
                }
                (Kind::Symbol(')'), _) => {
                    let closed = open.pop().unwrap_or_default();
                    if after.first().is_some_and(|next| next.is_any_of(&["values", "value"])) {
                        columns = closed.names;
                    }
                }
                (Kind::Symbol(','), Some(list)) => list.commas += 1,
                (Kind::Word, None) if inserts => {
                    in_values = token.is_any_of(&["values", "value"])
                        && before.last().is_none_or(|last| !matches!(last.kind, Kind::Symbol('=' | '.')));
                }
                (Kind::Word | Kind::QuotedName, Some(list)) => list.names.extend(name(token)),
                (Kind::Mark, list) => {
                    let is_item = is_any(before.last(), "(,") && is_any(after.first(), "),");
                    places.push(match list.filter(|_| is_item) {
                        Some(list) if list.is_row && columns.is_empty() => Place::Positional(list.commas),
                        Some(list) if list.is_row => {
                            columns.get(list.commas).copied().map_or(Place::Unknown, Place::Inserted)
                        }
                        Some(list) => listed(code.get(..list.opened_at).unwrap_or_default()),
                        None => beside(before, after),
                    });
                }
                _ => {}
            }
        }
        places
    }

    /// Every word and quoted name, any of which may be a table's or a schema's.
    pub(in crate::db) fn names(&self) -> impl Iterator<Item = &'a str> {
        self.code().filter_map(|token| name(&token))
    }
}

/// `before` ends at the parenthesis that opens the list.
fn listed<'a>(before: &[Token<'a>]) -> Place<'a> {
    match before {
        [call, _] | [call, _, _, _] if call.is_any_of(&["call"]) => Place::Typed,
        [rest @ .., last] if last.is_any_of(&["in"]) => {
            column_ending(rest).map_or(Place::Unknown, Place::Listed)
        }
        [.., function]
            if function.kind == Kind::Word
                && !function.is_any_of(&["where", "and", "or", "not", "on", "row"]) =>
        {
            Place::Typed
        }
        _ => Place::Unknown,
    }
}

fn beside<'a>(before: &[Token<'a>], after: &[Token<'a>]) -> Place<'a> {
    let is_sign = |token: &&Token<'_>| is_any(Some(token), "=<>!");
    let signs_before = before.iter().rev().take_while(is_sign).count();
    let signs_after = after.iter().take_while(is_sign).count();
    let column = match before {
        [.., last] if last.is_any_of(&["limit", "offset", "first", "next"]) => return Place::Typed,
        [.., limit, _, comma] if limit.is_any_of(&["limit"]) && comma.kind == Kind::Symbol(',') => {
            return Place::Typed;
        }
        [rest @ .., between] if between.is_any_of(&["between"]) => column_ending(rest),
        [rest @ .., between, _, and] if between.is_any_of(&["between"]) && and.is_any_of(&["and"]) => {
            column_ending(rest)
        }
        _ if signs_before > 0 => before.get(..before.len() - signs_before).and_then(column_ending),
        _ if signs_after > 0 => after.get(signs_after..).and_then(column_starting),
        _ => None,
    };
    column.map_or(Place::Unknown, Place::Beside)
}

fn column_ending<'a>(code: &[Token<'a>]) -> Option<&'a str> {
    match code {
        [rest @ .., not] if not.is_any_of(&["not"]) => name(rest.last()?),
        [.., at, _] if at.kind == Kind::Symbol('@') => None,
        _ => name(code.last()?),
    }
}

fn column_starting<'a>(mut code: &[Token<'a>]) -> Option<&'a str> {
    while is_any(code.get(1), ".") {
        code = code.get(2..)?;
    }
    code.first().filter(|_| !is_any(code.get(1), "(")).and_then(name)
}

fn name<'a>(token: &Token<'a>) -> Option<&'a str> {
    matches!(token.kind, Kind::Word | Kind::QuotedName).then(|| token.text.trim_matches('`'))
}

fn is_any(token: Option<&Token<'_>>, symbols: &str) -> bool {
    token.is_some_and(|token| matches!(token.kind, Kind::Symbol(symbol) if symbols.contains(symbol)))
}
