//! Steps and cleanup entries. Their tree is a list here, in which each knows its depth.

use idmtest_engine::result::{
    Check, CleanupResult, CleanupStatus, ITEM, Phase, ScenarioResult, Status, StepResult, duration,
};
use idmtest_messages::{Arg, msg};
use serde::Serialize;

use super::head::moment;
use super::{Prose, Section, Text, Timeline, Tone, Words, likeness};

/// A step or a cleanup entry.
#[derive(Serialize)]
pub struct Step<'a> {
    /// Such as `2.1` for the first step inside the second.
    pub number: String,
    pub depth: usize,
    /// The heading that it stands under, unless the scenario has only `steps`.
    pub section: Option<Text<'a>>,
    pub kind: Text<'a>,
    pub description: Option<Text<'a>>,
    pub tone: Tone,
    pub status: Text<'a>,
    /// It failed, or is cleanup that was left undone.
    pub open: bool,
    /// Those that follow it at a greater depth.
    pub holds_steps: bool,
    pub time: Text<'a>,
    pub message: Prose,
    /// Of a manual check, and who recorded its outcome when.
    pub instructions: Vec<Text<'a>>,
    pub recorded: Option<Text<'a>>,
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

/// Each step with its number and the outermost one's phase, before those inside it.
pub(super) fn numbered<'a>(
    steps: &'a [StepResult],
    outer: &str,
) -> Vec<(String, Option<Phase>, &'a StepResult)> {
    let with_inner = |step: &'a StepResult| {
        let number = format!("{outer}{}", step.index.saturating_add(1));
        let inner = numbered(&step.children, &format!("{number}."));
        [(number, None, step)].into_iter().chain(inner).map(|(number, _, one)| (number, step.phase, one))
    };
    steps.iter().flat_map(with_inner).collect()
}

impl Words {
    pub(super) fn steps(self, result: &ScenarioResult) -> Vec<Step<'_>> {
        let has_sections = result.steps.iter().any(|step| step.phase.is_some());
        let heading = |phase| match phase {
            Some(Phase::Given) => msg!("report-given"),
            Some(Phase::Setup) => msg!("report-setup"),
            None => msg!("report-steps"),
        };
        let step =
            |(number, phase, step)| self.step(number, has_sections.then(|| self.say(heading(phase))), step);
        numbered(&result.steps, "").into_iter().map(step).collect()
    }

    pub(super) fn cleanup_steps(self, result: &ScenarioResult) -> Vec<Step<'_>> {
        let done = result.cleanup.iter().map(|entry| (entry, false));
        let mut steps = Vec::new();
        for (entry, abandoned) in done.chain(result.skipped_cleanup.iter().map(|entry| (entry, true))) {
            let outer = self.cleanup(entry, abandoned);
            let inner = numbered(&entry.children, &format!("{}.", outer.number)).into_iter();
            let section = outer.section.clone();
            steps.push(outer);
            steps.extend(inner.map(|(number, _, step)| {
                let inner = self.step(number, section.clone(), step);
                Step { open: !step.success, ..inner }
            }));
        }
        steps
    }

    fn step<'a>(self, number: String, section: Option<Text<'a>>, step: &'a StepResult) -> Step<'a> {
        let time = duration(step.duration_millis);
        let mut sections = Vec::from_iter(step.evidence.iter().flat_map(|evidence| self.evidence(evidence)));
        sections.extend(self.parameters(&step.resolved_params).filter(|_| !step.is_manual_check()));
        let is_pending = step.status == Status::PassedManual;
        Step {
            depth: number.matches('.').count(),
            number,
            section,
            kind: if step.step_type == ITEM {
                self.say(msg!("report-item"))
            } else {
                (&step.step_type).into()
            },
            description: step.description.as_deref().map(|text| text.trim().into()),
            tone: if is_pending { Tone::Neutral } else { step.status.into() },
            status: self.say(if is_pending { msg!("status-to-check") } else { step.status.label() }),
            open: !step.success && step.status != Status::Stopped,
            holds_steps: !step.children.is_empty(),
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
            instructions: step.instructions().map(Text::from).collect(),
            recorded: step.manual.as_ref().map(|verdict| {
                let by = verdict.by.as_deref().unwrap_or("?");
                self.say(msg!("manual-recorded", by = by, time = moment(verdict.at)))
            }),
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
        let evidence = entry.evidence.iter().flat_map(|evidence| self.evidence(evidence));
        Step {
            number: entry.index.saturating_add(1).to_string(),
            depth: 0,
            section: Some(self.say(match &entry.file {
                Some(flow) => msg!("report-cleanup-of", flow = flow),
                None => msg!("report-cleanup"),
            })),
            kind: (&entry.step_type).into(),
            description: entry.description.as_deref().map(|text| text.trim().into()),
            tone: status.into(),
            status: self.say(status.label()),
            open: abandoned || entry.status == CleanupStatus::Failed,
            holds_steps: !entry.children.is_empty(),
            time: self.say(duration(entry.duration_millis)),
            message: self.prose(entry.message()),
            instructions: Vec::new(),
            recorded: None,
            checks: entry.checks.iter().map(|check| comparison(check, self)).collect(),
            timeline: None,
            sections: evidence.chain(self.parameters(&entry.resolved_params)).collect(),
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
