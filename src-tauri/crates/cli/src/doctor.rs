//! `idmtest doctor`.

use std::path::Path;

use idmtest_engine::result::{Status, duration};
use idmtest_messages::msg;
use idmtest_workbench::{Problem, SystemHealth, Workbench};

use crate::console::{AMBER, BOLD, Console, DIM, RED, paint};
use crate::run::block_on;

/// Whether every connection works.
pub fn examine(
    workbench: &Workbench,
    workspace: &Path,
    profile: &str,
    console: &Console,
) -> Result<bool, Problem> {
    let current_folder = std::env::current_dir().unwrap_or_else(|_| workspace.to_owned());
    let checkup = block_on(workbench.doctor(workspace, profile, &current_folder))?;
    checkup.warnings.iter().for_each(|warning| console.warning(warning));
    let title = |system: &SystemHealth| console.text(&system.title);
    let width = checkup.systems.iter().map(|system| title(system).chars().count()).max().unwrap_or(0);
    for system in &checkup.systems {
        show(system, &format!("{:width$}", title(system)), console);
    }
    let (count, failed) =
        (checkup.systems.len(), checkup.systems.iter().filter(|system| system.failure.is_some()).count());
    let totals = msg!("doctor-totals", count = count, working = count - failed, failed = failed);
    console.result(&paint(BOLD, &console.text(&totals)));
    Ok(failed == 0)
}

fn show(system: &SystemHealth, title: &str, console: &Console) {
    let millis = system.took.as_millis().try_into().unwrap_or(u64::MAX);
    let time = paint(DIM, &format!("{:>7}", console.text(&duration(millis))));
    let worked: Vec<String> = system.worked.iter().map(|message| console.text(message)).collect();
    match &system.failure {
        None => console.result(&format!(
            "{} {title}  {time}  {}",
            console.mark(Status::Passed),
            worked.join("; ")
        )),
        Some(failure) => {
            let outcome = paint(RED.bold(), &console.text(&Status::SetupProblem.label()));
            console.result(&format!("{} {title}  {time}  {outcome}", console.mark(Status::SetupProblem)));
            for line in worked.into_iter().chain([console.text(failure)]) {
                console.result(&format!("    {line}"));
            }
        }
    }
    if system.is_insecure {
        console.result(&format!("    {}", paint(AMBER, &console.text(&msg!("doctor-insecure")))));
    }
}
