//! The steps that reach no system: which one it is, and loops.

use idmtest_messages::{Message, msg};

use super::checker::Checker;
use super::entry::Section;
use super::grammar::{CHECK, Construct, EXTRACT, FOR_EACH, SET, USE};
use crate::plan::{Loop, NodeKind, Operand};
use crate::yaml::Entry;

impl Checker<'_> {
    pub(super) fn construct(
        &mut self,
        construct: &Construct,
        section: Section,
        entry: &Entry,
    ) -> Option<NodeKind> {
        if construct.name == SET.name {
            return Some(self.set(entry));
        }
        self.own_keys(construct, entry);
        match construct.name {
            name if name == USE.name => self.flow_call(entry).map(NodeKind::Use),
            name if name == FOR_EACH.name => self.for_each(section, entry).map(NodeKind::ForEach),
            name if name == EXTRACT.name => Some(self.extract(entry)),
            name if name == CHECK.name => self.check(entry),
            _ => self.manual(entry),
        }
    }

    fn own_keys(&mut self, construct: &Construct, entry: &Entry) {
        let given = entry.value.entries().unwrap_or_default();
        let unknown = given.iter().filter(|key| construct.params.iter().all(|param| param.name != key.key));
        let meant: Vec<_> = unknown
            .filter_map(|key| self.unknown_parameter(construct.name, construct.params.iter(), key))
            .collect();
        let is_map = entry.value.entries().is_some() || entry.value.is_null();
        // A program gets the result, and has no name for it.
        let is_owed = |name: &str| is_map && !meant.contains(&name) && !(self.is_literal && name == "as");
        let missing =
            construct.params.iter().filter(|param| param.required && entry.value.get(param.name).is_none());
        for param in missing.filter(|param| is_owed(param.name)).collect::<Vec<_>>() {
            let help = msg!("add-parameter", name = param.name, doc = Message::declared(param.doc));
            let problem = msg!("missing-parameter", step = construct.name, name = param.name);
            self.error(entry.key_span, problem, Some(help));
        }
    }

    fn for_each(&mut self, section: Section, entry: &Entry) -> Option<Loop> {
        let items = entry.value.entry("in").filter(|items| !items.value.is_null()).map(|items| {
            let named = self.named_operand(items);
            match &named.1 {
                Operand::List(listed) if listed.is_empty() => {
                    self.error(items.value.span, msg!("empty-value", name = "in"), None);
                }
                Operand::Literal(_) | Operand::Map(_) => {
                    self.wrong_kind("in", &items.value, msg!("kind-list"), Some(msg!("list-outline")));
                }
                _ => {}
            }
            named
        });
        let wait = entry.value.get("wait").and_then(|node| self.wait(node));
        let outer = self.names.so_far();
        let item_name = entry.value.get("as").and_then(|node| self.capture_name(node));
        let steps = self.section(&entry.value, "steps", section);
        self.names.release_all_but(&outer);
        if let Some(empty) = entry.value.get("steps").filter(|steps| steps.items().is_empty()) {
            self.error(empty.span, msg!("empty-value", name = "steps"), None);
        }
        Some(Loop { items: items?, item_name: item_name?, wait, steps: steps? })
    }
}
