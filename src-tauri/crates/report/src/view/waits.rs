//! How each wait went, and how long the changes took to arrive.

use std::cmp::Reverse;

use idmtest_engine::result::{RunRecord, Status, StepResult, duration};
use idmtest_messages::{Message, msg};
use serde::Serialize;

use super::step::numbered;
use super::{Prose, Text, Words};

/// A wait of more than one try. Places on it run from 0 to 1.
#[derive(Serialize)]
pub struct Timeline<'a> {
    pub summary: Text<'a>,
    /// The length of the axis.
    pub total: Text<'a>,
    /// Where each try ended; a long wait keeps an even sample.
    pub ticks: Vec<f64>,
    /// The first try, and each that saw something new.
    pub marks: Vec<Mark<'a>>,
}

#[derive(Serialize)]
pub struct Mark<'a> {
    pub at: f64,
    pub attempt: u32,
    pub time: Text<'a>,
    pub seen: Prose,
}

#[derive(Serialize)]
pub struct Arrival<'a> {
    /// The scenario's place in the run, from 1.
    pub number: usize,
    pub scenario: Text<'a>,
    pub step: String,
    /// Among all the steps of its scenario, from 1.
    pub place: usize,
    pub kind: Text<'a>,
    pub description: Option<Text<'a>>,
    /// 1 if the change was there at the first look.
    pub attempts: u32,
    pub time: Text<'a>,
    /// Of the slowest, from 0 to 1.
    pub share: f64,
}

fn share(part: u64, whole: u64) -> f64 {
    ((part as f64 / whole.max(1) as f64).min(1.0) * 1000.0).round() / 1000.0
}

impl Words {
    pub(super) fn timeline(self, step: &StepResult) -> Option<Timeline<'_>> {
        let attempts = step.attempts.filter(|attempts| *attempts > 1)?;
        let total = step.waited_millis.unwrap_or(step.duration_millis);
        let seen_at = step.wait_history.iter().map(|seen| seen.elapsed_millis);
        // The Java tool timed only the tries that saw something new.
        let ticks =
            if step.attempt_millis.is_empty() { seen_at.collect() } else { step.attempt_millis.clone() };
        let marks = step.wait_history.iter().map(|seen| Mark {
            at: share(seen.elapsed_millis, total),
            attempt: seen.attempt,
            time: self.say(duration(seen.elapsed_millis)),
            seen: self.brief(seen.message()),
        });
        Some(Timeline {
            summary: self.say(wait_summary(step, attempts, duration(total))),
            total: self.say(duration(total)),
            ticks: ticks.into_iter().map(|millis| share(millis, total)).collect(),
            marks: marks.collect(),
        })
    }

    /// Sums up `arrivals`, and the waits that ran out. None if there is neither.
    pub fn arrivals_lead(self, run: &RunRecord, arrivals: &[Arrival]) -> Option<Text<'static>> {
        let count = arrivals.len();
        let arrived = arrivals.first().zip(arrivals.get(count / 2)).map(|(slowest, middle)| {
            msg!("pdf-arrivals-lead", count = count, slowest = &*slowest.time, median = &*middle.time)
        });
        let steps = run.scenarios.iter().flat_map(|scenario| scenario.innermost_steps());
        let ran_out = steps.filter(|step| has_run_out(step)).count();
        let missed = (ran_out > 0).then(|| msg!("report-waits-ran-out", count = ran_out));
        let sentences = Vec::from_iter(arrived.into_iter().chain(missed).map(|one| one.render(self.0)));
        (!sentences.is_empty()).then(|| sentences.join(" ").into())
    }

    pub(super) fn arrivals(self, run: &RunRecord) -> Vec<Arrival<'_>> {
        let mut arrived = Vec::new();
        for (at, scenario) in run.scenarios.iter().enumerate() {
            let steps = numbered(&scenario.steps, "").into_iter().zip(1..);
            arrived.extend(steps.filter_map(|((number, _, step), place)| {
                Some((step.arrival_millis()?, at, step, number, place))
            }));
        }
        arrived.sort_by_key(|(millis, ..)| Reverse(*millis));
        let slowest = arrived.first().map_or(0, |(millis, ..)| *millis);
        let arrivals = arrived.into_iter().map(|(millis, at, step, number, place)| Arrival {
            number: at + 1,
            scenario: (&run.scenarios[at].name).into(),
            step: number,
            place,
            kind: (&step.step_type).into(),
            description: step.description.as_ref().map(Text::from),
            attempts: step.attempts.unwrap_or(1),
            time: self.say(duration(millis)),
            share: share(millis, slowest),
        });
        arrivals.collect()
    }
}

/// A wait that a stop or a setup problem broke off says nothing about its change.
fn has_run_out(step: &StepResult) -> bool {
    step.status == Status::Finding && (step.waited_millis.is_some() || !step.wait_history.is_empty())
}

fn wait_summary(step: &StepResult, attempts: u32, time: Message) -> Message {
    match step.attempt_millis.as_slice() {
        // Polling only brackets the moment.
        [.., missed, _] if step.success => {
            msg!("report-arrived-between", missed = duration(*missed), time = time, attempts = attempts)
        }
        _ if step.success => msg!("report-arrived", time = time, attempts = attempts),
        _ if step.wait_history.len() == 1 => msg!("report-never-changed", attempts = attempts, time = time),
        _ => msg!("report-never-agreed", attempts = attempts, time = time),
    }
}
