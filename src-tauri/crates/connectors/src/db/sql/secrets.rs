//! Finds the marks and strings that stand for a column with a secret name, erring towards hiding.
//!
//! Code is cut into terms at commas and at the keywords between conditions. A mark is secret if its term, or
//! one around it, holds a secret name, or lines up with one in the column list of an `INSERT`.

use idmtest_engine::mask::is_secret_name;

use super::token::{Kind, Token};

const BOUNDARIES: [&str; 12] =
    ["and", "or", "where", "set", "from", "join", "on", "having", "returning", "limit", "order", "union"];

struct Term {
    around: Option<usize>,
    is_secret: bool,
}

/// The top level, or the inside of a pair of parentheses.
#[derive(Default)]
struct Level {
    /// Its terms so far, the current one last.
    terms: Vec<usize>,
    /// The columns that its next terms line up with, the next one last.
    columns: Vec<bool>,
    /// The columns that each pair of parentheses directly inside it lines up with.
    row: Vec<bool>,
    /// The terms of the latest parentheses closed directly inside it.
    latest_list: Vec<bool>,
}

impl Level {
    fn start_term(&mut self, around: Option<usize>, terms: &mut Vec<Term>) {
        self.terms.push(terms.len());
        terms.push(Term { around, is_secret: self.columns.pop().unwrap_or(false) });
    }
}

/// Each mark and string, with whether it is secret.
pub(super) fn values<'a>(code: &[Token<'a>]) -> Vec<(Token<'a>, bool)> {
    let (mut terms, mut values) = (Vec::new(), Vec::new());
    let (mut level, mut outer) = (Level::default(), Vec::<Level>::new());
    level.start_term(None, &mut terms);
    for (index, token) in code.iter().enumerate() {
        let current = level.terms.last().copied().unwrap_or_default();
        let around = terms.get(current).and_then(|term: &Term| term.around);
        let next = code.get(index + 1).map(|next| next.kind);
        let mut names_secret = None;
        match token.kind {
            Kind::Word | Kind::QuotedName if is_account_password(code, index) => {
                values.push((*token, current))
            }
            // MySQL's double quotes, where any other database has a name.
            Kind::String if token.text.starts_with('"') && !is_value_place(code, index) => {}
            Kind::Mark | Kind::String => values.push((*token, current)),
            Kind::Symbol('(') => {
                let mut inner = Level { columns: level.row.clone(), ..Level::default() };
                inner.start_term(Some(current), &mut terms);
                outer.push(std::mem::replace(&mut level, inner));
            }
            Kind::Symbol(')') => {
                let Some(enclosing) = outer.pop() else { continue };
                let inner = std::mem::replace(&mut level, enclosing);
                let is_secret = |term: &usize| terms.get(*term).is_some_and(|term| term.is_secret);
                level.latest_list = inner.terms.iter().rev().map(is_secret).collect();
                // As in `lower(password) = ?`.
                names_secret = around.filter(|_| level.latest_list == [true]);
                if next == Some(Kind::Symbol('=')) {
                    level.row = level.latest_list.clone();
                }
            }
            Kind::Symbol(',') => level.start_term(around, &mut terms),
            _ if token.is_any_of(&["identified"]) => {
                level.start_term(around, &mut terms);
                names_secret = level.terms.last().copied();
            }
            _ if token.is_any_of(&["values"]) => {
                level.row = std::mem::take(&mut level.latest_list);
                level.start_term(around, &mut terms);
            }
            _ if token.is_any_of(&["select"]) => {
                level.columns = std::mem::take(&mut level.latest_list);
                level.start_term(around, &mut terms);
            }
            _ if token.kind == Kind::Symbol(';') || token.is_any_of(&BOUNDARIES) => {
                level = Level { terms: level.terms, ..Level::default() };
                level.start_term(around, &mut terms);
            }
            // Before a dot it names a table, not a column.
            Kind::Word | Kind::QuotedName
                if next != Some(Kind::Symbol('.')) && is_secret_name(token.text) =>
            {
                names_secret = Some(current);
            }
            _ => {}
        }
        if let Some(term) = names_secret.and_then(|term| terms.get_mut(term)) {
            term.is_secret = true;
        }
    }
    // A term comes after the one around it.
    let mut hidden: Vec<bool> = Vec::with_capacity(terms.len());
    for term in &terms {
        hidden.push(term.is_secret || term.around.is_some_and(|around| hidden.get(around) == Some(&true)));
    }
    values.into_iter().map(|(token, term)| (token, hidden.get(term) == Some(&true))).collect()
}

/// Oracle writes the password after `IDENTIFIED BY` as a name.
fn is_account_password(code: &[Token<'_>], index: usize) -> bool {
    matches!(code.get(..=index), Some([.., identified, by, word])
        if identified.is_any_of(&["identified"]) && by.is_any_of(&["by"]) && !word.is_any_of(&["password", "values", "random"]))
}

fn is_value_place(code: &[Token<'_>], index: usize) -> bool {
    let kind = |at: Option<usize>| at.and_then(|at| code.get(at)).map(|token| token.kind);
    matches!(kind(index.checked_sub(1)), Some(Kind::Symbol('=' | ',' | '(')))
        && kind(Some(index + 1)) != Some(Kind::Symbol('.'))
}
