//! The one flat scope, as it stands at each point of a file.

use std::collections::{BTreeMap, BTreeSet};

use idmtest_messages::{Message, msg};

use super::checker::Checker;
use crate::fixture::Generator;
use crate::plan::Fixture;
use crate::scope::Scope;
use crate::suggest;
use crate::template::Reference;
use crate::yaml::{Kind, Node, Span};

const RESERVED: [&str; 3] = ["containsAll", "excludesAll", "sameMembers"];

#[derive(Default)]
pub(super) struct Names {
    /// Every name that the file binds, above or below.
    anywhere: BTreeSet<String>,
    /// The names bound so far, each with its line.
    bound: BTreeMap<String, usize>,
    /// The fixtures with sample data: their keys are known before the run.
    samples: Scope,
}

impl Names {
    pub(super) fn in_file(root: &Node) -> Self {
        let keys =
            |node: &Node| node.entries().unwrap_or_default().iter().map(|entry| entry.key.clone()).collect();
        let mut anywhere: BTreeSet<String> = root.get("fixtures").map(keys).unwrap_or_default();
        if let Some(Kind::List(steps)) = root.get("steps").map(|steps| &steps.kind) {
            for step in steps.iter().filter_map(Node::entries).flatten() {
                if step.key == "set" {
                    anywhere
                        .extend(keys(&step.value).into_iter().filter(|key: &String| key != "description"));
                } else {
                    anywhere.extend(step.value.get("as").and_then(Node::text).map(str::to_owned));
                }
            }
        }
        Self { anywhere, ..Self::default() }
    }

    pub(super) fn add_sample(&mut self, fixture: &Fixture) {
        let (value, password) = fixture.make(&Generator::new(0), "");
        self.samples.bind(&fixture.name, value, false);
        password.into_iter().for_each(|password| self.samples.bind_password(&fixture.name, password));
    }

    /// Why a reference into a fixture will find nothing.
    pub(super) fn foreseen_miss(&self, reference: &Reference) -> Option<Message> {
        self.samples.get(reference.root()).and_then(|_| reference.look_up(&self.samples).err())
    }

    pub(super) fn is_bound_anywhere(&self, name: &str) -> bool {
        self.anywhere.contains(name)
    }
}

impl Checker<'_> {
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
            return;
        }
        let span = self.narrow(span, written);
        if self.names.is_bound_anywhere(name) {
            return self.error(
                span,
                msg!("name-read-too-early", name = name),
                Some(msg!("move-below-binding")),
            );
        }
        let candidates = self.names.bound.keys().take_while(|_| !self.has_too_many_problems());
        let help = match suggest::closest(name.trim(), candidates.map(String::as_str)) {
            Some(closest) => msg!("did-you-mean", name = closest),
            None => msg!("how-to-bind"),
        };
        self.error(span, msg!("unbound-name", name = name), Some(help));
    }
}
