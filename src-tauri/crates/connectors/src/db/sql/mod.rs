//! SQL as JDBC takes it: with `?` marks, and otherwise in the database's own dialect.

mod clauses;
mod places;
mod script;
mod secrets;
mod token;

use idmtest_messages::{Message, msg};
pub use places::Place;
pub use token::Dialect;
use token::{Kind, Token};

use crate::store::Access;

pub struct Sql<'a> {
    tokens: Vec<Token<'a>>,
    dialect: Dialect,
}

impl<'a> Sql<'a> {
    pub fn parse(text: &'a str, dialect: Dialect) -> Self {
        Self { tokens: token::tokens(text, dialect), dialect }
    }

    pub fn mark_count(&self) -> usize {
        self.tokens.iter().filter(|token| token.kind == Kind::Mark).count()
    }

    /// The text with each mark replaced by what `mark` makes of its index, and `??` by `?`.
    pub fn rewrite(&self, mut mark: impl FnMut(usize) -> String) -> String {
        let (mut text, mut index) = (String::new(), 0);
        for token in &self.tokens {
            match token.kind {
                Kind::Mark => {
                    text += &mark(index);
                    index += 1;
                }
                Kind::EscapedMark => text.push('?'),
                _ => text += token.text,
            }
        }
        text
    }

    /// The text with the dialect's own placeholders, numbered from 1.
    pub fn with_placeholders(&self) -> String {
        let is_word = |at: Option<usize>| {
            at.and_then(|at| self.tokens.get(at)).is_some_and(|token| token.kind == Kind::Word)
        };
        let marks = self.tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Mark);
        let places: Vec<usize> = marks.map(|(at, _)| at).collect();
        self.rewrite(|index| {
            // In `id=?AND`, the placeholder must not run into the keyword.
            let at = places.get(index).copied().unwrap_or_default();
            let [before, after] =
                [at.checked_sub(1), Some(at + 1)].map(|at| if is_word(at) { " " } else { "" });
            format!("{before}{}{after}", self.dialect.placeholder(index))
        })
    }

    /// For each mark, whether it stands for a column with a secret name.
    pub fn secret_marks(&self) -> Vec<bool> {
        secrets::values(&self.code().collect::<Vec<_>>())
            .into_iter()
            .filter(|(token, _)| token.kind == Kind::Mark)
            .map(|(_, is_secret)| is_secret)
            .collect()
    }

    /// The quoted texts that stand for such a column, as they are written between their quotes.
    pub(super) fn secret_strings(&self) -> impl Iterator<Item = &str> {
        let secrets =
            secrets::values(&self.code().collect::<Vec<_>>()).into_iter().filter(|(_, is_secret)| *is_secret);
        secrets.filter_map(|(token, _)| match token.kind {
            Kind::Word | Kind::QuotedName => Some(token.text.trim_matches('"')),
            _ => token.quoted(),
        })
    }

    pub(super) fn starts_with(&self, keywords: &[&str]) -> bool {
        self.code().next().is_some_and(|first| first.is_any_of(keywords))
    }

    /// Whether the padding of a `CHAR(n)` column could keep it from matching `text`.
    pub(super) fn may_miss_padded(&self, text: &str) -> bool {
        let has_like = || self.code().any(|token| token.is_any_of(&["like", "ilike"]));
        !text.ends_with('%')
            && match self.dialect {
                Dialect::Postgres | Dialect::SqlServer => has_like(),
                // The first two keep no padding, and Oracle's driver asks its server which columns do.
                Dialect::MySql | Dialect::Sqlite | Dialect::Oracle => false,
            }
    }

    /// Why it must not be sent with this many parameters, if their number is known.
    pub(super) fn fault(&self, access: Access, params: Option<usize>) -> Option<Message> {
        let (statements, marks) = (self.statements(), self.mark_count());
        match params {
            _ if statements.is_empty() => Some(msg!("db-no-statement")),
            _ if access == Access::Read && statements.len() > 1 => Some(msg!("db-several-queries")),
            // Later steps would see changes that nobody else does, and its locks would hold up the lab.
            _ if self.leaves_transaction_open() => Some(msg!("db-open-transaction")),
            Some(params) if params != marks => Some(msg!("db-param-count", marks = marks, params = params)),
            _ => None,
        }
    }

    fn code(&self) -> impl Iterator<Item = Token<'a>> {
        self.tokens.iter().copied().filter(|token| token.kind != Kind::Blank)
    }
}

/// Whether every database would take it for a plain query. What a function that it calls does cannot be told.
pub fn only_reads(text: &str) -> bool {
    const WRITING: [&str; 16] = [
        "alter", "create", "grant", "revoke", "insert", "update", "delete", "merge", "into", "exec",
        "execute", "call", "drop", "truncate", "nextval", "setval",
    ];
    Dialect::ALL.into_iter().map(|dialect| Sql::parse(text, dialect)).all(|sql| {
        let first = sql.code().find(|token| token.kind != Kind::Symbol('('));
        first.is_some_and(|first| first.is_any_of(&["select", "with", "values", "show"]))
            && sql.statements().len() == 1
            && !sql.has_word(&WRITING)
    })
}
