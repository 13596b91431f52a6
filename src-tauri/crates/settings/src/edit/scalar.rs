//! Writing text so that any YAML reader takes it for that very text.

/// Words that some readers take for a switch or for nothing.
const RESERVED: [&str; 7] = ["null", "yes", "no", "on", "off", "y", "n"];

/// `quote` is the one that the old value had, and `in_flow` means inside `{ … }`.
pub(super) fn write(text: &str, quote: Option<char>, in_flow: bool) -> String {
    match quote {
        None if can_be_plain(text, in_flow) => text.to_owned(),
        None | Some('\'') if !text.contains(needs_escape) => format!("'{}'", text.replace('\'', "''")),
        _ => {
            let escaped = |character: char| match character {
                '"' | '\\' => format!("\\{character}"),
                '\t' => "\\t".to_owned(),
                _ if needs_escape(character) => format!("\\u{:04x}", u32::from(character)),
                _ => character.to_string(),
            };
            format!("\"{}\"", text.chars().map(escaped).collect::<String>())
        }
    }
}

/// Several segments as one key.
pub(super) fn key(segments: &[String], in_flow: bool) -> String {
    let mut dotted = String::new();
    for segment in segments {
        dotted += &match (segment.contains('.'), dotted.is_empty()) {
            (true, _) => format!("[{segment}]"),
            (false, true) => segment.clone(),
            (false, false) => format!(".{segment}"),
        };
    }
    write(&dotted, None, in_flow)
}

/// The length of the quoted text with which `text` starts, quotes included.
pub(super) fn quoted_length(text: &str) -> Option<usize> {
    let mut characters = text.char_indices().peekable();
    let (_, quote) = characters.next().filter(|(_, first)| matches!(first, '"' | '\''))?;
    loop {
        match characters.next()? {
            (_, '\\') if quote == '"' => drop(characters.next()),
            (_, '\'') if quote == '\'' && characters.next_if(|(_, next)| *next == quote).is_some() => {}
            (at, found) if found == quote => return Some(at + 1),
            _ => {}
        }
    }
}

fn can_be_plain(text: &str, in_flow: bool) -> bool {
    let signs = if in_flow { " -_./=@" } else { " -_./=@:,${}" };
    let after_digits = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    // `007`, `1.10` and `12:30` are other numbers to other readers; `30` and `30s` are safe.
    let is_odd_number = after_digits.len() < text.len()
        && (text.starts_with('0') || text.len() > 9 || !after_digits.chars().all(char::is_alphabetic));
    let is_switch = |word: &str| text.eq_ignore_ascii_case(word) && text != word;
    text.starts_with(|first: char| first.is_alphanumeric() || matches!(first, '/' | '$'))
        && text.chars().all(|character| character.is_alphanumeric() || signs.contains(character))
        && !(text.ends_with([' ', ':']) || text.contains(": ") || is_odd_number)
        && !(is_switch("true") || is_switch("false") || RESERVED.contains(&text.to_lowercase().as_str()))
}

fn needs_escape(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}
