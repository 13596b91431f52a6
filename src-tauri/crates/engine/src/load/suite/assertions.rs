//! A step's `then`, with its reusable assertions and groups written out.

use std::sync::Arc;

use idmtest_messages::msg;
use idmtest_neotl::syntax::{Assertion, Check, Content, Definition, Expectation, Place};

use super::index::{ASSERTION, GROUP, Linker, Names};
use super::steps::Written;

/// Entries in one step. Groups inside groups multiply.
const MAX_ENTRIES: usize = 1000;
const MAX_GROUP_DEPTH: usize = 20;

#[derive(Default)]
struct Expansion<'a> {
    /// Each with its source and its title.
    found: Vec<(usize, Option<&'a str>, &'a Arc<Assertion>)>,
    entries: usize,
    open: Vec<&'a str>,
}

impl<'a> Linker<'a> {
    /// `bound` is `None` if the step's variables are not known.
    pub(super) fn assertions(
        &mut self,
        written: &Written<'a>,
        bound: Option<&Names<'a>>,
        has_response: bool,
    ) -> Vec<(Option<String>, Arc<Assertion>)> {
        let mut expansion = Expansion::default();
        for entry in &written.step.then {
            let known = expansion.found.len();
            self.expand(&mut expansion, written.source, entry);
            if bound.is_some()
                && !has_response
                && expansion.found[known..].iter().any(|(.., one)| one.needs_response())
            {
                self.error(
                    written.source,
                    place(entry),
                    msg!("neotl-needs-response"),
                    Some(msg!("neotl-give-response")),
                );
            }
        }
        if expansion.entries > MAX_ENTRIES {
            self.error(
                written.source,
                &written.step.heading.id.at,
                msg!("neotl-too-many-assertions", most = MAX_ENTRIES),
                None,
            );
        }
        for (source, _, assertion) in &expansion.found {
            bound.iter().for_each(|bound| {
                self.require_bound(*source, assertion.variables(), bound, Some(&written.id))
            });
            match &assertion.check {
                Check::XQuery(_) => drop(self.extensions(*source, &assertion.at)),
                Check::Call { function, .. } => {
                    let (extensions, name) = (self.extensions(*source, &assertion.at), &function.text);
                    if extensions.script_with(name).is_none() && extensions.module_with(name).is_none() {
                        self.warn(*source, &function.at, msg!("neotl-no-function", name = name), None);
                    }
                }
                _ => {}
            }
        }
        expansion
            .found
            .into_iter()
            .map(|(_, title, assertion)| (title.map(str::to_owned), Arc::clone(assertion)))
            .collect()
    }

    fn expand(&mut self, expansion: &mut Expansion<'a>, from: usize, entry: &'a Expectation) {
        expansion.entries += 1;
        let (kind, id) = match entry {
            _ if expansion.entries > MAX_ENTRIES => return,
            Expectation::Own(assertion) => return expansion.found.push((from, None, assertion)),
            Expectation::Assertion(id) => (ASSERTION, id),
            Expectation::Group(id) => (GROUP, id),
        };
        let Some((source, Definition { heading, content })) = self.find(kind, from, id) else { return };
        match (content, expansion.open.iter().position(|outer| *outer == id.text)) {
            (Content::Assertion(assertion), _) => {
                expansion.found.push((source, Some(&heading.title), assertion))
            }
            (_, Some(start)) => {
                let chain = format!("{} → {}", expansion.open[start..].join(" → "), id.text);
                self.error(from, &id.at, msg!("neotl-cycle", chain = chain), None);
            }
            (Content::Group(members), None) if expansion.open.len() < MAX_GROUP_DEPTH => {
                expansion.open.push(&id.text);
                members.iter().for_each(|member| self.expand(expansion, source, member));
                expansion.open.pop();
            }
            _ => self.error(from, &id.at, msg!("neotl-too-deep", levels = MAX_GROUP_DEPTH), None),
        }
    }
}

fn place(entry: &Expectation) -> &Place {
    match entry {
        Expectation::Own(assertion) => &assertion.at,
        Expectation::Assertion(id) | Expectation::Group(id) => &id.at,
    }
}
