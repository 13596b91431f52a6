//! Turns a NeoTL suite, with all that it imports, into a plan.

mod assertions;
mod extensions;
mod index;
mod order;
mod request;
mod sources;
mod steps;

use std::collections::BTreeSet;
use std::path::Path;

use idmtest_messages::msg;
use idmtest_neotl::syntax::{Content, Definition};
use index::Linker;
pub use sources::imports_of;
use sources::{Fault, Source, Sources};

use super::checker::Checker;
use super::{Loaded, Loader};
use crate::diagnostic::Diagnostic;
use crate::plan::{Need, Plan, Suite, ValidationStep};
use crate::step::SystemKind;
use crate::yaml::Span;

pub fn is_neotl(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|found| found.eq_ignore_ascii_case("neotl"))
}

struct Linked {
    sources: Vec<Source>,
    faults: Vec<Fault>,
    uses: BTreeSet<String>,
    plan: Option<Plan>,
}

impl Loader<'_> {
    pub(super) fn load_suite(&self, id: &str, text: &str) -> Loaded {
        let mut linked = self.link(&format!("scenarios/{id}"), Some(text), None);
        let (plan, uses) = (linked.plan.take(), std::mem::take(&mut linked.uses));
        let mut checker = self.report(&linked, 0);
        checker.uses = uses;
        checker.finish(id, plan)
    }

    /// The problems of `text`, which is being typed at `path`, as the suite at `suite` sees them;
    /// `None` if it does not import that file.
    pub fn neotl_problems(&self, suite: &str, path: &str, text: &str) -> Option<Vec<(Span, Diagnostic)>> {
        let linked = self.link(suite, Some(text).filter(|_| suite == path), Some((path, text)));
        let edited = linked.sources.iter().position(|source| source.path == path);
        edited.map(|edited| self.report(&linked, edited).diagnostics())
    }

    fn link(&self, root: &str, text: Option<&str>, edited: Option<(&str, &str)>) -> Linked {
        let Sources { all: sources, mut faults, mut uses, .. } =
            Sources::read(&self.library, root, text, edited);
        let mut plan = None;
        // Whatever a broken file defines would be reported as unknown.
        if faults.is_empty() {
            let mut linker = Linker::new(&self.library, &sources);
            plan = linker.plan();
            faults = linker.faults;
            uses.append(&mut linker.uses);
        }
        Linked { sources, faults, uses, plan }
    }

    /// The faults of one source. The suite's own file also has those of the others, at the import that leads there.
    fn report<'a>(&'a self, linked: &'a Linked, wanted: usize) -> Checker<'a> {
        let own = |index: usize| {
            let source = &linked.sources[index];
            let mut checker = Checker::new(self, &source.text);

            for Fault { at, is_warning, message, help, .. } in
                linked.faults.iter().filter(|fault| fault.source == index)
            {
                let note = if *is_warning { Checker::warn } else { Checker::error };
                note(&mut checker, source.span(at), message.clone(), help.clone());
            }
            if !linked.faults.is_empty() {
                checker.secret_literals = source.secret_literals();
            }
            checker
        };
        let mut checker = own(wanted);
        let others: BTreeSet<_> = linked
            .faults
            .iter()
            .map(|fault| fault.source)
            .filter(|index| wanted == 0 && *index != 0)
            .collect();
        for index in others {
            let Source { path, imported_at, .. } = &linked.sources[index];
            for (_, problem) in own(index).diagnostics() {
                checker.pass_on(linked.sources[0].span(imported_at), path, problem);
            }
        }
        checker
    }
}

impl Linker<'_> {
    /// `None` for a file without a suite, which is still checked as far as it can be.
    fn plan(&mut self) -> Option<Plan> {
        let definitions = self.sources.first()?.file.definitions.iter();
        let mut suites = definitions.filter_map(|Definition { heading, content }| match content {
            Content::Suite { executes, defines } => Some((heading, executes, defines)),
            _ => None,
        });
        let suite = suites.next();
        suites.for_each(|(heading, ..)| self.error(0, &heading.id.at, msg!("neotl-two-suites"), None));
        self.is_whole = suite.is_some();
        for (name, value) in suite.iter().flat_map(|(_, _, defines)| *defines) {
            let known = self.defines.clone();
            self.require_bound(0, value.variables(), &known, None);
            self.defines.insert(&name.text);
        }
        let (steps, ranges) = self.steps();
        let cases = self.cases(suite.map(|(heading, executes, _)| (heading, executes.as_slice())), &ranges);
        let (heading, _, defines) = suite?;

        let mut plan =
            Plan { name: heading.title.clone(), description: heading.description.clone(), ..Plan::default() };
        let (writes, reach) = (steps.iter().any(ValidationStep::writes), &mut plan.routine.reach);
        reach.needs.insert(Need { system: SystemKind::Rest, name: None, writes });
        reach.acts = writes;
        // Without BaseX only the steps that call it fail, so the run does not need it.
        reach.computed.extend(self.extensions.is_some().then_some(SystemKind::Command));
        plan.routine.secret_literals = self.sources.iter().flat_map(Source::secret_literals).collect();
        let defines = defines.iter().map(|(name, value)| (name.text.clone(), value.clone())).collect();
        plan.suite = Some(Box::new(Suite {
            defines,
            cases,
            steps,
            extensions: self.extensions.take().unwrap_or_default(),
        }));
        Some(plan)
    }
}
