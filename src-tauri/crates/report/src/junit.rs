//! `junit.xml`, for build servers: a test case for each scenario, in a suite for each folder.

use std::collections::BTreeMap;
use std::time::Duration;

use idmtest_engine::result::{ScenarioResult, Status, split_case};
use idmtest_messages::msg;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use crate::view::{Scenario, Step, Text, Words};
use crate::{Report, ReportError};

const TOP_FOLDER: &str = "scenarios";

pub fn junit(report: &Report) -> Result<String, ReportError> {
    let scenarios = report.scenarios().zip(&report.run.scenarios);
    of_cases(report, scenarios.map(|(scenario, result)| case(&scenario, result, report.words())))
}

/// `cases` has one for each scenario of the run.
pub(crate) fn of_cases(
    report: &Report,
    cases: impl Iterator<Item = TestCase>,
) -> Result<String, ReportError> {
    let (run, head, words) = (report.run, report.head(), report.words());
    let mut folders: BTreeMap<String, Vec<TestCase>> = BTreeMap::new();
    for (case, result) in cases.zip(&run.scenarios) {
        let id = Text::from(&result.source_name);
        let folder = id.rsplit_once('/').map_or(TOP_FOLDER, |(folder, _)| folder);
        folders.entry(folder.to_owned()).or_default().push(case);
    }
    if let Some(cut_short) = cut_short(report) {
        folders.entry(TOP_FOLDER.to_owned()).or_default().push(cut_short);
    }

    let mut whole = quick_junit::Report::new(&*head.id);
    whole.timestamp = run.info.known_start().and_then(|start| start.to_string().parse().ok());
    whole.time = run.duration_millis().map(Duration::from_millis);
    let profile = Text::from(run.info.profiles.join(", "));
    let insecure = run.info.insecure_notice().map(|notice| words.say(notice));
    for (folder, cases) in folders {
        let mut suite = TestSuite::new(folder);
        suite.timestamp = whole.timestamp;
        suite.set_time(
            cases.iter().filter_map(|case| case.time).fold(Duration::ZERO, Duration::saturating_add),
        );
        suite
            .add_properties([("run", &*head.id), ("profile", &*profile), ("generator", "idmtest")])
            .add_properties(insecure.as_deref().map(|notice| ("insecure", notice)))
            .add_test_cases(cases);
        whole.add_test_suite(suite);
    }
    Ok(whole.to_string()?)
}

pub(crate) fn case(scenario: &Scenario, result: &ScenarioResult, words: Words) -> TestCase {
    let (mut status, kind) = match result.status {
        Status::Passed | Status::PassedManual => (TestCaseStatus::success(), ""),
        Status::Finding => (TestCaseStatus::non_success(NonSuccessKind::Failure), "finding"),
        Status::SetupProblem => (TestCaseStatus::non_success(NonSuccessKind::Error), "setup-problem"),
        Status::Stopped => (TestCaseStatus::skipped(), "stopped"),
        Status::Skipped => (TestCaseStatus::skipped(), "skipped"),
        Status::NotApplicable => (TestCaseStatus::skipped(), "not-applicable"),
    };
    // A pass takes none of these.
    let message = scenario
        .failure
        .as_ref()
        .or(scenario.caveat.as_ref())
        .map_or_else(|| scenario.status.to_string(), ToString::to_string);
    status.set_type(kind).set_message(message).set_description(failure_text(scenario, words));

    // Build servers tell tests apart by class and name, and only the id is unique.
    let mut case = TestCase::new(&*scenario.name, status);
    case.set_classname(&*scenario.id).set_time(Duration::from_millis(result.duration_millis));
    case.extra.insert("file".into(), format!("{TOP_FOLDER}/{}", split_case(&scenario.id).0).into());
    case.add_properties(scenario.requirements.iter().map(|id| ("requirement", &**id)));
    let (mut log, mut section) = (Vec::new(), None);
    for step in scenario.steps.iter().chain(&scenario.cleanup) {
        let heading = step.section.as_deref();
        log.extend(
            heading.filter(|_| std::mem::replace(&mut section, heading) != heading).map(str::to_owned),
        );
        log.push(step_line(step));
    }
    case.set_system_out(log.join("\n"));
    case
}

fn step_line(step: &Step) -> String {
    let indent = "  ".repeat(step.depth);
    let what = step.description.iter().filter(|_| step.holds_steps).map(|text| format!(" ({text})"));
    let notes = step.instructions.iter().chain(&step.recorded).map(|line| format!("\n{indent}   - {line}"));
    let (what, notes): (String, String) = (what.collect(), notes.collect());
    format!(
        "{indent}{}. {}{what} [{}, {}] {}{notes}",
        step.number, step.kind, step.status, step.time, step.message
    )
}

fn failure_text(scenario: &Scenario, words: Words) -> String {
    let mut lines = Vec::from_iter(scenario.failure.iter().map(ToString::to_string));
    lines.extend(scenario.problems.iter().map(|problem| format!("{}: {}", problem.place, problem.message)));
    let [expected, found] = [msg!("expected-label"), msg!("found-label")].map(|label| words.say(label));
    for step in scenario.steps.iter().filter(|step| step.open) {
        for check in step.checks.iter().filter(|check| !check.matched) {
            let value = match &check.found {
                Some(value) => format!("\"{value}\""),
                None => words.say(msg!("report-no-value")).to_string(),
            };
            lines.push(format!("{}: {expected} \"{}\", {found} {value}", check.name, check.expected));
        }
        lines.extend(step.timeline.iter().map(|timeline| timeline.summary.to_string()));
    }
    lines.join("\n")
}

/// A build server counts skipped and absent tests as harmless, so a run that did not end is an error of its own.
fn cut_short(report: &Report) -> Option<TestCase> {
    let totals = report.run.totals();
    let message = if totals.stopped > 0 || totals.not_run > 0 || totals.scenarios == 0 {
        Some(msg!("report-cut-short", stopped = totals.stopped, not_run = totals.not_run))
    } else {
        report.run.finished_at.is_none().then(|| msg!("report-end-unknown"))
    };
    message.map(|message| {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
        status.set_type("stopped").set_message(&*report.words().say(message));
        let mut case = TestCase::new(&*report.words().say(msg!("report-run-reaches-end")), status);
        case.set_classname("idmtest");
        case
    })
}
