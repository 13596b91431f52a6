//! Enough of SQL's spelling to tell code from strings, quoted names and comments.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Postgres,
    Sqlite,
    /// MariaDB too.
    MySql,
    SqlServer,
    Oracle,
}

impl Dialect {
    pub const ALL: [Self; 5] = [Self::Postgres, Self::Sqlite, Self::MySql, Self::SqlServer, Self::Oracle];

    /// What the server takes for the `?` at `index`.
    pub(super) fn placeholder(self, index: usize) -> String {
        match self {
            Self::Sqlite | Self::MySql => "?".into(),
            Self::Postgres => format!("${}", index + 1),
            Self::SqlServer => format!("@P{}", index + 1),
            Self::Oracle => format!(":{}", index + 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Spaces and comments.
    Blank,
    /// A keyword, a name or a number.
    Word,
    QuotedName,
    String,
    Mark,
    /// `??`, which stands for the operator `?`.
    EscapedMark,
    Symbol(char),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
}

impl Token<'_> {
    pub(super) fn is_any_of(&self, keywords: &[&str]) -> bool {
        self.kind == Kind::Word && keywords.iter().any(|keyword| self.text.eq_ignore_ascii_case(keyword))
    }
}

impl<'a> Token<'a> {
    /// A string as it is written between its quotes.
    pub(super) fn quoted(&self) -> Option<&'a str> {
        let start = self.text.find(['\'', '"'])?;
        let (prefix, rest) = self.text.split_at_checked(start)?;
        let (quote, rest) = rest.split_at_checked(1)?;
        let mut inside = rest.strip_suffix(quote)?.chars();
        if prefix.ends_with(['q', 'Q']) {
            inside.next();
            inside.next_back();
        }
        Some(inside.as_str())
    }
}

/// Their texts add up to `sql`. Whatever is left open runs to the end, for the database to refuse.
pub(super) fn tokens(sql: &str, dialect: Dialect) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = sql;
    while let Some(first) = rest.chars().next() {
        let (kind, length) = next(rest, first, dialect);
        let (text, after) = length.and_then(|length| rest.split_at_checked(length)).unwrap_or((rest, ""));
        tokens.push(Token { kind, text });
        rest = after;
    }
    tokens
}

/// The first token's kind, and its length in bytes unless it takes all of `rest`.
fn next(rest: &str, first: char, dialect: Dialect) -> (Kind, Option<usize>) {
    use Dialect::{MySql, Oracle, Postgres, SqlServer, Sqlite};
    let through = |start: usize, end: &str| Some(start + rest.get(start..)?.find(end)? + end.len());
    if let Some(tag) = (dialect == Postgres).then(|| dollar_tag(rest)).flatten() {
        return (Kind::String, through(tag.len(), tag));
    }
    let bytes = rest.as_bytes();
    match (dialect, bytes) {
        // There, `1--1` is a subtraction.
        (MySql, [b'-', b'-', next, ..]) if *next > b' ' => (Kind::Symbol('-'), Some(1)),
        (Postgres, [b'-', b'-', ..]) => (Kind::Blank, rest.find(['\n', '\r'])),
        (_, [b'-', b'-', ..]) | (MySql, [b'#', ..]) => (Kind::Blank, rest.find('\n')),
        // What such a comment holds is run.
        (MySql, [b'/', b'*', b'!', ..] | [b'/', b'*', b'M', b'!', ..]) => (Kind::Symbol('/'), Some(1)),
        (Postgres | SqlServer, [b'/', b'*', ..]) => (Kind::Blank, nested_comment(bytes)),
        (_, [b'/', b'*', ..]) => (Kind::Blank, through(2, "*/")),
        (Postgres, [b'e' | b'E', b'\'', ..]) => (Kind::String, escape_string(bytes, 2, b'\'')),
        (MySql, [quote @ (b'\'' | b'"'), ..]) => (Kind::String, escape_string(bytes, 1, *quote)),
        (Oracle, [b'q' | b'Q', b'\'', ..]) => (Kind::String, delimited_string(rest, 2)),
        (Oracle, [b'n' | b'N', b'q' | b'Q', b'\'', ..]) => (Kind::String, delimited_string(rest, 3)),
        // A doubled quote reads as two tokens side by side, and `N'…'` as a word and a string: both come to the same.
        (_, [b'\'', ..]) => (Kind::String, through(1, "'")),
        (_, [b'"', ..]) => (Kind::QuotedName, through(1, "\"")),
        (Sqlite | MySql, [b'`', ..]) => (Kind::QuotedName, through(1, "`")),
        (Sqlite, [b'[', ..]) => (Kind::QuotedName, through(1, "]")),
        (SqlServer, [b'[', ..]) => (Kind::QuotedName, bracketed_name(bytes)),
        (_, [b'?', b'?', ..]) => (Kind::EscapedMark, Some(2)),
        (_, [b'?', ..]) => (Kind::Mark, Some(1)),
        _ if first.is_ascii_whitespace() => (Kind::Blank, Some(1)),
        (SqlServer, _) if is_in_word(first) || matches!(first, '@' | '#') => {
            (Kind::Word, rest.find(|next| !is_in_word(next) && !"$@#".contains(next)))
        }
        _ if is_in_word(first) => (Kind::Word, rest.find(|next| !is_in_word(next) && next != '$')),
        _ => (Kind::Symbol(first), Some(1)),
    }
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_' || !character.is_ascii()
}

/// `$$` or `$name$`.
fn dollar_tag(rest: &str) -> Option<&str> {
    let after =
        rest.strip_prefix('$').filter(|after| !after.starts_with(|first: char| first.is_ascii_digit()))?;
    let length = after.find(|next| !is_in_word(next))?;
    rest.get(..length + 2).filter(|tag| tag.ends_with('$'))
}

fn nested_comment(bytes: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        match bytes.get(at..at + 2)? {
            b"/*" => (at, depth) = (at + 2, depth + 1),
            b"*/" => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    Some(at)
}

/// A string in which a backslash escapes. Its content starts at `at`.
fn escape_string(bytes: &[u8], mut at: usize, quote: u8) -> Option<usize> {
    loop {
        match bytes.get(at..)? {
            [b'\\', ..] => at += 2,
            [first, second, ..] if [*first, *second] == [quote; 2] => at += 2,
            [first, ..] if *first == quote => return Some(at + 1),
            _ => at += 1,
        }
    }
}

/// Oracle's `q'[…]'`, whose opening delimiter is at `at`.
fn delimited_string(rest: &str, at: usize) -> Option<usize> {
    let opening = rest.get(at..)?.chars().next()?;
    let closing = match opening {
        '[' => ']',
        '(' => ')',
        '{' => '}',
        '<' => '>',
        same => same,
    };
    let (start, end) = (at + opening.len_utf8(), format!("{closing}'"));
    Some(start + rest.get(start..)?.find(&end)? + end.len())
}

/// `[…]`, in which `]]` is a bracket.
fn bracketed_name(bytes: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        match bytes.get(at..)? {
            [b']', b']', ..] => at += 2,
            [b']', ..] => return Some(at + 1),
            _ => at += 1,
        }
    }
}
