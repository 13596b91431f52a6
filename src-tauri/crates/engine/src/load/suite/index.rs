//! Every definition of a suite by its id, and the faults found while linking them.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use idmtest_messages::{Message, msg};
use idmtest_neotl::syntax::{Content, Definition, Name, Place};

use super::sources::{Fault, Source};
use crate::load::Library;
use crate::plan::Extensions;
use crate::suggest;

pub(super) const MODULE: &str = "TestModule";
pub(super) const CASE: &str = "TestCase";
pub(super) const REQUEST: &str = "Request";
pub(super) const EXTRACTOR: &str = "Extractor";
pub(super) const GENERATOR: &str = "Generator";
pub(super) const ASSERTION: &str = "Assertion";
pub(super) const GROUP: &str = "AssertionGroup";

/// Past this many, the rest would not be shown, and each costs a search for advice.
const MAX_FAULTS: usize = 500;

pub(super) type Names<'a> = BTreeSet<&'a str>;

pub(super) struct Linker<'a> {
    pub(super) library: &'a Library<'a>,
    pub(super) sources: &'a [Source],
    pub(super) faults: Vec<Fault>,
    pub(super) uses: BTreeSet<String>,
    pub(super) defines: Names<'a>,
    /// It has a suite, without which `defines` are unknown.
    pub(super) is_whole: bool,
    /// Read once something calls for them.
    pub(super) extensions: Option<Extensions>,
    /// By kind and id, each with its source.
    by_id: BTreeMap<(&'static str, &'a str), (usize, &'a Definition)>,
}

fn kind_of(content: &Content) -> &'static str {
    match content {
        Content::Suite { .. } => "TestSuite",
        Content::Module { .. } => MODULE,
        Content::Case(_) => CASE,
        Content::Request(_) => REQUEST,
        Content::Extractor(_) => EXTRACTOR,
        Content::Generator(_) => GENERATOR,
        Content::Assertion(_) => ASSERTION,
        Content::Group(_) => GROUP,
    }
}

impl<'a> Linker<'a> {
    pub(super) fn new(library: &'a Library<'a>, sources: &'a [Source]) -> Self {
        let (faults, uses, defines, by_id) = Default::default();
        let mut linker =
            Self { library, sources, faults, uses, defines, by_id, is_whole: false, extensions: None };
        for (source, definition) in linker.definitions() {
            let id = &definition.heading.id;
            match linker.by_id.entry((kind_of(&definition.content), &id.text)) {
                Entry::Vacant(free) => drop(free.insert((source, definition))),
                Entry::Occupied(taken) => {
                    let (first_source, first) = *taken.get();
                    linker.repeated(source, id, first_source, &first.heading.id);
                }
            }
        }
        linker
    }

    pub(super) fn definitions(&self) -> impl Iterator<Item = (usize, &'a Definition)> + use<'a> {
        let numbered = self.sources.iter().enumerate();
        numbered.flat_map(|(index, source)| source.file.definitions.iter().map(move |one| (index, one)))
    }

    pub(super) fn repeated(&mut self, source: usize, id: &Name, first_source: usize, first: &Name) {
        let file = &self.sources[first_source];
        let place = format!("{}:{}", file.path, file.span(&first.at).line);
        self.error(source, &id.at, msg!("neotl-id-taken", id = &id.text, place = place), None);
    }

    pub(super) fn get(&self, kind: &'static str, id: &'a str) -> Option<(usize, &'a Definition)> {
        self.by_id.get(&(kind, id)).copied()
    }

    /// The same, reporting an id that names nothing.
    pub(super) fn find(
        &mut self,
        kind: &'static str,
        source: usize,
        id: &'a Name,
    ) -> Option<(usize, &'a Definition)> {
        let found = self.get(kind, &id.text);
        if found.is_none() && !self.is_swamped() {
            let of_kind = self.by_id.keys().filter(|(other, _)| *other == kind).map(|(_, id)| *id);
            let help = match self.by_id.keys().find(|(_, other)| *other == id.text) {
                Some((other, _)) => msg!("neotl-other-kind", kind = *other),
                None => near_or_import(&id.text, of_kind),
            };
            self.error(source, &id.at, msg!("neotl-unknown-id", kind = kind, name = &id.text), Some(help));
        }
        found
    }

    pub(super) fn require_bound(
        &mut self,
        source: usize,
        names: Vec<&Name>,
        bound: &Names<'_>,
        step: Option<&str>,
    ) {
        for name in names.into_iter().filter(|name| !bound.contains(name.text.as_str())) {
            if !self.is_whole || self.is_swamped() {
                return;
            }
            let near = suggest::closest(&name.text, bound.iter().copied())
                .map(|near| msg!("did-you-mean", name = near));
            let (message, help) = match step {
                Some(step) => (
                    msg!("neotl-unbound", name = &name.text, step = step),
                    near.or(Some(msg!("neotl-how-to-bind"))),
                ),
                None => (msg!("neotl-not-defined-above", name = &name.text), near),
            };
            self.error(source, &name.at, message, help);
        }
    }

    pub(super) fn is_swamped(&self) -> bool {
        self.faults.iter().rev().take(MAX_FAULTS).filter(|fault| !fault.is_warning).count() == MAX_FAULTS
    }

    pub(super) fn error(&mut self, source: usize, at: &Place, message: Message, help: Option<Message>) {
        self.faults.push(Fault { source, at: at.clone(), is_warning: false, message, help });
    }

    pub(super) fn warn(&mut self, source: usize, at: &Place, message: Message, help: Option<Message>) {
        self.faults.push(Fault { source, at: at.clone(), is_warning: true, message, help });
    }
}

pub(super) fn near_or_import<'a>(id: &str, known: impl IntoIterator<Item = &'a str>) -> Message {
    suggest::closest(id, known)
        .map_or_else(|| msg!("neotl-import-it"), |near| msg!("did-you-mean", name = near))
}
