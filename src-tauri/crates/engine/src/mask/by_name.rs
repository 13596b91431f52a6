//! Recognising a secret by the name that it stands under.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use regex::Regex;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};

/// Shown in place of a value that has a secret name.
pub const HIDDEN: &str = "***";

const SECRET_WORDS: [&str; 16] = [
    "password",
    "passwd",
    "pwd",
    "secret",
    "token",
    "authorization",
    "credential",
    "apikey",
    "api_key",
    "api-key",
    "cookie",
    "passphrase",
    "credencial",
    "contrasena",
    "contraseña",
    // Only ASCII letters match in either case.
    "contraseÑa",
];
/// Standard attributes of a directory, and flags of an account, that hold a time, a count or a switch.
const NEVER_SECRET: [&str; 12] = [
    "badPasswordTime",
    "badPwdCount",
    "msDS-UserPasswordExpiryTimeComputed",
    "passwordExpirationTime",
    "passwordNeverExpires",
    "passwordNotRequired",
    "pwdAccountLockedTime",
    "pwdChangedTime",
    "pwdEndTime",
    "pwdLastSet",
    "pwdStartTime",
    "tokenGroups",
];
const QUOTED: &str = r#""((?:[^"\\]|\\.)*)|'((?:[^']|'')*)"#;

pub fn is_secret_name(name: &str) -> bool {
    // Nearly every text is a short name, on which a prefilter costs more than it saves.
    static WORDS: LazyLock<Option<AhoCorasick>> = LazyLock::new(|| {
        AhoCorasick::builder().ascii_case_insensitive(true).prefilter(false).build(SECRET_WORDS).ok()
    });
    WORDS.as_ref().is_none_or(|words| words.is_match(name))
        && !NEVER_SECRET.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// `pwdReset` and `passwordRequired` are secret names, but not those of passwords.
pub fn is_password_name(name: &str) -> bool {
    let lower = name.to_lowercase();
    ["password", "passwd", "pwd", "secret", "contrasena", "contraseña"]
        .iter()
        .any(|ending| lower.ends_with(ending))
}

/// `refresh_token` is, unlike `token_type` and `pwdPolicySubentry`, which only tell of a secret.
pub fn is_name_of_the_secret_itself(name: &str) -> bool {
    is_secret_name(name) && {
        let lower = name.to_lowercase();
        SECRET_WORDS.iter().any(|word| lower.ends_with(word))
    }
}

/// Whether a map is of the kind `{name: password, value: …}`.
pub(super) fn is_secret_pair(entries: &Map<String, Value>) -> bool {
    entries.iter().any(|(key, value)| {
        matches!(key.as_str(), "name" | "key" | "path" | "attribute" | "type")
            && value.as_str().is_some_and(is_secret_name)
    })
}

pub(super) fn hides(key: &str, in_secret_pair: bool) -> bool {
    is_secret_name(key) || (in_secret_pair && matches!(key, "value" | "values"))
}

/// Values under secret names in JSON, XML, form fields and SQL, whole or cut short.
pub(crate) fn under_secret_names(text: &str) -> Vec<Range<usize>> {
    static RULES: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        rules(&[
            r#""[^"\n]*NAME[^"\n]*"\s*:\s*(?:QUOTED|(\[[^\]]*\]?|\{[^}]*\}?|-?[0-9][^\s,}\]]*))"#,
            r#""(?:name|key|path|attribute|type)"\s*:\s*"[^"]*NAME[^"]*"\s*,\s*"values?"\s*:\s*(?:QUOTED|(\[[^\]]*\]?))"#,
            r"(?s)<[\w:.-]*NAME[\w.-]*(?:\s[^<>]*[^/<>])?\s*>(.+?)(?:</[\w:.-]*NAME[\w.-]*\s*>|\z)",
            r#"<[^<>]*name\s*=\s*["'][^"'<>]*NAME[^"'<>]*["'](?:[^<>]*[^/<>])?>\s*(?:<[^/<>][^<>]*>)?([^<]+)"#,
            r"NAME[\w.-]*\s*[=!]=*\s*(?:QUOTED)",
            r"(?i-u:password) +'((?:[^']|'')*)'",
            r#"NAME[\w.\[\]%-]*=([^\s&"'<>?][^\s&"<>]*)"#,
        ])
    });
    captured(text, is_secret_name(text), &RULES)
}

/// The same, and the passwords and keys in URLs.
pub fn in_text(text: &str) -> Vec<Range<usize>> {
    static URL_RULES: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        rules(&[
            r#"://[^\s/:@"']*:([^\s/"']+)@"#,
            r#"[?&;][\w.-]*(?i-u:pass|key|sig|auth)[\w.-]*=([^\s&;#"'<>]+)"#,
        ])
    });
    let may_hold_url = text.contains("://") || (text.contains('?') && text.contains('='));
    [under_secret_names(text), captured(text, may_hold_url, &URL_RULES)].concat()
}

/// The same, and lines such as `userPassword: …` in LDIF or in the headers that a program prints.
pub(super) fn in_data(text: &str) -> Vec<Range<usize>> {
    static RULES: LazyLock<Vec<Regex>> =
        LazyLock::new(|| rules(&[r"(?m)^[ \t<>*]*[\w.-]*NAME[\w.-]*::? +([^\r\n]+)"]));
    [in_text(text), captured(text, text.contains(": ") && is_secret_name(text), &RULES)].concat()
}

/// The same, and whatever follows a secret key or one of `more_keys` in YAML, which need not be well formed.
pub(super) fn in_yaml_line(line: &str, more_keys: &BTreeSet<String>) -> Vec<Range<usize>> {
    const VALUE: &str = r#"["']?\s*:\s*(?:QUOTED|([^\s"'].*?)(?:\s[\s}\]]*)?$)"#;
    static RULES: LazyLock<Vec<Regex>> = LazyLock::new(|| rules(&[&format!(r"NAME[\w.-]*{VALUE}")]));
    static AFTER_KEY: LazyLock<Vec<Regex>> = LazyLock::new(|| rules(&[&format!("^{VALUE}")]));
    let mut hidden = [in_text(line), captured(line, is_secret_name(line), &RULES)].concat();
    for (start, key) in more_keys.iter().flat_map(|key| line.match_indices(key)) {
        let end = start + key.len();
        let values = captured(&line[end..], !line[..start].ends_with(char::is_alphanumeric), &AFTER_KEY);
        hidden.extend(values.into_iter().map(|value| end + value.start..end + value.end));
    }
    // A reference names a secret without holding it, and the author needs to see their typo.
    hidden.retain(|range| {
        let inside =
            line.get(range.clone()).and_then(|value| value.trim_end().strip_prefix("${")?.strip_suffix('}'));
        inside.is_none_or(|path| path.contains([':', '}']))
    });
    hidden
}

fn rules(patterns: &[&str]) -> Vec<Regex> {
    let name = format!("(?i-u:{})", SECRET_WORDS.join("|"));
    let expand =
        |pattern: &str| pattern.replace("NAME", &name).replace("QUOTED", QUOTED).replace(r"\w", "0-9A-Za-z_");
    patterns.iter().filter_map(|pattern| Regex::new(&expand(pattern)).ok()).collect()
}

/// Most runs never need the rules, and so never compile them.
fn captured(text: &str, may_match: bool, rules: &LazyLock<Vec<Regex>>) -> Vec<Range<usize>> {
    if !may_match {
        return Vec::new();
    }
    let matches = rules.iter().flat_map(|rule| rule.captures_iter(text));
    let values = matches.filter_map(|groups| groups.iter().skip(1).flatten().next());
    values.filter(|value| !value.is_empty()).map(|value| whole_value(text, value.range())).collect()
}

/// A pattern cannot count brackets, so it may stop in the middle of nested JSON.
fn whole_value(text: &str, found: Range<usize>) -> Range<usize> {
    let json = text.get(found.start..).filter(|rest| rest.starts_with(['{', '['])).unwrap_or_default();
    let mut values = serde_json::Deserializer::from_str(json).into_iter::<IgnoredAny>();
    match values.next() {
        Some(Ok(_)) => found.start..found.end.max(found.start + values.byte_offset()),
        _ => found,
    }
}
