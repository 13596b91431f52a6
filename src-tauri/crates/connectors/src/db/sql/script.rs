//! Where statements end, and whether they leave a transaction open.

use super::token::{Kind, Token};
use super::{Dialect, Sql};

/// What `CREATE` may make that has a body with semicolons of its own.
const PROGRAMS: [&str; 6] = ["procedure", "function", "trigger", "package", "type", "event"];
/// What it may make that has none, and whose name might be one of those words.
const PLAIN_OBJECTS: [&str; 8] =
    ["table", "view", "index", "sequence", "user", "role", "database", "synonym"];

impl Sql<'_> {
    /// The parts that hold more than comments, without the semicolons between them.
    ///
    /// A block of MySQL or PL/SQL stays whole, with its last semicolon. It runs to the end of the text, or for
    /// Oracle to a line that holds only `/`.
    pub fn statements(&self) -> Vec<Self> {
        let (mut parts, mut start) = (Vec::new(), 0);
        while let Some(rest) = self.tokens.get(start..).filter(|rest| !rest.is_empty()) {
            let is_block = starts_block(rest, self.dialect);
            let ends = |(at, token): (usize, &Token<'_>)| match token.kind {
                Kind::Symbol(';') => !is_block,
                Kind::Symbol('/') => self.dialect == Dialect::Oracle && is_alone_on_line(rest, at),
                _ => false,
            };
            let length = rest.iter().enumerate().position(ends).unwrap_or(rest.len());
            parts.push(Self { tokens: rest.iter().take(length).copied().collect(), dialect: self.dialect });
            start += length + 1;
        }
        parts.retain(|part| part.code().next().is_some());
        parts
    }

    pub(super) fn leaves_transaction_open(&self) -> bool {
        let statements = self.statements();
        let is_bare_begin =
            |statement: &Self| statement.starts_with(&["begin"]) && statement.code().count() == 1;
        let ends_with = |keywords: &[&str]| {
            statements.iter().rposition(|statement| {
                statement.starts_with(keywords) && !statement.code().any(|token| token.is_any_of(&["to"]))
            })
        };
        match self.dialect {
            Dialect::Postgres | Dialect::Sqlite => {
                statements.iter().rposition(|statement| statement.starts_with(&["begin", "start"]))
                    > ends_with(&["commit", "end", "rollback", "abort"])
            }
            Dialect::MySql | Dialect::Oracle => {
                let opens = |statement: &Self| {
                    let second = statement.code().nth(1);
                    is_bare_begin(statement)
                        || (statement.starts_with(&["begin", "start"])
                            && second.is_some_and(|second| second.is_any_of(&["transaction", "work"])))
                };
                statements.iter().rposition(opens) > ends_with(&["commit", "rollback"])
            }
            // Its statements need no semicolons, and `BEGIN` alone starts a block.
            Dialect::SqlServer => {
                let code: Vec<_> = self.code().collect();
                let last = |keywords: &[&str]| code.iter().rposition(|token| token.is_any_of(keywords));
                let opens = |pair: &[Token<'_>]| {
                    matches!(pair, [first, second] if first.is_any_of(&["begin"])
                        && second.is_any_of(&["tran", "transaction", "distributed"]))
                };
                code.windows(2).rposition(opens) > last(&["commit", "rollback"])
                    || last(&["begin"]) > last(&["commit", "rollback", "end"])
            }
        }
    }
}

fn starts_block(tokens: &[Token<'_>], dialect: Dialect) -> bool {
    let mut code = tokens.iter().filter(|token| token.kind != Kind::Blank);
    let (Some(first), Some(second)) = (code.next(), code.clone().next()) else { return false };
    let mut head = code.take_while(|token| token.kind != Kind::Symbol(';'));
    let makes_program = first.is_any_of(&["create"])
        && head
            .find(|token| token.is_any_of(&PROGRAMS) || token.is_any_of(&PLAIN_OBJECTS))
            .is_some_and(|object| object.is_any_of(&PROGRAMS));
    match dialect {
        // MariaDB's `BEGIN NOT ATOMIC`.
        Dialect::MySql => makes_program || (first.is_any_of(&["begin"]) && second.is_any_of(&["not"])),
        Dialect::Oracle => {
            makes_program
                || first.is_any_of(&["declare"])
                || first.kind == Kind::Symbol('<')
                || (first.is_any_of(&["with"]) && second.is_any_of(&["function", "procedure"]))
                || (first.is_any_of(&["begin"])
                    && second.kind != Kind::Symbol(';')
                    && !second.is_any_of(&["transaction", "work"]))
        }
        Dialect::Postgres | Dialect::Sqlite | Dialect::SqlServer => false,
    }
}

/// As SQL*Plus ends a statement.
fn is_alone_on_line(tokens: &[Token<'_>], at: usize) -> bool {
    let is_content = |token: &&Token<'_>| !matches!(token.text, " " | "\t" | "\r");
    let before = tokens.get(..at).unwrap_or_default().iter().rfind(is_content);
    let after = tokens.get(at + 1..).unwrap_or_default().iter().find(is_content);
    // Between two values it divides them, however the lines are broken.
    let mut later = tokens.iter().skip(at + 1).filter(|token| token.kind != Kind::Blank);
    let mut earlier =
        tokens.get(..at).unwrap_or_default().iter().rev().filter(|token| token.kind != Kind::Blank);
    [before, after].iter().flatten().all(|token| token.text == "\n")
        && (later.next().is_none() || earlier.next().is_none_or(|token| token.kind == Kind::Symbol(';')))
}
