//! `--scenario` patterns, in Java's syntax. Glob libraries give `**` its meaning only between slashes.

use regex::Regex;

use crate::WorkspaceError;

#[derive(Debug)]
pub struct Glob(Regex);

impl Glob {
    pub fn new(glob: &str) -> Result<Self, WorkspaceError> {
        let mut pattern = String::from("(?s)^(?:");
        let (mut in_class, mut in_choice) = (false, false);
        let mut rest = glob.chars().peekable();
        while let Some(character) = rest.next() {
            let literal = |character: char| regex::escape(&character.to_string());
            pattern += &match character {
                // No name on Windows has a `*` or `?` to escape.
                '\\' if cfg!(windows) && !rest.peek().is_some_and(|next| "[]{}".contains(*next)) => {
                    "/".to_owned()
                }
                '\\' => literal(rest.next().unwrap_or('\\')),
                ']' | '-' if in_class => {
                    in_class = character == '-';
                    character.to_string()
                }
                _ if in_class => literal(character),
                '[' => {
                    in_class = true;
                    if rest.next_if_eq(&'!').is_some() { "[^/" } else { "[" }.to_owned()
                }
                '*' if rest.next_if_eq(&'*').is_some() => ".*".to_owned(),
                '*' => "[^/]*".to_owned(),
                '?' => "[^/]".to_owned(),
                '{' | '}' if in_choice == (character == '}') => {
                    in_choice = !in_choice;
                    if in_choice { "(?:" } else { ")" }.to_owned()
                }
                ',' if in_choice => "|".to_owned(),
                _ => literal(character),
            };
        }
        Regex::new(&(pattern + ")$")).map(Self).map_err(|_| WorkspaceError::MalformedGlob(glob.to_owned()))
    }

    pub fn matches_whole(&self, name: &str) -> bool {
        self.0.is_match(name)
    }

    /// Tries the id with and without its extension.
    pub fn matches(&self, id: &str) -> bool {
        let stem = id.rsplit_once('.').map(|(stem, _)| stem);
        [Some(id), stem, id.strip_suffix(".scenario.js")]
            .into_iter()
            .flatten()
            .any(|name| self.0.is_match(name))
    }
}
