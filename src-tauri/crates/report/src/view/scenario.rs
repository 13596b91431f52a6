//! One scenario, with its steps and its cleanup.

use std::collections::HashMap;

use idmtest_engine::diagnostic::{Diagnostic, Severity};
use idmtest_engine::result::{
    Check, CleanupResult, CleanupStatus, RunRecord, ScenarioResult, Status, StepResult, duration, join,
};
use idmtest_messages::{Arg, Message, msg};
use serde::Serialize;

use super::{Prose, Section, Text, Timeline, Tone, Words, likeness};

/// Warnings that have no bearing on what a scenario proves.
const HARMLESS: [&str; 2] = ["literal-password", "db-ignored-options"];

#[derive(Serialize)]
pub struct Scenario<'a> {
    /// Its place in the run, from 1.
    pub number: usize,
    pub id: Text<'a>,
    pub name: Text<'a>,
    pub description: Option<Text<'a>>,
    pub requirements: Vec<Text<'a>>,
    pub tone: Tone,
    pub status: Text<'a>,
    pub failed: bool,
    pub time: Text<'a>,
    /// Why it did not pass, in one line.
    pub failure: Option<Prose>,
    /// Why a pass may prove less than it seems to, in one line.
    pub caveat: Option<Prose>,
    /// What neither a step nor a problem shows: a stop, or steps that were never reached.
    pub detail: Option<Prose>,
    pub leaves_data: bool,
    /// How many the file has, in words.
    pub warnings: Option<Text<'a>>,
    pub problems: Vec<Problem<'a>>,
    pub steps: Vec<Step<'a>>,
    pub cleanup: Vec<Step<'a>>,
}

/// An error or a warning in the scenario's file.
#[derive(Serialize)]
pub struct Problem<'a> {
    pub tone: Tone,
    pub message: Prose,
    pub place: Text<'a>,
    pub line: usize,
    /// The line's text before the fault, at it and after it.
    pub excerpt: [Text<'a>; 3],
}

/// A step or a cleanup entry.
#[derive(Serialize)]
pub struct Step<'a> {
    pub number: usize,
    pub kind: Text<'a>,
    pub description: Option<Text<'a>>,
    pub tone: Tone,
    pub status: Text<'a>,
    /// It failed, or is cleanup that was left undone.
    pub open: bool,
    pub time: Text<'a>,
    pub message: Prose,
    pub checks: Vec<Comparison<'a>>,
    pub timeline: Option<Timeline<'a>>,
    /// Evidence, then parameters.
    pub sections: Vec<Section<'a>>,
}

#[derive(Serialize)]
pub struct Comparison<'a> {
    pub name: Text<'a>,
    pub expected: Text<'a>,
    pub found: Option<Text<'a>>,
    pub matched: bool,
    /// Where the two differ, if they look alike.
    pub note: Option<Text<'a>>,
}

impl Words {
    pub fn scenarios(self, run: &RunRecord) -> impl ExactSizeIterator<Item = Scenario<'_>> {
        self.scenarios_at(run, 0..run.scenarios.len())
    }

    /// In another order: `places` holds each index of `run.scenarios` at most once.
    pub(crate) fn scenarios_at(
        self,
        run: &RunRecord,
        places: impl ExactSizeIterator<Item = usize>,
    ) -> impl ExactSizeIterator<Item = Scenario<'_>> {
        let mut requirements: HashMap<&str, Vec<Text>> = HashMap::new();
        for requirement in &run.info.coverage.requirements {
            for scenario in &requirement.scenarios {
                requirements.entry(scenario).or_default().push((&requirement.id).into());
            }
        }
        places.map(move |at| {
            let result = &run.scenarios[at];
            self.scenario(at + 1, result, requirements.remove(&*result.source_name).unwrap_or_default())
        })
    }

    fn scenario<'a>(
        self,
        number: usize,
        result: &'a ScenarioResult,
        requirements: Vec<Text<'a>>,
    ) -> Scenario<'a> {
        let did_not_load = result.did_not_load();
        let cleanup = result.cleanup.iter().map(|entry| self.cleanup(entry, false));
        let abandoned = result.skipped_cleanup.iter().map(|entry| self.cleanup(entry, true));
        let details = [
            // The problems say the same, under their source lines.
            result.failure_detail().filter(|_| !did_not_load),
            (result.steps_not_run > 0).then(|| msg!("report-steps-not-run", count = result.steps_not_run)),
        ];
        Scenario {
            number,
            id: (&result.source_name).into(),
            name: (&result.name).into(),
            description: result.description.as_deref().map(|text| text.trim().into()),
            requirements,
            tone: result.status.into(),
            status: self.say(result.status.label()),
            failed: !result.success,
            time: self.say(duration(result.duration_millis)),
            failure: result.failure_without_file().map(|failure| self.brief(failure)),
            caveat: caveat(result).map(|caveat| self.brief(caveat)),
            detail: join(details.into_iter().flatten(), 2).map(|detail| self.prose(detail)),
            leaves_data: result.may_leave_data(),
            warnings: (!did_not_load && !result.problems.is_empty())
                .then(|| self.say(msg!("report-warnings", count = result.problems.len()))),
            problems: result.problems.iter().map(|found| self.problem(&result.source_name, found)).collect(),
            steps: result.steps.iter().map(|step| self.step(step)).collect(),
            cleanup: cleanup.chain(abandoned).collect(),
        }
    }

    fn problem<'a>(self, file: &str, problem: &'a Diagnostic) -> Problem<'a> {
        let position = format!("{file}:{}:{}", problem.line, problem.column);
        let excerpt = &problem.excerpt;
        Problem {
            tone: if problem.severity == Severity::Error { Tone::Setup } else { Tone::Neutral },
            message: self.prose(match problem.help.clone() {
                Some(help) => msg!("joined", first = problem.message.clone(), rest = help),
                None => problem.message.clone(),
            }),
            place: match &problem.within {
                Some(within) => format!("{position}, {}", within.render(self.0)).into(),
                None => position.into(),
            },
            line: problem.line,
            excerpt: [&excerpt.before, &excerpt.marked, &excerpt.after].map(Text::from),
        }
    }

    fn step(self, step: &StepResult) -> Step<'_> {
        let time = duration(step.duration_millis);
        let mut sections = Vec::from_iter(step.evidence.iter().flat_map(|evidence| self.evidence(evidence)));
        sections.extend(self.parameters(&step.resolved_params));
        Step {
            number: step.index.saturating_add(1),
            kind: (&step.step_type).into(),
            description: step.description.as_deref().map(|text| text.trim().into()),
            tone: step.status.into(),
            status: self.say(step.status.label()),
            open: !step.success && step.status != Status::Stopped,
            time: self.say(match step.attempts {
                Some(attempts @ 2..) => msg!("report-attempts-in", attempts = attempts, time = time),
                _ => time,
            }),
            // The comparison below it has the values in full.
            message: if step.checks.iter().any(|check| !check.matched) {
                self.brief(step.message())
            } else {
                self.prose(step.message())
            },
            checks: step.checks.iter().map(|check| comparison(check, self)).collect(),
            timeline: self.timeline(step),
            sections,
        }
    }

    fn cleanup(self, entry: &CleanupResult, abandoned: bool) -> Step<'_> {
        let status = match entry.status {
            _ if abandoned => Status::Stopped,
            CleanupStatus::Succeeded => Status::Passed,
            CleanupStatus::Skipped => Status::Skipped,
            CleanupStatus::Failed => entry.failure_kind.map_or(Status::SetupProblem, Status::from),
        };
        Step {
            number: entry.index.saturating_add(1),
            kind: (&entry.step_type).into(),
            description: entry.description.as_deref().map(|text| text.trim().into()),
            tone: status.into(),
            status: self.say(status.label()),
            open: abandoned || entry.status == CleanupStatus::Failed,
            time: self.say(duration(entry.duration_millis)),
            message: self.prose(entry.message()),
            checks: Vec::new(),
            timeline: None,
            sections: Vec::from_iter(self.parameters(&entry.resolved_params)),
        }
    }
}

fn comparison(check: &Check, Words(locale): Words) -> Comparison<'_> {
    let show = |side: Arg| {
        let text = side.render(locale);
        Text::from(if check.matched { text } else { with_blanks_shown(&text) })
    };
    Comparison {
        name: (&check.name).into(),
        expected: show(check.expected()),
        found: check.found().map(show),
        matched: check.matched,
        note: likeness::note(check).map(|note| note.render(locale).into()),
    }
}

/// Two values that differ only by a space at an end, or by a character with no shape, must not look alike.
fn with_blanks_shown(text: &str) -> String {
    let inner = text.len() - text.trim_start().len()..text.trim_end().len();
    let shown = text.char_indices().map(|(at, character)| match character {
        ' ' if !inner.contains(&at) => "␣".to_owned(),
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    });
    shown.collect()
}

fn caveat(result: &ScenarioResult) -> Option<Message> {
    let warnings = result.problems.iter().map(|problem| &problem.message).filter(|_| result.success);
    let warnings = join(warnings.filter(|warning| !HARMLESS.contains(&&*warning.key)).cloned(), 1)?;
    Some(msg!("report-caveat", warnings = warnings))
}
