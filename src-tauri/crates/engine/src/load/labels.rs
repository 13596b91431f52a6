//! A scenario's `requirements` and `tags`, which count even if the rest of the file is broken. The Java tool ignored
//! both keys, so a fault in them is only a warning.

use idmtest_messages::msg;

use super::checker::Checker;
use super::program::{header, is_program};
use crate::yaml::{self, Node};

/// The tags of a scenario's text, at the cost of parsing it and no more.
pub fn tags_in(id: &str, source: &str) -> Vec<String> {
    let root = match is_program(id) {
        _ if super::is_neotl(id) => None,
        true => Some(header(source)),
        false => {
            let parsed = yaml::parse(source);
            let whole = parsed.documents.into_iter().find(|root| !root.is_null());
            whole.or_else(|| salvaged(source, "tags"))
        }
    };
    root.as_ref().map(tags).unwrap_or_default()
}

fn tags(root: &Node) -> Vec<String> {
    words(root, "tags").iter().map(|tag| tag.to_lowercase()).collect()
}

/// People leave out the brackets: `requirements: REQ-1, REQ-2`.
pub(super) fn words(root: &Node, key: &str) -> Vec<String> {
    let items = root.get(key).map(Node::items).unwrap_or_default().iter().filter(|item| !item.is_null());
    let words = items.filter_map(Node::text).flat_map(|text| text.split([',', ';', '\n']));
    words.map(str::trim).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// One key on its own, from a file that is not YAML as a whole.
fn salvaged(source: &str, key: &str) -> Option<Node> {
    let mut lines = source.lines().skip_while(|line| !line.starts_with(&format!("{key}:")));
    let first = lines.next();
    let below = lines.take_while(|line| !line.starts_with(char::is_alphabetic));
    let block: Vec<_> = first.into_iter().chain(below).collect();
    yaml::parse(&block.join("\n")).documents.into_iter().next()
}

impl Checker<'_> {
    pub(super) fn salvage_labels(&mut self) {
        let roots = ["requirements", "tags"].map(|key| salvaged(self.source, key));
        roots.iter().flatten().for_each(|root| self.read_labels(root));
    }

    pub(super) fn read_labels(&mut self, root: &Node) {
        self.requirements.extend(words(root, "requirements"));
        self.tags.extend(tags(root));
        for key in ["requirements", "tags", "locks"] {
            for item in root.get(key).map(Node::items).unwrap_or_default() {
                match (item.text(), key) {
                    (Some(_), _) => {}
                    (None, "requirements") => {
                        self.warn(
                            item.span,
                            msg!("requirement-not-an-id"),
                            Some(msg!("requirements-outline")),
                        );
                    }
                    (None, _) => {
                        self.warn(item.span, msg!("not-a-word", key = key), Some(msg!("words-outline")))
                    }
                }
            }
        }
    }
}
