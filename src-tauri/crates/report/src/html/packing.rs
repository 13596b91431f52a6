//! Keeps the page of a large run small, and quick to open.
//!
//! Scenarios share most lines of their markup. Each line is written once, as text that the browser does not lay
//! out, and a scenario lists the numbers of its own. Nothing is encoded, so a search of the file still finds it.

use indexmap::IndexSet;

/// WebKit is slow to read one text of megabytes from disk.
const LINES_IN_A_BLOCK: usize = 250;

/// Every line of some markup, once.
#[derive(Default)]
pub(crate) struct Lines(IndexSet<Box<str>, foldhash::fast::RandomState>);

impl Lines {
    /// Where each of its lines is kept.
    pub fn keep(&mut self, markup: &str) -> Vec<u32> {
        let place =
            |line| self.0.get_index_of(line).unwrap_or_else(|| self.0.insert_full(Box::from(line)).0) as u32;
        let mut places: Vec<_> = markup.split('\n').map(place).collect();
        places.shrink_to_fit();
        places
    }

    fn at(&self, place: u32) -> &str {
        self.0.get_index(place as usize).map_or("", |line| line)
    }
}

pub(super) struct Packer {
    lines: Lines,
    /// The places of those that the page needs. It numbers them in this order.
    packed: IndexSet<u32>,
}

impl From<Lines> for Packer {
    fn from(lines: Lines) -> Self {
        Self { lines, packed: IndexSet::new() }
    }
}

impl Packer {
    pub fn in_full(&self, places: &[u32]) -> String {
        places.iter().map(|place| self.lines.at(*place)).collect::<Vec<_>>().join("\n")
    }

    /// The numbers of these lines, a blank apart.
    pub fn pack(&mut self, places: &[u32]) -> String {
        places.iter().map(|place| self.packed.insert_full(*place).0.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// The lines are escaped markup with no script or comment, so none can end their element.
    pub fn append_to(self, page: &mut String) {
        for block in Vec::from_iter(self.packed).chunks(LINES_IN_A_BLOCK) {
            *page += r#"<script class="lines" type="text/plain">"#;
            page.extend(block.iter().flat_map(|place| [self.lines.at(*place), "\n"]));
            *page += "</script>";
        }
    }
}
