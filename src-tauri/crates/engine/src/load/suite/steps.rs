//! Validation steps: which others each needs, and what it gets from them.

use std::collections::HashMap;

use idmtest_messages::msg;
use idmtest_neotl::syntax::{self, Content, Definition, Given, Name, Query};

use super::index::{EXTRACTOR, GENERATOR, Linker, Names, near_or_import};
use super::order::StepRanges;
use crate::plan::{Action, Input, ValidationStep};
use crate::suggest;

pub(super) struct Written<'a> {
    pub(super) id: String,
    pub(super) source: usize,
    pub(super) step: &'a syntax::Step,
    case: &'a str,
}

/// What a step can give to those that name it.
#[derive(Clone, Default)]
struct Offer<'a> {
    names: Names<'a>,
    has_response: bool,
    is_repeated: bool,
    /// Some fault has been reported, so nothing can be said to be lacking.
    is_unknown: bool,
}

/// Of each step, the step that each of its `given` draws on.
type Needs = Vec<Vec<Option<usize>>>;

impl<'a> Linker<'a> {
    pub(super) fn steps(&mut self) -> (Vec<ValidationStep>, StepRanges<'a>) {
        let (written, ranges) = self.written_steps();
        let mut needs = self.needs(&written);
        let mut offers = vec![Offer::default(); written.len()];
        let mut steps = Vec::new();
        for (rank, index) in self.ranked(&written, &mut needs).into_iter().enumerate() {
            let (step, offer) = self.step(&written[index], rank, &needs[index], &offers);
            offers[index] = offer;
            steps.push((index, step));
        }
        steps.sort_by_key(|(index, _)| *index);
        let mut steps: Vec<_> = steps.into_iter().map(|(_, step)| step).collect();
        let inputs = steps.iter().flat_map(|step| &step.inputs);
        for (source, is_response) in
            Vec::from_iter(inputs.map(|(source, input)| (*source, matches!(input, Input::Response))))
        {
            steps[source].is_needed = true;
            steps[source].is_response_needed |= is_response;
        }
        (steps, ranges)
    }

    fn written_steps(&mut self) -> (Vec<Written<'a>>, StepRanges<'a>) {
        let (mut written, mut ranges) = (Vec::new(), StepRanges::new());
        for (source, Definition { heading, content }) in self.definitions() {
            let (Content::Case(steps), case) = (content, heading.id.text.as_str()) else { continue };
            if steps.iter().all(|step| step.then.is_empty()) {
                self.warn(source, &heading.id.at, msg!("neotl-asserts-nothing"), None);
            }
            ranges.entry(case).or_insert(written.len()..written.len() + steps.len());
            let id = |step: &syntax::Step| format!("{case}.{}", step.heading.id.text);
            written.extend(steps.iter().map(|step| Written { id: id(step), source, step, case }));
        }
        (written, ranges)
    }

    fn needs(&mut self, written: &[Written<'a>]) -> Needs {
        let mut by_id = HashMap::new();
        for (index, one) in written.iter().enumerate() {
            let first = &written[*by_id.entry(one.id.as_str()).or_insert(index)];
            if !std::ptr::eq(first, one) {
                self.repeated(one.source, &one.step.heading.id, first.source, &first.step.heading.id);
            }
        }
        let mut resolve = |index: usize, from: &Name| {
            let Written { source, case, .. } = written[index];
            let own = by_id.get(format!("{case}.{}", from.text).as_str());
            match own.or(by_id.get(from.text.as_str())).copied() {
                Some(found) if found < index || written[found].case != case => return Some(found),
                Some(_) => {
                    self.error(source, &from.at, msg!("neotl-step-comes-later", id = &from.text), None)
                }
                None if self.is_swamped() => {}
                None => {
                    let beside = written.iter().filter(|other| other.case == case);
                    let known = beside
                        .map(|other| other.step.heading.id.text.as_str())
                        .chain(written.iter().map(|other| other.id.as_str()));
                    let by_own_id = written
                        .iter()
                        .find(|other| other.step.heading.id.text == from.text || other.case == from.text);
                    let help = by_own_id.map_or_else(
                        || near_or_import(&from.text, known),
                        |other| msg!("did-you-mean", name = &other.id),
                    );
                    self.error(
                        source,
                        &from.at,
                        msg!("neotl-unknown-id", kind = "ValidationStep", name = &from.text),
                        Some(help),
                    );
                }
            }
            None
        };
        let of_step = |(index, one): (usize, &Written<'_>)| {
            one.step.given.iter().map(|given| resolve(index, given.source()?)).collect()
        };
        written.iter().enumerate().map(of_step).collect()
    }

    /// Each step after those that it needs. A need that closes a circle is reported and dropped.
    fn ranked(&mut self, written: &[Written<'a>], needs: &mut Needs) -> Vec<usize> {
        let (mut order, mut is_seen, mut is_done) =
            (Vec::new(), vec![false; needs.len()], vec![false; needs.len()]);
        for start in 0..needs.len() {
            let mut open =
                Vec::from_iter((!std::mem::replace(&mut is_seen[start], true)).then_some((start, 0)));
            while let Some((step, given)) = open.pop() {
                let Some(need) = needs[step].get(given).copied() else {
                    is_done[step] = true;
                    order.push(step);
                    continue;
                };
                open.push((step, given + 1));
                let Some(need) = need.filter(|need| !is_done[*need]) else { continue };
                if !std::mem::replace(&mut is_seen[need], true) {
                    open.push((need, 0));
                } else if let Some(from) = written[step].step.given[given].source() {
                    let circle =
                        open.iter().map(|(step, _)| *step).skip_while(|step| *step != need).chain([need]);
                    let chain = Vec::from_iter(circle.map(|step| written[step].id.as_str())).join(" → ");
                    self.error(written[step].source, &from.at, msg!("neotl-cycle", chain = chain), None);
                    needs[step][given] = None;
                }
            }
        }
        order
    }

    fn step(
        &mut self,
        written: &Written<'a>,
        rank: usize,
        needs: &[Option<usize>],
        offers: &[Offer<'a>],
    ) -> (ValidationStep, Offer<'a>) {
        let (file, heading) = (&self.sources[written.source], &written.step.heading);
        let mut step = ValidationStep {
            id: written.id.clone(),
            title: heading.title.clone(),
            span: file.span(&heading.at),
            file: file.path.clone(),
            rank,
            classes: Vec::new(),
            inputs: Vec::new(),
            follows: None,
            action: Action::None,
            assertions: Vec::new(),
            is_needed: false,
            is_response_needed: false,
        };
        let mut offer = Offer { names: self.defines.clone(), ..Offer::default() };
        let unknown = Offer { is_unknown: true, ..Offer::default() };
        for (given, need) in written.step.given.iter().zip(needs) {
            let theirs = need.map_or(&unknown, |need| &offers[need]);
            let inputs = self.given(written.source, given, theirs, &mut offer, &mut step.classes);
            step.inputs.extend(inputs.into_iter().filter_map(|input| Some(((*need)?, input))));
            if let Some(from) = given.source().filter(|_| theirs.is_repeated)
                && std::mem::replace(&mut step.follows, *need).is_some_and(|other| Some(other) != *need)
            {
                self.error(written.source, &from.at, msg!("neotl-two-repeated"), None);
            }
        }
        let action = self.action(written, &mut offer);
        offer.is_unknown = action.is_none();
        offer.has_response |= matches!(written.step.when, Some(syntax::Action::Request { .. }));
        step.action = action.unwrap_or(Action::None);
        offer.is_repeated = step.is_repeated();
        step.assertions =
            self.assertions(written, Some(&offer.names).filter(|_| !offer.is_unknown), offer.has_response);
        (step, offer)
    }

    fn given(
        &mut self,
        source: usize,
        given: &'a Given,
        theirs: &Offer<'a>,
        own: &mut Offer<'a>,
        classes: &mut Vec<String>,
    ) -> Vec<Input> {
        let mut require = |name: &Name, from: &Name| {
            if !theirs.is_unknown && !theirs.names.contains(name.text.as_str()) {
                let help = suggest::advice(&name.text, theirs.names.difference(&self.defines).copied());
                self.error(
                    source,
                    &name.at,
                    msg!("neotl-not-given-by", name = &name.text, step = &from.text),
                    Some(help),
                );
            }
            name.text.clone()
        };
        match given {
            Given::ConformanceClass(class) => {
                classes.push(class.clone());
                Vec::new()
            }
            Given::Values { names, from } => {
                own.names.extend(names.iter().map(|name| name.text.as_str()));
                names.iter().map(|name| Input::Value(require(name, from))).collect()
            }
            Given::One { item, of, from } => {
                own.names.insert(&item.text);
                vec![Input::One { item: item.text.clone(), of: require(of, from) }]
            }
            Given::Response { from } => {
                if std::mem::replace(&mut own.has_response, true) {
                    self.error(source, &from.at, msg!("neotl-given-twice", name = "Response"), None);
                } else if !theirs.has_response && !theirs.is_unknown {
                    self.error(source, &from.at, msg!("neotl-has-no-response", step = &from.text), None);
                }
                vec![Input::Response]
            }
        }
    }

    /// `None` if its id names nothing.
    fn action(&mut self, written: &Written<'a>, offer: &mut Offer<'a>) -> Option<Action> {
        let (kind, id) = match &written.step.when {
            None => return Some(Action::None),
            Some(syntax::Action::Request { id, with }) => {
                return self.request(written, id, with, &mut offer.names).map(Action::Request);
            }
            Some(syntax::Action::Extractor(id)) => (EXTRACTOR, id),
            Some(syntax::Action::Generator(id)) => (GENERATOR, id),
        };
        let (source, definition) = self.find(kind, written.source, id)?;
        let (Content::Extractor(all) | Content::Generator(all)) = &definition.content else { return None };
        if !std::mem::replace(&mut offer.has_response, true) {
            self.error(
                written.source,
                &id.at,
                msg!("neotl-needs-response"),
                Some(msg!("neotl-give-response")),
            );
        }
        for extraction in all.iter() {
            match &extraction.query {
                Query::Path(path) => {
                    self.require_bound(source, path.variables(), &offer.names, Some(&written.id))
                }
                Query::XQuery(_) => drop(self.extensions(source, &extraction.variable.at)),
            }
            offer.names.insert(&extraction.variable.text);
        }
        Some(if kind == EXTRACTOR { Action::Extractor(all.clone()) } else { Action::Generator(all.clone()) })
    }
}
