//! The lines that tell how each scenario, and the whole, came out.

use std::path::Path;

use idmtest_engine::diagnostic::error_summary;
use idmtest_engine::load::is_neotl;
use idmtest_engine::result::{ScenarioResult, Status, duration, split_case};
use idmtest_engine::text::printable;
use idmtest_messages::{Message, msg};
use idmtest_workbench::{CheckedScenario, RunSummary, Validation};

use crate::console::{BOLD, Console, DIM, colour, nearby, paint};
use crate::diagnostics;
use crate::tree::Tree;

/// Whether all are valid.
pub fn validation(validation: &Validation, workspace: &Path, console: &Console) -> bool {
    let scenarios = &validation.scenarios;
    for CheckedScenario { id, problems, .. } in scenarios {
        console.result(&match error_summary(problems, id, 1) {
            None => format!("{} {}", console.mark(Status::Passed), printable(id)),
            Some(error) => format!(
                "{} {} — {}\n",
                console.mark(Status::SetupProblem),
                printable(id),
                console.text(&error)
            ),
        });
        diagnostics::show(problems, workspace, id, console);
    }
    validation.warnings.iter().for_each(|warning| console.warning(warning));
    let valid = scenarios.iter().filter(|scenario| scenario.valid).count();
    console.say(&msg!(
        "validation-totals",
        count = scenarios.len(),
        valid = valid,
        invalid = scenarios.len() - valid
    ));
    valid == scenarios.len()
}

/// `shows_problems` is false for a row whose warnings the row before it has shown.
pub fn scenario(result: &ScenarioResult, shows_problems: bool, workspace: &Path, console: &Console) {
    let id = &result.source_name;
    let time = paint(DIM, &console.text(&duration(result.duration_millis)));
    let mut line = format!("{} {}  {time}", console.mark(result.status), printable(id));
    let load_error = error_summary(&result.problems, id, 1);
    // The id of a suite's case is too long to say twice.
    let summary =
        || if is_neotl(split_case(id).0) { result.failure_without_file() } else { result.failure_summary() };
    if let Some(failure) = load_error.clone().or_else(summary) {
        let outcome = paint(colour(result.status).bold(), &console.text(&result.status.label()));
        line += &format!(
            " — {} · {outcome}{}",
            console.text(&failure),
            if load_error.is_some() { "\n" } else { "" }
        );
    } else if result.status != Status::Passed {
        let reason = result.not_applicable.iter().map(|reason| format!("{} · ", console.text(reason)));
        line += &format!(" — {}{}", reason.collect::<String>(), console.text(&result.status.label()));
    }
    console.result(&line);
    Tree { result, workspace, console }.show();
    for entry in &result.skipped_cleanup {
        let label = entry.label();
        let params = idmtest_engine::value::text(&entry.resolved_params.clone().into()).into_owned();
        console
            .result(&format!("    {}", console.text(&msg!("cleanup-left", entry = label, params = params))));
    }
    if shows_problems {
        diagnostics::show(&result.problems, workspace, split_case(id).0, console);
    }
}

pub fn totals(summary: &RunSummary, console: &Console) {
    let totals = summary.totals;
    let mut counts: Message =
        msg!("run-totals", count = totals.scenarios, passed = totals.passed, failed = totals.failed);
    if totals.skipped > 0 {
        counts = msg!("skipped-totals", totals = counts, count = totals.skipped);
    }
    if totals.not_applicable > 0 {
        counts = msg!("not-applicable-totals", totals = counts, count = totals.not_applicable);
    }
    if totals.manual > 0 {
        console.hint(&msg!("manual-record-in-app", count = totals.manual));
    }
    if totals.stopped + totals.not_run > 0 {
        counts = msg!("stopped-totals", totals = counts, stopped = totals.stopped, not_run = totals.not_run);
    }
    if summary.data_may_remain {
        console.warning(&msg!("cleanup-incomplete"));
    }
    let report = console.text(&msg!("report-at", path = nearby(&summary.report)));
    console.result(&format!("{} · {report}", paint(BOLD, &console.text(&counts))));
}
