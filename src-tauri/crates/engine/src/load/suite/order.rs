//! Which cases a suite executes, and in what order.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use idmtest_messages::msg;
use idmtest_neotl::syntax::{Content, Definition, Heading, Name};

use super::index::{CASE, Linker, MODULE};
use crate::plan::TestCase;

const MAX_DEPENDENCY_DEPTH: usize = 100;

/// The steps of each case, by its id.
pub(super) type StepRanges<'a> = HashMap<&'a str, Range<usize>>;

struct Order<'a, 'r> {
    ranges: &'r StepRanges<'a>,
    cases: Vec<TestCase>,
    positions: HashMap<&'a str, usize>,
    /// Each module that has been added, with all that it depends on.
    added: HashMap<&'a str, BTreeSet<String>>,
    open: Vec<&'a str>,
}

impl<'a> Linker<'a> {
    pub(super) fn cases(
        &mut self,
        suite: Option<(&Heading, &'a [Name])>,
        ranges: &StepRanges<'a>,
    ) -> Vec<TestCase> {
        let (cases, positions, added, open) = Default::default();
        let mut order = Order { ranges, cases, positions, added, open };
        for id in suite.iter().flat_map(|(_, executes)| *executes) {
            match (self.get(MODULE, &id.text), self.get(CASE, &id.text)) {
                (None, Some(_)) => self.add_case(&mut order, 0, id, None, &BTreeSet::new()),
                _ => self.add_module(&mut order, 0, id),
            }
        }
        let executed = order.cases.clone();
        // The rest are only checked.
        for (source, Definition { heading, content }) in self.definitions() {
            if matches!(content, Content::Module { .. }) {
                self.add_module(&mut order, source, &heading.id);
            }
        }
        if let Some((suite, _)) = suite {
            self.warn_of_idle(&order);
            if executed.is_empty() {
                self.warn(0, &suite.id.at, msg!("neotl-executes-nothing"), None);
            }
        }
        executed
    }

    fn warn_of_idle(&mut self, order: &Order<'a, '_>) {
        for (source, Definition { heading: Heading { id, .. }, content }) in self.definitions() {
            if matches!(content, Content::Case(_)) && !order.positions.contains_key(id.text.as_str()) {
                self.warn(
                    source,
                    &id.at,
                    msg!("neotl-never-executed", id = &id.text),
                    Some(msg!("neotl-list-it")),
                );
            }
        }
    }

    /// After the modules that it depends on.
    fn add_module(&mut self, order: &mut Order<'a, '_>, from: usize, id: &'a Name) {
        if let Some(start) = order.open.iter().position(|outer| *outer == id.text) {
            let chain = format!("{} → {}", order.open[start..].join(" → "), id.text);
            return self.error(from, &id.at, msg!("neotl-cycle", chain = chain), None);
        }
        if order.open.len() > MAX_DEPENDENCY_DEPTH {
            return self.error(from, &id.at, msg!("neotl-too-deep", levels = MAX_DEPENDENCY_DEPTH), None);
        }
        let found = self.find(MODULE, from, id).filter(|_| !order.added.contains_key(id.text.as_str()));
        let Some((source, Definition { content: Content::Module { executes, dependencies }, .. })) = found
        else {
            return;
        };
        let mut all = BTreeSet::new();
        order.open.push(&id.text);
        for dependency in dependencies {
            self.add_module(order, source, dependency);
            all.insert(dependency.text.clone());
            all.extend(order.added.get(dependency.text.as_str()).into_iter().flatten().cloned());
        }
        order.open.pop();
        executes.iter().for_each(|case| self.add_case(order, source, case, Some(&id.text), &all));
        order.added.insert(&id.text, all);
    }

    /// A case that several modules list runs once, with the first.
    fn add_case(
        &mut self,
        order: &mut Order<'a, '_>,
        from: usize,
        id: &'a Name,
        module: Option<&str>,
        dependencies: &BTreeSet<String>,
    ) {
        let Some((source, Definition { heading, .. })) = self.find(CASE, from, id) else { return };
        let position = *order.positions.entry(&id.text).or_insert_with(|| {
            let (source, steps) = (&self.sources[source], order.ranges.get(id.text.as_str()));
            let span = source.span(&heading.at);
            order.cases.push(TestCase {
                id: id.text.clone(),
                name: heading.title.clone(),
                description: heading.description.clone(),
                modules: Vec::new(),
                file: source.path.clone(),
                lines: span.line..=span.end_line,
                dependencies: dependencies.clone(),
                steps: steps.cloned().unwrap_or_default(),
            });
            order.cases.len() - 1
        });
        order.cases[position].modules.extend(module.map(str::to_owned));
    }
}
