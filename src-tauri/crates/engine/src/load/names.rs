//! The names of a file, as they stand at each point of it. Only a loop has names of its own.

use std::collections::{BTreeMap, BTreeSet};

use idmtest_messages::{Message, msg};
use serde_json::Value;

use super::checker::Checker;
use super::grammar::{DESCRIPTION, FOR_EACH, SECTIONS, SET};
use crate::fixture::{Fixture, Generator};
use crate::plan::{CASE, VARS};
use crate::scope::Scope;
use crate::suggest;
use crate::template::Reference;
use crate::yaml::{Node, Span};

const RESERVED: [&str; 3] = ["containsAll", "excludesAll", "sameMembers"];

#[derive(Default)]
pub(super) struct Names {
    /// Every name that the author binds in the file, above or below.
    authors: BTreeSet<String>,
    /// The names bound so far, each with its line.
    bound: BTreeMap<String, usize>,
    /// Those that ended with their loop.
    released: BTreeSet<String>,
    /// Those that had a value when the steps ended.
    after_steps: BTreeSet<String>,
    /// The fixtures with sample data, and the profile's `vars`: their keys are known before the run.
    samples: Scope,
    /// The only keys of `case` and of a flow's outputs.
    keys: BTreeMap<String, Vec<String>>,
    /// The columns whose spelling an expression has settled.
    spelt: BTreeSet<String>,
    pub(super) reads_vars: bool,
}

fn keys_of(node: &Node) -> impl Iterator<Item = String> {
    node.entries().unwrap_or_default().iter().map(|entry| entry.key.clone())
}

fn collect_bound(steps: Option<&Node>, names: &mut BTreeSet<String>) {
    for step in steps.map(Node::items).unwrap_or_default().iter().filter_map(Node::entries).flatten() {
        if step.key == SET.name {
            names.extend(keys_of(&step.value).filter(|key| key != DESCRIPTION.name));
        } else {
            names.extend(step.value.get("as").and_then(Node::text).map(str::to_owned));
            collect_bound(step.value.get("steps").filter(|_| step.key == FOR_EACH.name), names);
        }
    }
}

impl Names {
    pub(super) fn in_file(root: &Node, vars: Option<&Value>) -> Self {
        let declared = ["fixtures", "inputs"].into_iter().filter_map(|key| root.get(key));
        let mut authors = declared.flat_map(keys_of).collect();
        SECTIONS.into_iter().for_each(|section| collect_bound(root.get(section), &mut authors));
        let mut names = Self { authors, ..Self::default() };
        if let (true, Some(vars)) = (names.add_ours(VARS), vars) {
            names.samples.bind(VARS, vars.clone().into());
        }
        names
    }

    /// False if the author has the name.
    pub(super) fn add_ours(&mut self, name: &str) -> bool {
        !self.is_authors(name) && self.bound.insert(name.to_owned(), 0).is_none()
    }

    pub(super) fn add_sample(&mut self, fixture: &Fixture) {
        self.samples.bind(&fixture.name, fixture.make(&Generator::new(0), "", ""));
    }

    pub(super) fn set_keys(&mut self, name: &str, keys: Vec<String>) {
        self.keys.insert(name.to_owned(), keys);
    }

    /// Of the table, as expressions spell them.
    pub(super) fn columns(&self) -> Option<Vec<String>> {
        self.keys.get(CASE).filter(|_| !self.is_authors(CASE)).cloned()
    }

    /// Why a reference into a fixture or into `vars` will find nothing.
    pub(super) fn foreseen_miss(&self, reference: &Reference) -> Option<Message> {
        let miss = self.samples.get(reference.root()).and_then(|_| reference.look_up(&self.samples).err())?;
        Some(match reference.root() == VARS && !self.is_authors(VARS) {
            true => msg!("joined", first = miss, rest = msg!("vars-come-from")),
            false => miss,
        })
    }

    pub(super) fn is_authors(&self, name: &str) -> bool {
        self.authors.contains(name)
    }

    pub(super) fn is_bound_anywhere(&self, name: &str) -> bool {
        self.is_authors(name) || self.bound.contains_key(name)
    }

    pub(super) fn end_steps(&mut self) {
        self.after_steps = self.so_far();
    }

    /// Forgets what cleanup binds, which comes too late for a flow's outputs.
    pub(super) fn back_to_end_of_steps(&mut self) {
        self.bound.retain(|name, _| self.after_steps.contains(name));
    }

    pub(super) fn so_far(&self) -> BTreeSet<String> {
        self.bound.keys().cloned().collect()
    }

    /// Ends a loop, before which the names were `outer`.
    pub(super) fn release_all_but(&mut self, outer: &BTreeSet<String>) {
        for (name, _) in self.bound.extract_if(.., |name, _| !outer.contains(name)) {
            self.keys.remove(&name);
            self.released.insert(name);
        }
    }
}

impl Checker<'_> {
    /// An expression may well test for a value that some profiles lack, so only a near miss is doubted.
    pub(super) fn warn_of_misspelt_vars(&mut self, expression: &str, span: Span) {
        let Some(known) =
            self.loader.vars.and_then(Value::as_object).filter(|_| !self.names.is_authors(VARS))
        else {
            return;
        };
        let start = format!("{VARS}.");
        let keys = expression
            .split(&start)
            .skip(1)
            .filter_map(|rest| rest.split(|sign: char| !sign.is_alphanumeric() && sign != '_').next());
        for key in keys.filter(|key| !key.is_empty() && !known.contains_key(*key)) {
            if let Some(near) = suggest::closest(key, known.keys().map(String::as_str)) {
                self.warn(
                    self.narrow(span, key),
                    msg!("vars-lack", name = key),
                    Some(msg!("did-you-mean", name = near)),
                );
            }
        }
    }

    pub(super) fn bind(&mut self, name: &str, span: Span) {
        if RESERVED.contains(&name) {
            self.error(span, msg!("reserved-name", name = name), Some(msg!("choose-another-name")));
        } else if let Some(&line) = self.names.bound.get(name) {
            self.error(
                span,
                msg!("name-bound-twice", name = name, line = line),
                Some(msg!("choose-another-name")),
            );
        } else {
            self.names.bound.insert(name.to_owned(), span.line);
        }
    }

    /// Checks a read of `name`, written as `written` somewhere in `span`.
    pub(super) fn read(&mut self, name: &str, written: &str, span: Span) {
        if self.names.bound.contains_key(name) {
            self.names.reads_vars |= name == VARS && !self.names.is_authors(VARS);
            return;
        }
        let span = self.narrow(span, written);
        if self.names.released.contains(name) {
            return self.error(span, msg!("name-ended-with-loop", name = name), Some(msg!("move-into-loop")));
        }
        if self.names.is_bound_anywhere(name) {
            return self.error(
                span,
                msg!("name-read-too-early", name = name),
                Some(msg!("move-below-binding")),
            );
        }
        let candidates = self.names.bound.keys().take_while(|_| !self.has_too_many_problems());
        let help = match suggest::closest(name.trim(), candidates.map(String::as_str)) {
            _ if name == CASE => msg!("case-comes-from"),
            Some(closest) => msg!("did-you-mean", name = closest),
            None => msg!("how-to-bind"),
        };
        self.error(span, msg!("unbound-name", name = name), Some(help));
    }

    /// Checks a read of `name.key`, if all the keys of `name` are known.
    pub(super) fn read_key(&mut self, name: &str, key: &str, written: &str, span: Span) {
        let Some(keys) = self.names.keys.get(name) else { return };
        let is_meant =
            |known: &String| known == key || (name == CASE && known.to_lowercase() == key.to_lowercase());
        if !keys.iter().any(is_meant) {
            let help = suggest::advice(key, keys.iter().map(String::as_str));
            self.error(self.narrow(span, written), msg!("unknown-key", name = name, key = key), Some(help));
        }
    }

    /// JavaScript minds letter case, so the column takes the spelling of the expression that reads it.
    pub(super) fn read_column_in_expression(&mut self, key: &str, span: Span) {
        self.read_key(CASE, key, key, span);
        let mut columns = self.names.keys.get_mut(CASE).into_iter().flatten();
        let Some(column) = columns.find(|column| column.to_lowercase() == key.to_lowercase()) else { return };
        if self.names.spelt.insert(key.to_lowercase()) {
            key.clone_into(column);
        } else if column != key {
            let help = msg!("did-you-mean", name = &*column);
            self.error(self.narrow(span, key), msg!("unknown-key", name = CASE, key = key), Some(help));
        }
    }
}
