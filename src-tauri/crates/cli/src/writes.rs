//! The writes that a run would make: `--dry-run`, and the question that a protected profile asks.

use idmtest_engine::result::Status;
use idmtest_engine::run::Write;
use idmtest_engine::text::printable;
use idmtest_engine::value;
use idmtest_messages::msg;
use idmtest_workbench::{Problem, Protection, Rehearsal, RunRequest, ScenarioWrites, Workbench};

use crate::console::{BOLD, Console, DIM, paint};
use crate::run::{Terminal, block_on};

/// Whether every scenario could run.
pub fn dry_run(workbench: &Workbench, request: &RunRequest, console: &Console) -> Result<bool, Problem> {
    let rehearsal = block_on(workbench.rehearse(request))?;
    show(&rehearsal, console);
    console.say(&msg!("dry-run-over", seed = rehearsal.seed.to_string()));
    let is_refused = rehearsal.protection == Protection::ReadOnly && rehearsal.write_count() > 0;
    if is_refused {
        console.warning(&msg!("dry-run-read-only", profile = &request.profile));
    }
    Ok(!is_refused && rehearsal.scenarios.iter().all(|scenario| scenario.problem.is_none()))
}

/// The same request, once the user has agreed to its writes.
pub async fn confirmed(
    terminal: &mut Terminal<'_>,
    request: &RunRequest,
) -> Result<Option<RunRequest>, Problem> {
    let rehearsal = terminal.workbench.rehearse(request).await?;
    show(&rehearsal, terminal.console);
    let is_confirmed = terminal.agrees(msg!("protection-ask", profile = &request.profile)).await;
    terminal.console.result("");
    Ok(is_confirmed.then(|| RunRequest { is_confirmed, seed: Some(rehearsal.seed), ..request.clone() }))
}

fn show(rehearsal: &Rehearsal, console: &Console) {
    for ScenarioWrites { scenario, writes, problem } in &rehearsal.scenarios {
        if let Some(problem) = problem {
            let mark = console.mark(Status::SetupProblem);
            console.result(&format!("{mark} {} — {}", printable(scenario), console.text(problem)));
        } else if !writes.is_empty() {
            console.result(&paint(BOLD, &printable(scenario)));
            writes.iter().for_each(|write| show_write(write, write.is_cleanup, console));
        }
    }
    let writing = rehearsal.scenarios.iter().filter(|scenario| !scenario.writes.is_empty()).count();
    let (count, all) = (rehearsal.write_count(), rehearsal.scenarios.len());
    console.say(&msg!("writes-totals", count = count, writing = writing, all = all));
}

pub fn show_write(write: &Write, says_cleanup: bool, console: &Console) {
    let remarks =
        [says_cleanup.then(|| msg!("write-in-cleanup")), (!write.is_certain).then(|| msg!("write-perhaps"))];
    let remarks: String =
        remarks.iter().flatten().map(|remark| format!(" ({})", console.text(remark))).collect();
    let param =
        |(name, given)| format!("  {} {}", paint(DIM, &format!("{name}:")), printable(&value::text(given)));
    let params: String = write.params.iter().map(|(name, given)| param((printable(name), given))).collect();
    console.result(&format!("    {}{}{params}", write.step, paint(DIM, &remarks)));
}
