//! `idmtest commands`.

use std::path::Path;

use idmtest_engine::text::printable;
use idmtest_messages::msg;
use idmtest_workbench::{Approval, Command, Problem, Workbench};

use crate::arguments::{CommandAction, CommandChoice};
use crate::console::{AMBER, BOLD, Console, DIM, GREEN, RED, paint};

/// False if a command that was to be approved is not.
pub fn carry_out(
    workbench: &Workbench,
    workspace: &Path,
    action: &CommandAction,
    console: &Console,
) -> Result<bool, Problem> {
    let chosen = |CommandChoice { profile, names }: &CommandChoice| {
        let commands = workbench.commands(workspace, profile, names)?;
        if commands.is_empty() {
            console.say(&msg!("no-commands", profile = profile));
        }
        Ok::<_, Problem>(commands)
    };
    let mut all_approved = true;
    match action {
        CommandAction::List(choice) => chosen(choice)?.iter().for_each(|command| show(command, console)),
        CommandAction::Approve { choice, yes } => {
            for command in chosen(choice)? {
                if command.approval == Approval::Approved {
                    console.say(&msg!("already-approved", name = command.name));
                    continue;
                }
                show(&command, console);
                if let Some(definition) = command
                    .definition
                    .ok()
                    .filter(|_| *yes || console.agrees(&msg!("ask-approval", name = &command.name)))
                {
                    workbench.approve(workspace, &choice.profile, &definition)?;
                    console.say(&msg!("now-approved", name = command.name));
                } else {
                    all_approved = false;
                    console.say(&msg!("left-unapproved", name = command.name));
                }
            }
        }
        CommandAction::Revoke(CommandChoice { profile, names }) => {
            let revoked = workbench.revoke(workspace, profile, names)?;
            if revoked.is_empty() {
                console.say(&msg!("nothing-to-revoke"));
            }
            revoked.iter().for_each(|name| console.say(&msg!("now-revoked", name = name)));
        }
    }
    Ok(all_approved)
}

fn show(command: &Command, console: &Console) {
    let name = paint(BOLD, &printable(&command.name));
    let definition = match &command.definition {
        Ok(definition) => definition,
        Err(problem) => {
            return console.result(&format!("{name}  {}", paint(RED, &console.text(&problem.message))));
        }
    };
    let (style, state) = match command.approval {
        Approval::Approved => (GREEN, msg!("approval-given")),
        Approval::New => (AMBER, msg!("approval-missing")),
        Approval::Changed => (AMBER, msg!("approval-outdated")),
    };
    let label =
        definition.label.as_deref().map(|label| format!(" ({})", printable(label))).unwrap_or_default();
    console.result(&format!("{name}{label}  {}", paint(style, &console.text(&state))));
    for (key, value) in &definition.shown {
        console.result(&format!("    {} {}", paint(DIM, &format!("{key:12}")), printable(value)));
    }
}
