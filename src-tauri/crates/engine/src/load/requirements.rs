//! A scenario's `requirements`. The Java tool ignored the key, so a fault in it is only a warning.

use idmtest_messages::msg;

use super::checker::Checker;
use crate::yaml::{Kind, Node};

impl Checker<'_> {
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
