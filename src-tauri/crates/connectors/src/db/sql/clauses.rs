//! What a driver can learn of a statement from its words, without a grammar.

use super::Sql;
use super::token::{Kind, Token};

impl Sql<'_> {
    pub(in crate::db) fn has_word(&self, keywords: &[&str]) -> bool {
        self.code().any(|token| token.is_any_of(keywords))
    }

    /// As they are written between their quotes.
    pub(in crate::db) fn strings(&self) -> impl Iterator<Item = &str> {
        self.code().filter(|token| token.kind == Kind::String).filter_map(|token| token.quoted())
    }

    /// Every word and quoted name, as Oracle's dictionary would hold it.
    pub(in crate::db) fn dictionary_names(&self) -> Vec<String> {
        self.code().filter_map(|token| name(&token)).collect()
    }

    /// For each mark, the column that it must equal, in `column = ?` or `column IN (?, ?)`.
    pub(in crate::db) fn equated_columns(&self) -> Vec<Option<String>> {
        self.around_marks(|before, _| {
            let is_in_list = |token: &&Token<'_>| {
                matches!(token.kind, Kind::Mark | Kind::String | Kind::Symbol(',' | '('))
            };
            let mut before = before.iter().rev().skip_while(is_in_list);
            before.next().filter(|sign| sign.kind == Kind::Symbol('=') || sign.is_any_of(&["in"]))?;
            name(before.next()?)
        })
    }

    /// For each mark, whether it is the first of several arguments to one of `functions`.
    pub(in crate::db) fn leading_arguments(&self, functions: &[&str]) -> Vec<bool> {
        self.around_marks(|before, after| {
            matches!(before, [.., function, open] if function.is_any_of(functions) && open.kind == Kind::Symbol('('))
                && after.first().is_some_and(|next| next.kind == Kind::Symbol(','))
        })
    }

    /// The procedure and the arguments of JDBC's `{call name(…)}`.
    pub(in crate::db) fn jdbc_call(&self) -> Option<(Self, Self)> {
        let at = |kind| self.tokens.iter().position(|token| token.kind == kind);
        let last = |kind| self.tokens.iter().rposition(|token| token.kind == kind);
        let code: Vec<_> = self.code().collect();
        let [open, call, .., close] = code[..] else { return None };
        if (open.kind, close.kind) != (Kind::Symbol('{'), Kind::Symbol('}')) || !call.is_any_of(&["call"]) {
            return None;
        }
        let (start, end) = (at(Kind::Word)? + 1, last(Kind::Symbol('}'))?);
        let (procedure, arguments) = match at(Kind::Symbol('(')) {
            Some(open) => (start..open, open + 1..last(Kind::Symbol(')'))?),
            None => (start..end, end..end),
        };
        let part = |range| Some(Self { tokens: Vec::from(self.tokens.get(range)?), dialect: self.dialect });
        part(procedure).zip(part(arguments))
    }

    fn around_marks<T>(&self, read: impl Fn(&[Token<'_>], &[Token<'_>]) -> T) -> Vec<T> {
        let code: Vec<_> = self.code().collect();
        let marks = code.iter().enumerate().filter(|(_, token)| token.kind == Kind::Mark);
        marks.map(|(at, _)| read(&code[..at], &code[at + 1..])).collect()
    }
}

fn name(token: &Token<'_>) -> Option<String> {
    match token.kind {
        Kind::Word => Some(token.text.to_uppercase()),
        Kind::QuotedName => Some(token.text.trim_matches('"').to_owned()),
        _ => None,
    }
}
