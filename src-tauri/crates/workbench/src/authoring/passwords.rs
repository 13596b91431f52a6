//! Finds passwords that are written out in a scenario or a settings file, which need not be valid YAML.

use std::ops::Range;

use idmtest_engine::mask::{is_password_name, is_secret_name, named_in_text};
use idmtest_workspace::FileKind;

use super::kind_of;
use super::outline::{Outline, Part, Role};

/// Enough of what follows a name to tell a password from a placeholder.
const MAX_JUDGED: usize = 512;

/// Whether a text should be kept out of drafts. In doubt it is: comments count, and so do tokens and keys.
pub fn has_literal_password(path: &str, text: &str) -> bool {
    let (kind, outline) = (kind_of(path), Outline::of(text));
    written_passwords(&outline, kind).next().is_some()
        || outline.parts().any(|part| is_named_by_neighbour(part, kind))
        || text.lines().any(|line| holds_secret(line, kind) || follows_secret_name(line, kind))
}

/// Each password with the key that it stands under.
pub(super) fn written_passwords<'a>(
    outline: &'a Outline<'a>,
    kind: FileKind,
) -> impl Iterator<Item = (&'a str, Range<usize>)> {
    outline.parts().filter(|part| part.is_text()).filter_map(move |part| {
        let mut keys = part.ancestors().take(3).filter(|above| above.role == Role::Key).map(Part::text);
        let (name, outer) = (keys.next()?, keys.next());
        // In `userPassword: { add: … }` the name is one level up.
        let outer = outer.filter(|outer| kind == FileKind::Scenario && is_password_name(outer));
        let name = outer.filter(|_| name != "count").unwrap_or(name);
        let is_password = names_a_login(name) && is_secret(name, part.text(), kind);
        (is_password || holds_secret(part.text(), kind)).then(|| (name, part.range.clone()))
    })
}

/// `passwordPolicy` is masked to be safe, but a warning about it would be wrong.
fn names_a_login(name: &str) -> bool {
    let lower = name.to_lowercase();
    is_password_name(name) || ["token", "key", "authorization"].iter().any(|ending| lower.ends_with(ending))
}

/// `token-uri` and `pwdReset: true` have secret names, but say nothing secret.
fn is_secret(name: &str, value: &str, kind: FileKind) -> bool {
    let says_nothing = || {
        let name = name.to_lowercase();
        ["uri", "url", "type", "key-header"].iter().any(|ending| name.ends_with(ending))
            || value.parse::<i64>().is_ok()
    };
    is_secret_name(name) && (is_password_name(name) || !says_nothing()) && is_literal(value, kind)
}

fn is_literal(value: &str, kind: FileKind) -> bool {
    let value = value.trim();
    let is_flag = ["", "~", "null", "true", "false", "|", ">", "|-", ">-", "$"]
        .iter()
        .any(|flag| value.eq_ignore_ascii_case(flag));
    if let (Some(script), FileKind::Scenario) = (value.strip_prefix("js:{"), kind) {
        return script.contains(['\'', '"', '`']) && !script.contains(['+', '(', '$']);
    }
    if kind == FileKind::Scenario {
        return !is_flag && !value.contains("${");
    }
    // A fallback, as in `${NAME:fallback}`, is as readable as the text around a placeholder.
    let is_name = |character: char| character.is_alphanumeric() || "_.-".contains(character);
    let mut pieces = value.split("${");
    let before = pieces.next().unwrap_or_default();
    let mut after_names = pieces.map(|piece| piece.trim_start_matches(is_name).trim_matches([':', '}']));
    !is_flag && (!["", "Bearer ", "Basic "].contains(&before) || after_names.any(|rest| !rest.is_empty()))
}

/// A password inside a URL, SQL, JSON or XML.
fn holds_secret(text: &str, kind: FileKind) -> bool {
    // A URL's parameter takes in the `;` and all that follows, and SQL's `?` stands for a value.
    let values = named_in_text(text).into_iter().filter_map(|range| text.get(range)?.split(';').next());
    values.map(|value| value.trim_matches(['\\', '"', '?'])).any(|value| is_literal(value, kind))
        || oracle_password(text).is_some_and(|value| is_literal(value, kind))
}

fn oracle_password(url: &str) -> Option<&str> {
    let (login, _) = url.split_once(":thin:")?.1.rsplit_once('@')?;
    login.split_once('/').map(|(_, password)| password)
}

/// `password:secret` and `# password: secret`, in which YAML sees no key.
fn follows_secret_name(line: &str, kind: FileKind) -> bool {
    let is_word = |character: char| character.is_alphanumeric() || "_.-${".contains(character);
    let pair = |at: usize| {
        let before = line.get(..at)?.trim_end_matches(['"', '\'', '\\', ' ']);
        let name = before.rsplit(|character| !is_word(character)).next()?;
        let rest = line.get(at + 1..line.floor_char_boundary(at + MAX_JUDGED))?.trim_start();
        let value = match rest.chars().next()? {
            quote @ ('"' | '\'') => rest.split(quote).nth(1)?,
            '[' | '{' if !line.trim_start().starts_with('#') => return None,
            _ => rest.split([' ', ',', '"']).next()?,
        };
        // Before the colon of a placeholder stands a variable's name, and after it the fallback.
        Some((name, if name.contains("${") { value.trim_end_matches('}') } else { value }))
    };
    is_secret_name(line)
        && line
            .match_indices(':')
            .filter_map(|(at, _)| pair(at))
            .any(|(name, value)| is_secret(name, value, kind))
}

/// `[--password, secret]`, `{name: password, value: secret}`, and the `params` of SQL that names a password.
fn is_named_by_neighbour(parent: Part<'_>, kind: FileKind) -> bool {
    let has_literal = |part: Part<'_>| {
        let values = part.value().into_iter().chain(part.items().filter_map(Part::value));
        values.into_iter().any(|value| is_literal(value, kind))
    };
    let is_option = |part: &Part<'_>| {
        part.value().is_some_and(|text| text.starts_with('-') && !text.contains('=') && is_secret_name(text))
    };
    let names_one = || parent.keys().any(|key| key.value().is_some_and(is_secret_name));
    parent.items().zip(parent.items().skip(1)).any(|(option, next)| is_option(&option) && has_literal(next))
        || (["value", "values", "params"].iter().filter_map(|key| parent.child(key)).any(has_literal)
            && names_one())
}
