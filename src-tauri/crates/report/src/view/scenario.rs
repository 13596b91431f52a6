//! One scenario, with its steps and its cleanup.

use std::collections::HashMap;

use idmtest_engine::diagnostic::{Diagnostic, Severity};
use idmtest_engine::result::{RunInfo, RunRecord, ScenarioResult, Status, duration, join, split_case};
use idmtest_messages::{Message, msg};
use serde::Serialize;

use super::{Prose, Step, Text, Tone, Words};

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
    /// Why a pass may prove less than it seems to, and what was checked by hand, in one line.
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

/// The ids of the requirements that each scenario claims.
pub(crate) struct Claims(HashMap<String, Vec<Text<'static>>>);

impl Claims {
    pub(crate) fn of(info: &RunInfo) -> Self {
        let mut claims: HashMap<_, Vec<_>> = HashMap::new();
        for requirement in &info.coverage.requirements {
            for scenario in &requirement.scenarios {
                claims.entry(scenario.clone()).or_default().push(requirement.id.clone().into());
            }
        }
        Self(claims)
    }
}

impl Words {
    pub fn scenarios(self, run: &RunRecord) -> impl ExactSizeIterator<Item = Scenario<'_>> {
        let claims = Claims::of(&run.info);
        run.scenarios.iter().enumerate().map(move |(at, result)| self.scenario(at + 1, result, &claims))
    }

    pub(crate) fn scenario<'a>(
        self,
        number: usize,
        result: &'a ScenarioResult,
        claims: &Claims,
    ) -> Scenario<'a> {
        let did_not_load = result.did_not_load();
        let details = [
            // The problems say the same, under their source lines.
            result.failure_detail().filter(|_| !did_not_load),
            result.not_applicable.clone(),
            (result.steps_not_run > 0).then(|| msg!("report-steps-not-run", count = result.steps_not_run)),
        ];
        Scenario {
            number,
            id: (&result.source_name).into(),
            name: (&result.name).into(),
            description: result.description.as_deref().map(|text| text.trim().into()),
            requirements: claims.0.get(&result.source_name).cloned().unwrap_or_default(),
            tone: result.status.into(),
            status: self.say(result.status.label()),
            failed: !result.success,
            time: self.say(duration(result.duration_millis)),
            failure: result.failure_without_file().map(|failure| self.brief(failure)),
            caveat: caveat(result).map(|caveat| self.brief(caveat)),
            detail: join(details.into_iter().flatten(), 3).map(|detail| self.prose(detail)),
            leaves_data: result.may_leave_data(),
            warnings: (!did_not_load && !result.problems.is_empty())
                .then(|| self.say(msg!("report-warnings", count = result.problems.len()))),
            problems: result
                .problems
                .iter()
                .map(|found| self.problem(split_case(&result.source_name).0, found))
                .collect(),
            steps: self.steps(result),
            cleanup: self.cleanup_steps(result),
        }
    }

    fn problem<'a>(self, file: &str, problem: &'a Diagnostic) -> Problem<'a> {
        let position = format!("{file}:{}:{}", problem.line, problem.column);
        let origin = problem.origin.as_ref().map(|origin| (origin.line, &origin.excerpt));
        let (line, excerpt) = origin.unwrap_or((problem.line, &problem.excerpt));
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
            line,
            excerpt: [&excerpt.before, &excerpt.marked, &excerpt.after].map(Text::from),
        }
    }
}

fn caveat(result: &ScenarioResult) -> Option<Message> {
    let warnings = result.problems.iter().map(|problem| &problem.message).filter(|_| result.success);
    let warnings = join(warnings.filter(|warning| !HARMLESS.contains(&&*warning.key)).cloned(), 1);
    let by_hand = result.manual_checks().map(|step| {
        let instructions = step.instructions().collect::<Vec<_>>().join("; ");
        msg!("manual-in-brief", instructions = instructions, outcome = step.message())
    });
    let reason = result.not_applicable.clone().filter(|_| result.status == Status::NotApplicable);
    let warnings = warnings.map(|warnings| msg!("report-caveat", warnings = warnings));
    join(reason.into_iter().chain(warnings).chain(by_hand), 5)
}
