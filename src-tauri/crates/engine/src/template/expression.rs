//! Finds the body of `js:{ … }` by counting braces outside quotes, template literals and comments.

use idmtest_messages::{Message, msg};

use crate::plan::CASE;

pub(crate) const OPENING: &str = "js:{";
/// `case` is a keyword of JavaScript, so expressions know the row by this name, which is as long.
pub(crate) const CASE_ALIAS: &str = "$row";

/// The script in `text`, or `None` if it holds no expression.
pub(crate) fn body(text: &str) -> Result<Option<&str>, Message> {
    let Some(opened) = text.trim().strip_prefix(OPENING) else {
        return if text.contains(OPENING) { Err(msg!("misplaced-expression")) } else { Ok(None) };
    };
    let body = match closing_brace(opened).map(|at| opened.split_at(at)) {
        Some((body, "}")) => body,
        // A regex literal with a quote or brace misleads the count, so the compiler gets the last word.
        _ if opened.contains('/') && opened.ends_with('}') => opened.strip_suffix('}').unwrap_or(opened),
        Some(_) => return Err(msg!("text-after-expression")),
        None => return Err(msg!("unclosed-expression")),
    };
    if body.trim().is_empty() { Err(msg!("blank-expression")) } else { Ok(Some(body)) }
}

/// `source` with each `case` that is a name and not the keyword under its alias, and the keys read from it.
pub(crate) fn with_case_alias(source: &str) -> (String, Vec<&str>) {
    let is_in_name = |character: char| character.is_alphanumeric() || "_$".contains(character);
    let (mut aliased, mut keys) = (source.to_owned(), Vec::new());
    for (at, _) in code(source).filter(|(at, _)| source[*at..].starts_with(CASE)) {
        let (before, after) = (&source[..at], &source[at + CASE.len()..]);
        let key = after.strip_prefix("?.").or(after.strip_prefix('.'));
        let key = key.and_then(|rest| rest.split(|character| !is_in_name(character)).next());
        let key = key.filter(|key| key.starts_with(|first: char| !first.is_ascii_digit()));
        let stands_alone = after.starts_with('[')
            || after.trim_start().chars().next().is_none_or(|next| ")],}".contains(next));
        let is_property = before.ends_with('.') && !before.ends_with("...");
        if !before.ends_with(is_in_name) && !is_property && (key.is_some() || stands_alone) {
            aliased.replace_range(at..at + CASE.len(), CASE_ALIAS);
            keys.extend(key);
        }
    }
    (aliased, keys)
}

fn closing_brace(opened: &str) -> Option<usize> {
    code(opened).find(|(at, depth)| *depth == 1 && opened[*at..].starts_with('}')).map(|(at, _)| at)
}

/// Where each character outside quotes and comments stands, and how many braces and quotes are open there.
fn code(opened: &str) -> impl Iterator<Item = (usize, usize)> {
    // What is open, innermost last: a brace, or the quote that began a string.
    let mut open = vec!['{'];
    let mut rest = opened.char_indices().peekable();
    std::iter::from_fn(move || {
        loop {
            let (at, character) = rest.next()?;
            let next = rest.peek().map(|(_, next)| *next);
            let (innermost, depth) = (*open.last()?, open.len());
            match (innermost, character) {
                ('{', '{' | '"' | '\'' | '`') => open.push(character),
                ('{', '}') => drop(open.pop()),
                ('{', '/') if next == Some('/') => drop(rest.find(|(_, skipped)| *skipped == '\n')),
                ('{', '/') if next == Some('*') => {
                    let end = at + 2 + opened.get(at + 2..)?.find("*/")? + 1;
                    rest.find(|(skipped, _)| *skipped == end);
                }
                ('{', _) => {}
                (_, '\\') => drop(rest.next()),
                ('`', '$') if next == Some('{') => open.extend(rest.next().map(|(_, brace)| brace)),
                (quote, _) if quote == character => drop(open.pop()),
                _ => {}
            }
            if innermost == '{' {
                return Some((at, depth));
            }
        }
    })
}
