//! Requirements against scenarios and outcomes.

use std::collections::{HashMap, HashSet};

use idmtest_engine::result::{Requirement, RunRecord, ScenarioResult, Status, join};
use idmtest_messages::{Message, msg};
use serde::Serialize;

use super::{Prose, Text, Tone, Words};

#[derive(Serialize)]
pub struct Matrix<'a> {
    /// Such as "3 of 5 requirements met; 1 failed; 1 has no scenario".
    pub summary: Text<'a>,
    /// Why the gaps may not be what they seem.
    pub notes: Vec<Prose>,
    pub rows: Vec<MatrixRow<'a>>,
}

#[derive(Serialize)]
pub struct MatrixRow<'a> {
    pub id: Text<'a>,
    pub title: Option<Text<'a>>,
    /// Stands in for the title of one that `requirements.csv` lacks.
    pub note: Option<Text<'a>>,
    pub tone: Tone,
    pub status: Text<'a>,
    /// No scenario covers it.
    pub gap: bool,
    pub scenarios: Vec<MatrixLink<'a>>,
}

#[derive(Serialize)]
pub struct MatrixLink<'a> {
    /// Its place in the run from 1; `None` if the run never reached it.
    pub number: Option<usize>,
    pub id: Text<'a>,
    pub name: Text<'a>,
    pub tone: Tone,
    pub status: Text<'a>,
}

impl Words {
    pub(super) fn matrix(self, run: &RunRecord) -> Option<Matrix<'_>> {
        let coverage = &run.info.coverage;
        if coverage.requirements.is_empty() && coverage.list_problem.is_none() {
            return None;
        }
        let places =
            run.scenarios.iter().enumerate().map(|(at, result)| (&*result.source_name, at)).collect();
        let has_list = coverage.requirements.iter().any(|requirement| requirement.listed);
        let rows = coverage.requirements.iter().map(|one| self.matrix_row(run, &places, one, has_list));
        let rows: Vec<_> = rows.collect();
        let covering: HashSet<_> = coverage.requirements.iter().flat_map(|one| &one.scenarios).collect();
        let unread = run
            .scenarios
            .iter()
            .filter(|one| one.did_not_load() && !covering.contains(&one.source_name))
            .count();
        let notes = [
            coverage.list_problem.clone().map(|problem| msg!("requirements-gaps-unknown", problem = problem)),
            (unread > 0).then(|| msg!("requirements-of-unread-files", count = unread)),
            run.info.scenario_filter.is_some().then(|| msg!("requirements-filtered")),
        ];
        let notes = notes.into_iter().flatten().map(|note| self.prose(note)).collect();
        // The summary also stands on the first page, far from the notes.
        let doubt = (coverage.list_problem.is_some() || unread > 0).then(|| msg!("requirements-doubtful"));
        let summary = join(counts(&rows).chain(doubt), usize::MAX).map(|text| self.say(text));
        Some(Matrix { summary: summary.unwrap_or_default(), notes, rows })
    }

    fn matrix_row<'a>(
        self,
        run: &'a RunRecord,
        places: &HashMap<&str, usize>,
        requirement: &'a Requirement,
        has_list: bool,
    ) -> MatrixRow<'a> {
        let result = |id: &String| places.get(id.as_str()).map(|at| (at + 1, &run.scenarios[*at]));
        let link = |id: &'a String| match result(id) {
            Some((number, result)) => MatrixLink {
                number: Some(number),
                id: id.into(),
                name: (&result.name).into(),
                tone: if passed_unchecked(result) { Tone::Stopped } else { result.status.into() },
                status: self.say(if passed_unchecked(result) {
                    msg!("requirement-scenario-checks-nothing")
                } else {
                    result.status.label()
                }),
            },
            None => MatrixLink {
                number: None,
                id: id.into(),
                name: id.into(),
                tone: Tone::Stopped,
                status: self.say(msg!("requirement-scenario-not-run")),
            },
        };
        let statuses = requirement.scenarios.iter().map(|id| {
            let proof = result(id).filter(|(_, one)| !passed_unchecked(one));
            proof.map_or(Status::Skipped, |(_, one)| one.status)
        });
        let (tone, status) = outcome(&statuses.collect::<Vec<_>>());
        MatrixRow {
            id: (&requirement.id).into(),
            title: requirement.title.as_ref().map(Text::from),
            note: (has_list && !requirement.listed).then(|| self.say(msg!("requirement-not-listed"))),
            tone,
            status: self.say(status),
            gap: requirement.scenarios.is_empty(),
            scenarios: requirement.scenarios.iter().map(link).collect(),
        }
    }
}

/// A scenario without an assertion passes whatever the lab does.
fn passed_unchecked(result: &ScenarioResult) -> bool {
    result.success && result.problems.iter().any(|problem| problem.message == msg!("no-assertion"))
}

/// A requirement is met only if every scenario that names it was carried out, and passed.
fn outcome(statuses: &[Status]) -> (Tone, Message) {
    let has = |status| statuses.contains(&status);
    if statuses.is_empty() {
        (Tone::Neutral, msg!("requirement-gap"))
    } else if has(Status::Finding) {
        (Tone::Finding, Status::Finding.label())
    } else if has(Status::SetupProblem) {
        (Tone::Setup, Status::SetupProblem.label())
    } else if has(Status::Stopped) || has(Status::Skipped) {
        (Tone::Stopped, msg!("requirement-incomplete"))
    } else if has(Status::PassedManual) {
        (Tone::Stopped, msg!("status-to-check"))
    } else if has(Status::Passed) {
        (Tone::Passed, msg!("requirement-met"))
    } else {
        (Tone::Neutral, Status::NotApplicable.label())
    }
}

fn counts(rows: &[MatrixRow]) -> impl Iterator<Item = Message> + use<> {
    let count = |tone| rows.iter().filter(|row| row.tone == tone).count();
    let [met, findings, setup, open] = [Tone::Passed, Tone::Finding, Tone::Setup, Tone::Stopped].map(count);
    let gaps = rows.iter().filter(|row| row.gap).count();
    let parts = [
        (rows.len(), msg!("requirements-met", met = met, count = rows.len())),
        (findings, msg!("requirements-with-findings", count = findings)),
        (setup, msg!("requirements-with-setup-problems", count = setup)),
        (open, msg!("requirements-open", count = open)),
        (gaps, msg!("requirements-gaps", count = gaps)),
    ];
    parts.into_iter().filter(|(count, _)| *count > 0).map(|(_, part)| part)
}
