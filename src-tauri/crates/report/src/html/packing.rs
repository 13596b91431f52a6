//! Keeps the page of a large run small, and quick to open.
//!
//! Scenarios share most lines of their markup. Each line is written once, as text that the browser does not lay
//! out, and a scenario lists the numbers of its own. Nothing is encoded, so a search of the file still finds it.

use std::collections::HashMap;

/// WebKit is slow to read one text of megabytes from disk.
const LINES_IN_A_BLOCK: usize = 250;

#[derive(Default)]
pub(super) struct Lines(HashMap<Box<str>, usize>);

impl Lines {
    /// The numbers of its lines, a blank apart.
    pub fn pack(&mut self, markup: &str) -> String {
        markup.split('\n').map(|line| self.number(line).to_string()).collect::<Vec<_>>().join(" ")
    }

    fn number(&mut self, line: &str) -> usize {
        self.0.get(line).copied().unwrap_or_else(|| {
            let next = self.0.len();
            self.0.insert(line.into(), next);
            next
        })
    }

    /// The lines are escaped markup with no script or comment, so none can end their element.
    pub fn append_to(self, page: &mut String) {
        let mut lines = Vec::from_iter(self.0);
        lines.sort_unstable_by_key(|(_, number)| *number);
        for block in lines.chunks(LINES_IN_A_BLOCK) {
            *page += r#"<script class="lines" type="text/plain">"#;
            page.extend(block.iter().flat_map(|(line, _)| [&**line, "\n"]));
            *page += "</script>";
        }
    }
}
