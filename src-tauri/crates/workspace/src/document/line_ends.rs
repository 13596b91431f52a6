//! An editor sees only `\n`; the file keeps the ending that each of its lines had.

use std::time::{Duration, Instant};

use similar::{Algorithm, capture_diff_slices_deadline};

/// After this, the lines that are not yet paired with their counterparts are paired in order.
const PAIRING_TIME: Duration = Duration::from_secs(1);

pub(super) fn normalise(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Gives the lines of `edited` the endings of their counterparts in `original`, and new lines its commonest.
pub(super) fn restore(original: &str, edited: &str) -> String {
    let old = Lines::of(original);
    let new = Lines::of(edited);
    let commonest = old.commonest_ending();
    let mut endings = vec![commonest; new.contents.len()];
    if old.endings.iter().any(|ending| *ending != commonest) {
        let deadline = Some(Instant::now() + PAIRING_TIME);
        for change in capture_diff_slices_deadline(Algorithm::Myers, &old.contents, &new.contents, deadline) {
            for (from, to) in change.old_range().zip(change.new_range()) {
                endings[to] = old.endings[from];
            }
        }
    }
    let mut text = String::with_capacity(edited.len() + endings.len());
    for (content, ending) in new.contents.into_iter().zip(endings) {
        // After a bare CR, an empty line's LF would read back as one CRLF, and the line would vanish.
        let would_merge = content.is_empty() && ending == "\n" && text.ends_with('\r');
        text.extend([content, if would_merge { "\r\n" } else { ending }]);
    }
    text + new.unended
}

#[derive(Default)]
struct Lines<'a> {
    contents: Vec<&'a str>,
    endings: Vec<&'a str>,
    /// Whatever follows the last line ending.
    unended: &'a str,
}

impl<'a> Lines<'a> {
    fn of(text: &'a str) -> Self {
        let mut lines = Self { unended: text, ..Self::default() };
        while let Some(at) = lines.unended.find(['\r', '\n']) {
            let (content, rest) = lines.unended.split_at(at);
            let (ending, rest) = rest.split_at(if rest.starts_with("\r\n") { 2 } else { 1 });
            lines.contents.push(content);
            lines.endings.push(ending);
            lines.unended = rest;
        }
        lines
    }

    fn commonest_ending(&self) -> &'a str {
        let count = |kind: &&str| self.endings.iter().filter(|ending| *ending == kind).count();
        // A tie goes to the last.
        ["\r", "\r\n", "\n"].into_iter().max_by_key(count).unwrap_or("\n")
    }
}
