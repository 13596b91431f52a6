//! The lines that tell how each scenario, and the whole, came out.

use std::path::Path;

use idmtest_engine::diagnostic::error_summary;
use idmtest_engine::result::{ScenarioResult, Status, StepResult, cleanup_label, duration};
use idmtest_engine::text::printable;
use idmtest_messages::{Message, msg};
use idmtest_workbench::{CheckedScenario, RunSummary, Validation};

use crate::console::{BOLD, Console, DIM, colour, nearby, paint};
use crate::diagnostics;

/// Mismatches shown under a failure; the report has them all.
const MAX_MISMATCHES: usize = 10;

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

pub fn scenario(result: &ScenarioResult, workspace: &Path, console: &Console) {
    let id = &result.source_name;
    let time = paint(DIM, &console.text(&duration(result.duration_millis)));
    let mut line = format!("{} {}  {time}", console.mark(result.status), printable(id));
    let load_error = error_summary(&result.problems, id, 1);
    if let Some(failure) = load_error.clone().or_else(|| result.failure_summary()) {
        let outcome = paint(colour(result.status).bold(), &console.text(&result.status.label()));
        line += &format!(
            " — {} · {outcome}{}",
            console.text(&failure),
            if load_error.is_some() { "\n" } else { "" }
        );
    }
    console.result(&line);
    if let Some(step) = result.failed_step().filter(|step| step.status != Status::Stopped) {
        failed_step(step, &diagnostics::scenario_file(workspace, id), console);
    }
    for entry in &result.skipped_cleanup {
        let label = cleanup_label(entry.index, &entry.step_type, entry.description.as_deref());
        let params = idmtest_engine::value::text(&entry.resolved_params.clone().into()).into_owned();
        console
            .result(&format!("    {}", console.text(&msg!("cleanup-left", entry = label, params = params))));
    }
    diagnostics::show(&result.problems, workspace, id, console);
}

fn failed_step(step: &StepResult, file: &str, console: &Console) {
    console.result(&paint(DIM, &format!("    --> {file}:{}:{}", step.line, step.column)));
    let labels = [msg!("expected-label"), msg!("found-label")].map(|label| console.text(&label));
    let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    for check in step.checks.iter().filter(|check| !check.matched).take(MAX_MISMATCHES) {
        for (label, value) in labels.iter().zip([Some(check.expected()), check.found()]) {
            let value = value.map_or_else(
                || console.text(&msg!("no-value")),
                |value| format!("\"{}\"", printable(&value.render(console.locale()))),
            );
            console.result(&format!(
                "    {}  {}: {value}",
                paint(DIM, &format!("{label:width$}")),
                printable(&check.name)
            ));
        }
    }
}

pub fn totals(summary: &RunSummary, console: &Console) {
    let totals = summary.totals;
    let mut counts: Message =
        msg!("run-totals", count = totals.scenarios, passed = totals.passed, failed = totals.failed);
    if totals.stopped + totals.not_run > 0 {
        counts = msg!("stopped-totals", totals = counts, stopped = totals.stopped, not_run = totals.not_run);
    }
    if summary.data_may_remain {
        console.warning(&msg!("cleanup-incomplete"));
    }
    let report = console.text(&msg!("report-at", path = nearby(&summary.report)));
    console.result(&format!("{} · {report}", paint(BOLD, &console.text(&counts))));
}
