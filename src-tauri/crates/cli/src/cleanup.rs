//! `idmtest cleanup`.

use std::path::Path;

use clap::Args;
use idmtest_engine::result::{CleanupStatus, SCRIPT, Status};
use idmtest_engine::run::Repayment;
use idmtest_engine::text::printable;
use idmtest_messages::msg;
use idmtest_workbench::{Leftover, Problem, RunRequest, Stop, Workbench};

use crate::console::{BOLD, Console, DIM, paint};
use crate::run::{Terminal, in_terminal};
use crate::writes::show_write;

#[derive(Args)]
pub struct CleanupArguments {
    #[arg(help = "help-run-profile", long)]
    profile: String,
    #[arg(help = "help-cleanup-yes", long)]
    yes: bool,
    #[arg(help = "help-cleanup-forget", long)]
    forget: bool,
}

/// Whether nothing is owed any more, and nothing failed on the way.
pub fn carry_out(
    workbench: &Workbench,
    workspace: &Path,
    asked: &CleanupArguments,
    console: &Console,
) -> Result<bool, Problem> {
    let profile = &asked.profile;
    let request =
        RunRequest { workspace: workspace.into(), profile: profile.clone(), ..RunRequest::default() };
    in_terminal(workbench, console, false, async |terminal| {
        let leftovers = workbench.leftovers(&request).await?;
        if leftovers.is_empty() {
            console.say(&msg!("journal-nothing-owed", profile = profile));
            return Ok(true);
        }
        leftovers.iter().for_each(|leftover| show(leftover, console));
        let question =
            if asked.forget { msg!("journal-ask-forget") } else { msg!("journal-ask", profile = profile) };
        if !asked.yes && !terminal.agrees(question).await {
            console.result("");
            console.say(&msg!("journal-left-alone"));
            return Ok(false);
        }
        let runs: Vec<_> = leftovers.into_iter().map(|leftover| leftover.run).collect();
        if !asked.forget {
            return clean(terminal, &request, &runs).await;
        }
        workbench.forget_leftovers(&request, &runs)?;
        console.say(&msg!("journal-forgotten"));
        Ok(true)
    })
}

fn show(Leftover { run, scenario, writes, by_hand }: &Leftover, console: &Console) {
    console.result(&format!("{}  {}", paint(BOLD, &printable(scenario)), paint(DIM, &printable(run))));
    writes.iter().for_each(|write| show_write(write, false, console));
    by_hand.iter().for_each(|problem| console.result(&format!("    {}", console.text(problem))));
    if writes.is_empty() && by_hand.is_empty() {
        console.result(&format!("    {}", console.text(&msg!("journal-nothing-to-write"))));
    }
}

async fn clean(terminal: &mut Terminal<'_>, request: &RunRequest, runs: &[String]) -> Result<bool, Problem> {
    let (console, stop, mut has_failed) = (terminal.console, Stop::default(), false);
    console.result("");
    let listener = |Repayment { result, is_settled }: &Repayment| {
        has_failed |= result.may_leave_data();
        let is_clean = *is_settled && !result.may_leave_data();
        let mark = console.mark(if is_clean { Status::Passed } else { Status::SetupProblem });
        console.result(&format!("{mark} {}", printable(&result.source_name)));
        let mut lines = Vec::new();
        for entry in result.cleanup.iter().filter(|entry| entry.status != CleanupStatus::Skipped) {
            let is_named = entry.status == CleanupStatus::Failed && entry.step_type != SCRIPT;
            let step = if is_named { format!("{}: ", entry.step_type) } else { String::new() };
            lines.push(step + &console.text(&entry.message()));
        }
        lines.extend((lines.is_empty() && is_clean).then(|| console.text(&msg!("journal-nothing-to-write"))));
        lines.iter().for_each(|line| console.result(&format!("    {line}")));
        result.problems.iter().for_each(|warning| console.warning(&warning.message));
    };
    let is_done = {
        let mut cleaning = Box::pin(terminal.workbench.clean_leftovers(request, runs, &stop, listener));
        loop {
            tokio::select! {
                is_done = &mut cleaning => break is_done?,
                _ = terminal.signals.next() => stop.request(),
            }
        }
    };
    console.say(&match (is_done, has_failed) {
        (false, _) => msg!("journal-still-owed"),
        (true, true) => msg!("journal-done-with-refusals"),
        (true, false) => msg!("journal-all-done"),
    });
    Ok(is_done && !has_failed)
}
