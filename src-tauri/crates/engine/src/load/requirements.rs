//! A scenario's `requirements`. The Java tool ignored the key, so a fault in it is only a warning.

use idmtest_messages::msg;

use super::checker::Checker;
use crate::yaml::{self, Kind, Node};

impl Checker<'_> {
    /// Reads the key on its own, from a file that is not YAML as a whole.
    pub(super) fn salvage_requirements(&mut self, source: &str) {
        let mut lines = source.lines().skip_while(|line| !line.starts_with("requirements:"));
        let first = lines.next();
        let below = lines.take_while(|line| !line.starts_with(char::is_alphabetic));
        let block: Vec<_> = first.into_iter().chain(below).collect();
        if let Some(root) = yaml::parse(&block.join("\n")).documents.first() {
            self.read_requirements(root);
        }
    }

    pub(super) fn read_requirements(&mut self, root: &Node) {
        let Some(node) = root.get("requirements") else { return };
        let items = match &node.kind {
            Kind::List(items) => items.as_slice(),
            _ => std::slice::from_ref(node),
        };
        for item in items.iter().filter(|item| !item.is_null()) {
            match item.text() {
                // People leave out the brackets: `requirements: REQ-1, REQ-2`.
                Some(text) => self.requirements.extend(
                    text.split([',', ';', '\n'])
                        .map(str::trim)
                        .filter(|id| !id.is_empty())
                        .map(str::to_owned),
                ),
                None => {
                    self.warn(item.span, msg!("requirement-not-an-id"), Some(msg!("requirements-outline")))
                }
            }
        }
    }
}
