//! Enough of SQL's spelling to tell code from strings, quoted names and comments.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Postgres,
    Sqlite,
}

impl Dialect {
    pub const ALL: [Self; 2] = [Self::Postgres, Self::Sqlite];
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

/// Their texts add up to `sql`. Whatever is left open runs to the end, for the database to refuse.
pub(super) fn tokens(sql: &str, dialect: Dialect) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = sql;
    while let Some(first) = rest.chars().next() {
        let (kind, length) = next(rest, first, dialect == Dialect::Postgres);
        let (text, after) = length.and_then(|length| rest.split_at_checked(length)).unwrap_or((rest, ""));
        tokens.push(Token { kind, text });
        rest = after;
    }
    tokens
}

/// The first token's kind, and its length in bytes unless it takes all of `rest`.
fn next(rest: &str, first: char, postgres: bool) -> (Kind, Option<usize>) {
    let through = |start: usize, end: &str| Some(start + rest.get(start..)?.find(end)? + end.len());
    if let Some(tag) = postgres.then(|| dollar_tag(rest)).flatten() {
        return (Kind::String, through(tag.len(), tag));
    }
    match rest.as_bytes() {
        [b'-', b'-', ..] => (Kind::Blank, rest.find(|end| end == '\n' || (postgres && end == '\r'))),
        [b'/', b'*', ..] if postgres => (Kind::Blank, nested_comment(rest.as_bytes())),
        [b'/', b'*', ..] => (Kind::Blank, through(2, "*/")),
        [b'e' | b'E', b'\'', ..] if postgres => (Kind::String, escape_string(rest.as_bytes())),
        // A doubled quote reads as two tokens side by side, which comes to the same.
        [b'\'', ..] => (Kind::String, through(1, "'")),
        [b'"', ..] => (Kind::QuotedName, through(1, "\"")),
        [b'`', ..] if !postgres => (Kind::QuotedName, through(1, "`")),
        [b'[', ..] if !postgres => (Kind::QuotedName, through(1, "]")),
        [b'?', b'?', ..] => (Kind::EscapedMark, Some(2)),
        [b'?', ..] => (Kind::Mark, Some(1)),
        _ if first.is_ascii_whitespace() => (Kind::Blank, Some(1)),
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

fn escape_string(bytes: &[u8]) -> Option<usize> {
    let mut at = 2;
    loop {
        match bytes.get(at..)? {
            [b'\\', ..] | [b'\'', b'\'', ..] => at += 2,
            [b'\'', ..] => return Some(at + 1),
            _ => at += 1,
        }
    }
}
