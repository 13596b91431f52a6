//! Finds the body of `js:{ … }` by counting braces outside quotes, template literals and comments.

use idmtest_messages::{Message, msg};

pub(crate) const OPENING: &str = "js:{";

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

fn closing_brace(opened: &str) -> Option<usize> {
    // What is open, innermost last: a brace, or the quote that began a string.
    let mut open = vec!['{'];
    let mut rest = opened.char_indices().peekable();
    while let Some((at, character)) = rest.next() {
        let next = rest.peek().map(|(_, next)| *next);
        match (*open.last()?, character) {
            ('{', '{' | '"' | '\'' | '`') => open.push(character),
            ('{', '}') if open.len() == 1 => return Some(at),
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
    }
    None
}
