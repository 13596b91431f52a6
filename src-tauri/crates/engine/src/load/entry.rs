//! One entry of a list of steps, and the keys that any entry may have.

use idmtest_messages::{Message, msg};

use super::checker::Checker;
use super::flow::MAX_DEPTH;
use super::grammar::{CHECK, CONSTRUCTS, IF, SET, SOFTLY, construct};
use crate::plan::{self, Description, NodeKind, Reach};
use crate::result::{Phase, cleanup_label, nested_label, phase_label};
use crate::step::Param;
use crate::suggest;
use crate::yaml::{Entry, Node};

/// What other tools call our verbs. By spelling alone, `ldap.modify` is closest to `ldap.verify`.
const OTHER_VERBS: [(&str, &str); 5] = [
    (".modify", ".update"),
    (".add", ".create"),
    (".remove", ".delete"),
    (".check", ".verify"),
    (".query", ".verify"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Given,
    Setup,
    Steps,
    Cleanup,
}

impl Checker<'_> {
    pub(super) fn entry(&mut self, section: Section, index: usize, item: &Node) -> Option<plan::Node> {
        let entries = item.entries().unwrap_or_default();
        let type_name = entries.first().map(|entry| entry.key.as_str()).or(item.text()).unwrap_or("?");
        self.within = Some(self.label(section, index, type_name));
        let [entry] = entries else {
            match entries {
                [first, second, ..] => {
                    let help = msg!("indent-parameters", step = &first.key);
                    self.error(second.key_span, msg!("several-step-keys", key = &second.key), Some(help));
                }
                _ => self.error(item.span, msg!("not-a-step"), Some(msg!("step-outline"))),
            }
            self.bind_despite_fault(item);
            return None;
        };
        self.map_entries(&entry.key, &entry.value);
        let description = entry.value.get("description").and_then(|node| self.description(node, section));
        let is_set = entry.key == SET.name;
        let condition = entry.value.entry(IF.name).filter(|_| !is_set).map(|key| self.condition(key));
        let Some(kind) = self.node_kind(section, entry) else {
            self.bind_despite_fault(&entry.value);
            return None;
        };
        let captures = matches!(kind, NodeKind::Step(_) | NodeKind::Use(_) | NodeKind::Extract(_));
        let capture_as = entry.value.get("as").filter(|_| captures).and_then(|node| self.capture_name(node));
        let description = description.or_else(|| match &kind {
            NodeKind::Use(call) => {
                call.flow.name.clone().map(|written| Description { written, template: None })
            }
            _ => None,
        });
        let mut node =
            plan::Node { span: entry.key_span, description, condition, softly: false, capture_as, kind };
        node.softly = !is_set && self.softly(section, &node, &entry.value);
        self.check_place(section, &node);
        Some(node)
    }

    fn label(&self, section: Section, index: usize, type_name: &str) -> Message {
        let label = |phase| phase_label(phase, index, type_name, None);
        match (self.within.clone(), section) {
            (Some(outer), _) => nested_label(outer, label(None)),
            (None, Section::Given) => label(Some(Phase::Given)),
            (None, Section::Setup) => label(Some(Phase::Setup)),
            (None, Section::Steps) => label(None),
            (None, Section::Cleanup) => cleanup_label(index, type_name, None),
        }
    }

    fn node_kind(&mut self, section: Section, entry: &Entry) -> Option<NodeKind> {
        if let Some(construct) = construct(&entry.key) {
            return self.construct(construct, section, entry);
        }
        if let Some(declaration) = self.loader.steps.iter().find(|step| step.spec.name == entry.key) {
            return Some(NodeKind::Step(self.step(declaration, entry)));
        }
        let help = self.step_advice(&entry.key);
        self.error(entry.key_span, msg!("unknown-step", name = &entry.key), Some(help));
        None
    }

    pub(super) fn step_advice(&self, written: &str) -> Message {
        let known = self.loader.steps.iter().map(|step| step.spec.name);
        let usual = |key: String, (other, ours): &(&str, &str)| key.replace(other, ours);
        let name = OTHER_VERBS.iter().fold(written.to_owned(), usual);
        suggest::advice(&name, known.chain(CONSTRUCTS.map(|construct| construct.name)))
    }

    /// But for `set` and `check`, whose repetition the Java tool's files may rely on.
    pub(super) fn is_step_name(&self, name: &str) -> bool {
        let is_new = construct(name).is_some() && ![SET.name, CHECK.name].contains(&name);
        is_new || self.loader.steps.iter().any(|step| step.spec.name == name)
    }

    fn softly(&mut self, section: Section, node: &plan::Node, params: &Node) -> bool {
        let Some(Entry { key_span, value, .. }) = params.entry(SOFTLY.name) else { return false };
        let is_soft = value.to_value().as_bool().unwrap_or_else(|| {
            self.wrong_kind(SOFTLY.name, value, msg!("kind-boolean"), None);
            false
        });
        if is_soft && matches!(node.kind, NodeKind::Step(_)) && !node.is_check() {
            self.error(*key_span, msg!("softly-on-action", step = node.type_name()), None);
        } else if is_soft && matches!(section, Section::Given | Section::Setup) {
            self.error(*key_span, msg!("softly-before-steps"), Some(msg!("move-to-steps")));
        }
        is_soft
    }

    fn check_place(&mut self, section: Section, node: &plan::Node) {
        let reach = Reach::of([node]);
        // The steps of a loop have spoken for themselves.
        if section == Section::Given && reach.acts && !matches!(node.kind, NodeKind::ForEach(_)) {
            self.error(
                node.span,
                msg!("action-in-given", step = node.type_name()),
                Some(msg!("move-to-setup")),
            );
        }
        if section != Section::Steps && matches!(node.kind, NodeKind::Manual(_)) {
            self.error(node.span, msg!("manual-outside-steps"), Some(msg!("move-to-steps")));
        }
        if reach.depth == MAX_DEPTH + 1 {
            self.error(node.span, msg!("steps-too-deep", levels = MAX_DEPTH), None);
        }
    }

    /// Keeps one fault from being reported again at every later use of the step's capture.
    fn bind_despite_fault(&mut self, params: &Node) {
        let capture = params.get("as").filter(|_| params.entry("steps").is_none());
        if let Some((name, span)) = capture.and_then(|node| Some((node.text()?, node.span))) {
            self.bind(name, span);
        }
    }

    /// Reports it, and returns the parameter that the author probably meant.
    pub(super) fn unknown_parameter<'p>(
        &mut self,
        step: &str,
        known: impl Iterator<Item = &'p Param>,
        param: &Entry,
    ) -> Option<&'static str> {
        let known: Vec<_> = known.map(|param| param.name).collect();
        let help = match param.key.as_str() {
            "undo" => msg!("undo-is-cleanup"),
            key if key.contains(['=', ' ']) && param.value.is_null() => msg!("quote-the-comma"),
            key => suggest::advice(key, known.iter().copied()),
        };
        self.error(param.key_span, msg!("unknown-parameter", step = step, name = &param.key), Some(help));
        suggest::closest(&param.key, known)
    }

    /// For a map that the Java tool did not know, in which an unknown key need not be put up with.
    pub(super) fn refuse_other_keys(&mut self, map: &Node, known: &[Param]) {
        let known = || known.iter().map(|key| key.name);
        for entry in
            map.entries().unwrap_or_default().iter().filter(|entry| !known().any(|key| key == entry.key))
        {
            let help = suggest::advice(&entry.key, known());
            self.error(entry.key_span, msg!("misplaced-key", key = &entry.key), Some(help));
        }
    }

    pub(super) fn capture_name(&mut self, node: &Node) -> Option<String> {
        let is_name = |name: &&str| {
            name.starts_with(|first: char| !first.is_ascii_digit())
                && name.chars().all(|character| character.is_ascii_alphanumeric() || character == '_')
        };
        let Some(name) = node.text().filter(is_name) else {
            self.error(node.span, msg!("malformed-as"), Some(msg!("as-outline")));
            return None;
        };
        self.bind(name, node.span);
        Some(name.to_owned())
    }
}
