//! Finds the same step in two results of a scenario, whose file may have been edited in between.
//!
//! A step is known by what it says and not by its place. Generated data differs from run to run, so only the
//! words that both results have count. Where that leaves a doubt, a step gets no partner.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use idmtest_engine::result::{ScenarioResult, Status, StepResult};
use serde_json::Value;

pub(super) struct Pairs<'a> {
    pub(super) before: &'a ScenarioResult,
    pub(super) after: &'a ScenarioResult,
    /// Before and after: the steps that hold no others, so that moving some into a flow changes nothing.
    pub(super) steps: [Vec<&'a StepResult>; 2],
    /// For the position of a step before, its position after.
    pub(super) places: BTreeMap<usize, usize>,
}

/// Each with the path of the parameter that holds it.
type Words = BTreeSet<(String, String)>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Identity<'a> {
    step_type: &'a str,
    description: Words,
    parameters: Words,
}

/// What of an identity must agree, or `None` if that would leave nothing to go by.
type Focus = for<'a> fn(&Identity<'a>) -> Option<Identity<'a>>;

/// The surest first: a step as it was, then one that was reworded, then one whose parameters were edited.
const FOCUSES: [Focus; 3] = [
    |step| Some(step.clone()),
    |step| Some(Identity { description: Words::new(), ..step.clone() }),
    |step| (!step.description.is_empty()).then(|| Identity { parameters: Words::new(), ..step.clone() }),
];

impl<'a> Pairs<'a> {
    pub(super) fn of(before: &'a ScenarioResult, after: &'a ScenarioResult) -> Self {
        let all = [before, after].map(|result| result.innermost_steps().collect::<Vec<_>>());
        let steps = identities(&all);
        // Steps after a failure are not recorded, so a list that ends in one is the start of a longer list.
        let shorter = &all[usize::from(all[0].len() >= all[1].len())];
        let is_unedited =
            shorter.iter().any(|step| !step.success) && steps[0].iter().zip(&steps[1]).all(|(a, b)| a == b);
        let mut places = BTreeMap::new();
        if is_unedited {
            places.extend((0..shorter.len()).map(|at| (at, at)));
        } else {
            FOCUSES.into_iter().for_each(|focus| pair_the_rest(&steps, focus, &mut places));
        }
        Self { before, after, steps: all, places }
    }

    /// Whether the later run waited for something that has no time to be compared with.
    pub(super) fn has_unmatched_wait(&self) -> bool {
        let was_timed = |at: usize| self.steps[0][at].arrival_millis().is_some();
        let timed: HashSet<_> =
            self.places.iter().filter(|(old, _)| was_timed(**old)).map(|(_, new)| *new).collect();
        self.steps[1]
            .iter()
            .enumerate()
            .any(|(at, step)| step.arrival_millis().is_some() && !timed.contains(&at))
    }

    /// The step that had a finding before, if the later run has none like it.
    pub(super) fn finding_without_partner(&self) -> Option<&'a StepResult> {
        let at = self.steps[0].iter().position(|step| step.status == Status::Finding)?;
        self.steps[0].get(at).copied().filter(|_| !self.places.contains_key(&at))
    }

    pub(super) fn fails_elsewhere(&self) -> bool {
        let failed = |steps: &[&StepResult]| steps.iter().position(|step| !step.success);
        match (failed(&self.steps[0]), failed(&self.steps[1])) {
            (Some(old), Some(new)) => match self.places.get(&old) {
                Some(partner) => *partner != new,
                // A step whose parameters could not be worked out says too little to have a partner.
                None => old != new || self.steps[0][old].step_type != self.steps[1][new].step_type,
            },
            // One failed in its cleanup, and the other did not load.
            (None, None) => self.before.steps.is_empty() != self.after.steps.is_empty(),
            _ => true,
        }
    }
}

/// Steps that look alike pair up in their order, if both runs have as many of them.
fn pair_the_rest(steps: &[Vec<Identity>; 2], focus: Focus, places: &mut BTreeMap<usize, usize>) {
    let taken: [HashSet<usize>; 2] = [places.keys().copied().collect(), places.values().copied().collect()];
    let mut alike = BTreeMap::<_, [Vec<usize>; 2]>::new();
    for (side, steps) in steps.iter().enumerate() {
        let free = steps.iter().enumerate().filter(|(at, _)| !taken[side].contains(at));
        for (at, looks) in free.filter_map(|(at, step)| Some((at, focus(step)?))) {
            alike.entry(looks).or_default()[side].push(at);
        }
    }
    for [old, new] in alike.into_values().filter(|[old, new]| old.len() == new.len()) {
        places.extend(old.into_iter().zip(new));
    }
}

fn identities<'a>(steps: &[Vec<&'a StepResult>; 2]) -> [Vec<Identity<'a>>; 2] {
    let mut sides = steps.each_ref().map(|steps| steps.iter().copied().map(identity).collect::<Vec<_>>());
    let [old, new] = sides.each_ref().map(|steps| {
        let words = steps.iter().flat_map(|step| step.description.iter().chain(&step.parameters));
        words.cloned().collect::<HashSet<_>>()
    });
    for words in sides.iter_mut().flatten().flat_map(|step| [&mut step.description, &mut step.parameters]) {
        words.retain(|word| word.1.is_empty() || (old.contains(word) && new.contains(word)));
    }
    sides
}

fn identity(step: &StepResult) -> Identity<'_> {
    let description = words_of("", step.description.as_deref().unwrap_or_default()).collect();
    let mut parameters = Words::new();
    step.resolved_params.iter().for_each(|(name, value)| collect(name, value, &mut parameters));
    Identity { step_type: &step.step_type, description, parameters }
}

fn collect(path: &str, value: &Value, words: &mut Words) {
    // The empty word stands for the parameter itself, which counts whatever it holds.
    words.insert((path.to_owned(), String::new()));
    match value {
        Value::Object(entries) => {
            entries.iter().for_each(|(name, value)| collect(&format!("{path}.{name}"), value, words));
        }
        Value::Array(items) => items.iter().for_each(|item| collect(path, item, words)),
        _ => words.extend(words_of(path, &idmtest_engine::value::text(value))),
    }
}

fn words_of(path: &str, text: &str) -> impl Iterator<Item = (String, String)> {
    let words = text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(move |word| (path.to_owned(), word.to_owned()))
}
