//! The times that a step runs: once, or once for each value that a generator gave.

use std::collections::HashMap;
use std::sync::Arc;

use idmtest_messages::{Message, msg};
use idmtest_neotl::{EvaluationError, Found, Variables};
use serde_json::Value;

use super::{Outcome, Setting};
use crate::plan::{Input, ValidationStep};
use crate::result::Status;
use crate::run::group::MAX_ITEMS;
use crate::step::Failure;
use crate::test_object::Reply;

#[derive(Clone, Default)]
pub(super) struct Occasion {
    pub(super) variables: Variables,
    pub(super) reply: Option<Arc<Reply>>,
    /// The values that set it apart, each under its variable's name.
    pub(super) items: Vec<(String, Value)>,
    /// It did not pass; or, before it runs, the step that it follows did not pass for these values.
    pub(super) is_spoilt: bool,
}

/// How a step ends that cannot run because of one that it needs, and the first cause of that.
pub(super) fn hindrance(
    setting: &Setting<'_>,
    step: &ValidationStep,
    outcomes: &HashMap<usize, Outcome>,
) -> Option<(Status, Message, Message)> {
    let needed = step.inputs.iter().filter_map(|(source, _)| Some((*source, outcomes.get(source)?)));
    let is_inapplicable = |(_, outcome): &(usize, &Outcome)| outcome.status == Status::NotApplicable;
    let gives_nothing = |(_, outcome): &(usize, &Outcome)| outcome.occasions.iter().all(|one| one.is_spoilt);
    let (source, Outcome { status, cause, .. }) =
        needed.clone().find(is_inapplicable).or_else(|| needed.clone().find(gives_nothing))?;
    let id = &setting.suite.steps[source].id;
    Some(match status {
        Status::NotApplicable => {
            (*status, msg!("neotl-needs-inapplicable", step = id, cause = cause.clone()), cause.clone())
        }
        _ => (Status::Skipped, msg!("neotl-needs-failed", step = id, cause = cause.clone()), cause.clone()),
    })
}

pub(super) fn occasions(
    setting: &Setting<'_>,
    step: &ValidationStep,
    outcomes: &HashMap<usize, Outcome>,
) -> Result<Vec<Occasion>, Failure> {
    let of = |source: usize| outcomes.get(&source).map_or(&[][..], |outcome| &outcome.occasions);
    let (lone, mut all) = ([Occasion::default()], Vec::new());
    for followed in step.follows.map_or(&lone[..], of) {
        let (items, is_spoilt) = (followed.items.clone(), followed.is_spoilt);
        let mut these = vec![Occasion { variables: setting.defines.clone(), reply: None, items, is_spoilt }];
        for (source, input) in step.inputs.iter().filter(|_| !is_spoilt) {
            let theirs = if step.follows == Some(*source) { Some(followed) } else { of(*source).first() };
            let value = |name: &String| {
                let found = theirs.and_then(|theirs| theirs.variables.get(name));
                found.ok_or_else(|| EvaluationError::NoValue(name.clone()))
            };
            match input {
                Input::Response => these
                    .iter_mut()
                    .for_each(|one| one.reply = theirs.and_then(|theirs| theirs.reply.clone())),
                Input::Value(name) => {
                    let found = value(name)?;
                    these
                        .iter_mut()
                        .for_each(|one| drop(one.variables.insert(name.clone(), Arc::clone(found))));
                }
                Input::One { item, of } => {
                    let list = Some(value(of)?).filter(|found| ***found != Found::Nothing);
                    let values = list.ok_or_else(|| EvaluationError::NoValue(of.clone()))?.items();
                    if all.len() + these.len() * values.len() > MAX_ITEMS {
                        return Err(Failure::setup(msg!("neotl-too-many-values", most = MAX_ITEMS)));
                    }
                    these = these
                        .iter()
                        .flat_map(|one| values.iter().map(|value| one.with(item, value)))
                        .collect();
                }
            }
        }
        all.append(&mut these);
    }
    Ok(all)
}

impl Occasion {
    fn with(&self, item: &str, value: &Value) -> Self {
        let mut next = self.clone();
        next.variables.insert(item.to_owned(), Arc::new(Found::One(value.clone())));
        next.items.push((item.to_owned(), value.clone()));
        next
    }
}
