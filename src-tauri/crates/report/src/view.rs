//! A run in the reader's language, with nothing left to decide but the layout.

use idmtest_engine::diagnostic::{Diagnostic, Excerpt, Severity};
use idmtest_engine::result::{
    Check, CleanupResult, CleanupStatus, RunRecord, ScenarioResult, Status, StepResult, duration,
};
use idmtest_messages::{Locale, Message, msg};
use jiff::tz::TimeZone;
use serde::Serialize;

use crate::evidence::{Section, plain};

/// Picks a colour and an icon.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Tone {
    Passed,
    Finding,
    Setup,
    Stopped,
    Neutral,
}

impl From<Status> for Tone {
    fn from(status: Status) -> Self {
        match status {
            Status::Passed | Status::PassedManual => Self::Passed,
            Status::NotApplicable | Status::Skipped => Self::Neutral,
            Status::Finding => Self::Finding,
            Status::SetupProblem => Self::Setup,
            Status::Stopped => Self::Stopped,
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Run<'a> {
    id: &'a str,
    tone: Tone,
    verdict: String,
    warnings: Vec<String>,
    tiles: Vec<(Tone, String, String)>,
    facts: Vec<(String, String)>,
    endpoints: Vec<(&'a str, String)>,
    footer: String,
}

#[derive(Serialize)]
pub(crate) struct Scenario<'a> {
    id: &'a str,
    name: &'a str,
    description: Option<&'a str>,
    tone: Tone,
    status: String,
    failed: bool,
    time: String,
    detail: Option<String>,
    leaves_data: bool,
    /// How many the file has, in words, for the closed row.
    warnings: Option<String>,
    problems: Vec<Problem<'a>>,
    steps: Vec<Step<'a>>,
    cleanup: Vec<Step<'a>>,
}

#[derive(Serialize)]
struct Problem<'a> {
    tone: Tone,
    message: String,
    help: Option<String>,
    place: String,
    line: usize,
    excerpt: &'a Excerpt,
}

/// A step or a cleanup entry.
#[derive(Serialize)]
struct Step<'a> {
    number: usize,
    kind: &'a str,
    description: Option<&'a str>,
    tone: Tone,
    status: String,
    open: bool,
    time: String,
    message: String,
    checks: Vec<Check>,
    sections: Vec<Section<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Words(pub Locale);

impl Words {
    pub(crate) fn say(self, message: Message) -> String {
        message.render(self.0)
    }

    pub(crate) fn run(self, run: &RunRecord) -> Run<'_> {
        let totals = run.totals();
        let (tone, verdict) = if totals.failed > 0 {
            let tone = if totals.setup_problems > 0 { Tone::Setup } else { Tone::Finding };
            (tone, msg!("report-verdict-failed", failed = totals.failed, scenarios = totals.scenarios))
        } else if totals.all_passed() {
            (Tone::Passed, msg!("report-verdict-passed", scenarios = totals.scenarios))
        } else {
            (Tone::Stopped, msg!("report-verdict-stopped"))
        };
        let dirty = run.scenarios.iter().filter(|scenario| scenario.may_leave_data()).count();
        let warnings = [
            run.finished_at.is_none().then(|| msg!("report-unfinished")),
            (dirty > 0).then(|| msg!("report-run-leaves-data", count = dirty)),
        ];
        let count = |tone, label, count: usize| {
            (if count == 0 { Tone::Neutral } else { tone }, self.say(label), count.to_string())
        };
        let mut tiles = vec![
            count(Tone::Neutral, msg!("report-scenarios"), totals.scenarios),
            count(Tone::Passed, msg!("report-passed"), totals.passed),
            count(Tone::Neutral, msg!("report-failures"), totals.failed),
            count(Tone::Finding, msg!("report-findings"), totals.findings),
            count(Tone::Setup, msg!("report-setup-problems"), totals.setup_problems),
            count(Tone::Stopped, msg!("report-stopped"), totals.stopped),
        ];
        tiles.extend(
            (totals.not_run > 0).then(|| count(Tone::Stopped, msg!("report-not-run"), totals.not_run)),
        );
        tiles
            .extend(run.duration_millis().map(|millis| {
                (Tone::Neutral, self.say(msg!("report-duration")), self.say(duration(millis)))
            }));
        let started = run.info.started_at.to_zoned_datetime(TimeZone::system());
        let facts = [
            (msg!("report-started"), Some(started.strftime("%Y-%m-%d %H:%M:%S (UTC%:z)").to_string())),
            (msg!("report-profile"), Some(run.info.profiles.join(", ")).filter(|names| !names.is_empty())),
            (msg!("report-filter"), run.info.scenario_filter.clone()),
            (msg!("report-seed"), Some(run.info.seed.to_string())),
        ];
        Run {
            id: &run.id,
            tone,
            verdict: self.say(verdict),
            warnings: warnings.into_iter().flatten().map(|warning| self.say(warning)).collect(),
            tiles,
            facts: facts.into_iter().filter_map(|(label, value)| Some((self.say(label), value?))).collect(),
            endpoints: run.info.endpoints.iter().map(|(name, url)| (&**name, plain(url).into())).collect(),
            footer: self.say(msg!("report-footer", version = env!("CARGO_PKG_VERSION"))),
        }
    }

    pub(crate) fn scenario(self, scenario: &ScenarioResult) -> Scenario<'_> {
        let did_not_load = scenario.problems.iter().any(|problem| problem.severity == Severity::Error);
        let cleanup = scenario.cleanup.iter().map(|entry| self.cleanup(entry, false));
        let abandoned = scenario.skipped_cleanup.iter().map(|entry| self.cleanup(entry, true));
        Scenario {
            warnings: (!did_not_load && !scenario.problems.is_empty())
                .then(|| self.say(msg!("report-warnings", count = scenario.problems.len()))),
            id: &scenario.source_name,
            name: &scenario.name,
            description: scenario.description.as_deref(),
            tone: scenario.status.into(),
            status: self.say(scenario.status.label()),
            failed: !scenario.success,
            time: self.say(duration(scenario.duration_millis)),
            // The problems say the same, under their source lines.
            detail: scenario.failure_detail().filter(|_| !did_not_load).map(|detail| self.say(detail)),
            leaves_data: scenario.may_leave_data(),
            problems: scenario
                .problems
                .iter()
                .map(|found| self.problem(&scenario.source_name, found))
                .collect(),
            steps: scenario.steps.iter().map(|step| self.step(step)).collect(),
            cleanup: cleanup.chain(abandoned).collect(),
        }
    }

    fn problem<'a>(self, file: &str, problem: &'a Diagnostic) -> Problem<'a> {
        let position = format!("{file}:{}:{}", problem.line, problem.column);
        Problem {
            tone: if problem.severity == Severity::Error { Tone::Setup } else { Tone::Neutral },
            message: problem.message.render(self.0),
            help: problem.help.as_ref().map(|help| help.render(self.0)),
            place: match &problem.within {
                Some(within) => format!("{position}, {}", within.render(self.0)),
                None => position,
            },
            line: problem.line,
            excerpt: &problem.excerpt,
        }
    }

    fn step(self, step: &StepResult) -> Step<'_> {
        let time = duration(step.duration_millis);
        let mut sections = Vec::from_iter(self.wait_history(step));
        sections.extend(step.evidence.iter().flat_map(|evidence| self.evidence(evidence)));
        sections.extend(self.parameters(&step.resolved_params));
        Step {
            number: step.index + 1,
            kind: &step.step_type,
            description: step.description.as_deref(),
            tone: step.status.into(),
            status: self.say(step.status.label()),
            open: !step.success && step.status != Status::Stopped,
            time: self.say(match step.attempts {
                Some(attempts @ 2..) => msg!("report-attempts-in", attempts = attempts, time = time),
                _ => time,
            }),
            message: self.say(step.message()),
            checks: step.checks.iter().map(with_blanks_shown).collect(),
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
            number: entry.index + 1,
            kind: &entry.step_type,
            description: entry.description.as_deref(),
            tone: status.into(),
            status: self.say(status.label()),
            open: abandoned || entry.status == CleanupStatus::Failed,
            time: self.say(duration(entry.duration_millis)),
            message: self.say(entry.message()),
            checks: Vec::new(),
            sections: Vec::from_iter(self.parameters(&entry.resolved_params)),
        }
    }
}

/// Two values that differ only by a space at an end, or by a character with no shape, must not look alike.
fn with_blanks_shown(check: &Check) -> Check {
    let show = |text: &str| -> String {
        let inner = text.len() - text.trim_start().len()..text.trim_end().len();
        let shown = text.char_indices().map(|(at, character)| match character {
            _ if check.matched => character.to_string(),
            ' ' if !inner.contains(&at) => "␣".to_owned(),
            '"' | '\'' | '\\' => character.to_string(),
            _ => character.escape_debug().to_string(),
        });
        shown.collect()
    };
    Check {
        name: check.name.clone(),
        expected: show(&check.expected),
        found: check.found.as_deref().map(show),
        matched: check.matched,
    }
}
