//! Regular expressions as Java reads them, since existing scenarios were written for it.

use std::str::Chars;

use idmtest_messages::{Message, msg};

const HORIZONTAL_SPACE: &str = r" \t\x{A0}\x{1680}\x{180E}\x{2000}-\x{200A}\x{202F}\x{205F}\x{3000}";
const VERTICAL_SPACE: &str = r"\n\x{B}\x{C}\r\x{85}\x{2028}\x{2029}";
const POSIX_CLASSES: [&str; 13] = [
    "Lower", "Upper", "ASCII", "Alpha", "Digit", "Alnum", "Punct", "Graph", "Print", "Blank", "Cntrl",
    "XDigit", "Space",
];

/// A pattern that must match a whole value.
#[derive(Clone, Debug)]
pub struct Pattern {
    source: String,
    whole: fancy_regex::Regex,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum PatternError {
    Invalid { pattern: String, cause: String },
    Runaway { pattern: String },
}

impl PatternError {
    pub fn message(&self) -> Message {
        match self {
            Self::Invalid { pattern, cause } => msg!("invalid-pattern", pattern = pattern, cause = cause),
            Self::Runaway { pattern } => msg!("runaway-pattern", pattern = pattern),
        }
    }
}

impl Pattern {
    pub fn new(source: &str) -> Result<Self, PatternError> {
        let invalid = |error: fancy_regex::Error| {
            let cause = match error {
                // Its position is in the translated pattern, which the user never saw.
                fancy_regex::Error::ParseError(_, cause) => cause.to_string(),
                other => other.to_string(),
            };
            PatternError::Invalid { pattern: source.into(), cause }
        };
        let translated = translate(source);
        // On its own first, or `a)|(b` would pair up with the parentheses added below.
        fancy_regex::Expr::parse_tree(&translated).map_err(invalid)?;
        let whole = fancy_regex::Regex::new(&format!(r"\A(?:{translated})\z")).map_err(invalid)?;
        Ok(Self { source: source.into(), whole })
    }

    pub fn matches(&self, text: &str) -> Result<bool, PatternError> {
        self.whole.is_match(text).map_err(|_| PatternError::Runaway { pattern: self.source.clone() })
    }

    pub fn as_str(&self) -> &str {
        &self.source
    }
}

/// Rewrites the escapes that mean something else to fancy-regex.
fn translate(source: &str) -> String {
    // Java's `\d`, `\w` and `\s` are ASCII unless the `U` flag is on.
    let ascii = !source.contains("(?U");
    let mut flag_groups = source.split("(?").skip(1).filter_map(|group| group.split([')', ':']).next());
    let dot_matches_all =
        flag_groups.any(|flags| flags.contains('s') && flags.chars().all(|flag| "idmsuxU-".contains(flag)));
    let mut open_classes = 0_usize;
    let mut translated = String::new();
    let mut rest = source.chars();
    while let Some(character) = rest.next() {
        if character != '\\' {
            match character {
                '[' => open_classes += 1,
                ']' if !translated.ends_with('[') && !translated.ends_with("[^") => {
                    open_classes = open_classes.saturating_sub(1)
                }
                _ => {}
            }
            translated += &match character {
                '.' if open_classes == 0 && !dot_matches_all => r"[^\n\r\x{85}\x{2028}\x{2029}]".to_owned(),
                // Java has no `--` or `~~` in a class.
                '~' if open_classes > 0 => literal(character),
                '-' if open_classes > 0 && translated.ends_with('-') => literal(character),
                other => other.to_string(),
            };
            continue;
        }
        let Some(escaped) = rest.next() else { return translated + "\\" };
        let class = |members: &str| format!("[{}{members}]", if escaped.is_uppercase() { "^" } else { "" });
        translated += &match escaped {
            'Q' => quoted(&mut rest),
            'd' | 'D' if ascii => class("0-9"),
            'w' | 'W' if ascii => class("0-9A-Za-z_"),
            's' | 'S' if ascii => class(r" \t\n\x{B}\x{C}\r"),
            'h' | 'H' => class(HORIZONTAL_SPACE),
            'v' | 'V' => class(VERTICAL_SPACE),
            'R' => format!(r"(?:\r\n|[{VERTICAL_SPACE}])"),
            'p' | 'P' => match posix_class(&mut rest) {
                Some(name) => class(&format!("[:{}:]", name.to_lowercase())),
                None => format!("\\{escaped}"),
            },
            _ if escaped.is_ascii_alphanumeric() => format!("\\{escaped}"),
            _ => literal(escaped),
        };
    }
    translated
}

fn literal(character: char) -> String {
    format!(r"\x{{{:X}}}", u32::from(character))
}

fn quoted(rest: &mut Chars<'_>) -> String {
    let (inside, after) = rest.as_str().split_once(r"\E").unwrap_or((rest.as_str(), ""));
    *rest = after.chars();
    inside.chars().map(literal).collect()
}

fn posix_class<'a>(rest: &mut Chars<'a>) -> Option<&'a str> {
    let (name, after) = rest.as_str().strip_prefix('{')?.split_once('}')?;
    POSIX_CLASSES.contains(&name).then(|| {
        *rest = after.chars();
        name
    })
}
