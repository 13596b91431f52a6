//! The `idmtest` command line.

mod arguments;
#[cfg(feature = "browser")]
mod browser;
mod cleanup;
mod commands;
mod compare;
mod console;
mod diagnostics;
mod doctor;
mod language;
mod lingering;
mod list;
mod order;
mod progress;
mod report;
mod results;
mod run;
mod secrets;
mod shell_help;
mod tree;
mod trust;
mod usage;
mod watch;
mod writes;

use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;

use arguments::{Arguments, Choice, Command};
use clap::Parser;
use console::Console;
use idmtest_messages::msg;
use idmtest_workbench::{EditorFile, Problem, RunRequest, ValidateRequest, Workbench, find_run};

#[global_allocator]
static ALLOCATOR: idmtest_workbench::Allocator = idmtest_workbench::allocator();

const SOME_FAILED: u8 = 1;
const COULD_NOT_START: u8 = 2;

fn main() -> ExitCode {
    if let Some(code) = idmtest_workbench::serve_if_child(&ALLOCATOR) {
        return code;
    }
    // A panic's text can quote a server's reply, which nothing has masked, so only its place is kept.
    static PANIC_PLACE: OnceLock<String> = OnceLock::new();
    std::panic::set_hook(Box::new(|panic| {
        drop(PANIC_PLACE.set(panic.location().map(ToString::to_string).unwrap_or_default()))
    }));

    let locale = std::panic::catch_unwind(|| language::of_command_line(&Workbench::default()));
    let console = Console::new(locale.unwrap_or_default());
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return usage::answer(error, &console),
    };
    let outcome = std::panic::catch_unwind(|| carry_out(&arguments, &console)).unwrap_or_else(|_| {
        Err(msg!("internal-error", place = PANIC_PLACE.get().cloned().unwrap_or_default()).into())
    });
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(SOME_FAILED),
        Err(problem) => {
            console.refusal(&problem);
            ExitCode::from(COULD_NOT_START)
        }
    }
}

/// Whether everything passed.
fn carry_out(arguments: &Arguments, console: &Console) -> Result<bool, Problem> {
    let workbench = Workbench::default();
    let (workspace, locale) = (&arguments.workspace, arguments.locale()?);
    let run = |request: RunRequest| {
        let request = RunRequest { locale, current_folder: std::env::current_dir().ok(), ..request };
        let drive = match arguments.command {
            Some(Command::Run { dry_run: true, .. }) => {
                return writes::dry_run(&workbench, &request, console);
            }
            Some(Command::Run { watch: true, .. }) => watch::watch,
            _ => run::run,
        };
        drive(&workbench, &request, console, arguments.verbose)
    };
    let validate = |profile: &Option<String>, choice: &Choice| {
        workbench.validate(&ValidateRequest {
            workspace: workspace.clone(),
            profile: profile.clone(),
            selection: choice.selection(&workbench, workspace, profile.as_deref())?,
            strict: choice.strict,
        })
    };
    match &arguments.command {
        None => {
            usage::overview(console);
            Ok(true)
        }
        Some(Command::Init { folder }) => init(&workbench, folder.as_ref().unwrap_or(workspace), console),
        Some(Command::Validate { profile, choice }) => {
            Ok(results::validation(&validate(profile, choice)?, workspace, console))
        }
        Some(Command::List { profile, choice, json }) => {
            list::show(&validate(profile, choice)?.scenarios, *json, console);
            Ok(true)
        }
        Some(Command::Run { profile, choice, seed, jobs, shard, yes, .. }) => run(RunRequest {
            workspace: workspace.clone(),
            profile: profile.clone(),
            selection: choice.selection(&workbench, workspace, Some(profile))?,
            strict: choice.strict,
            seed: *seed,
            jobs: jobs.unwrap_or(1).into(),
            shard: shard.clone().map(TryInto::try_into).transpose()?,
            is_confirmed: *yes,
            ..RunRequest::default()
        }),
        Some(Command::Cleanup(asked)) => cleanup::carry_out(&workbench, workspace, asked, console),
        Some(Command::Merge { runs }) => {
            let folders: Result<Vec<_>, _> = runs.iter().map(|run| find_run(run, workspace)).collect();
            let summary = workbench.merge(workspace, &folders?)?;
            results::totals(&summary, console);
            Ok(summary.totals.all_passed())
        }
        Some(Command::Report(asked)) => {
            // The variable chose the language of the run; only the flag puts a stored run in another.
            let locale = locale.filter(|_| language::is_in_flag());
            report::write(&workbench, workspace, asked, locale, console).map(|()| true)
        }
        Some(Command::Commands { action }) => commands::carry_out(&workbench, workspace, action, console),
        Some(Command::Doctor { profile }) => doctor::examine(&workbench, workspace, profile, console),
        Some(Command::Trust { action }) => trust::carry_out(&workbench, action, console),
        Some(Command::Compare(runs)) => compare::show(&workbench, workspace, runs, console),
        Some(Command::Secrets { action }) => {
            secrets::carry_out(&workbench, workspace, action, console).map(|()| true)
        }
        Some(Command::Demo { folder, broken, no_run }) => {
            let demo = workbench.write_demo(folder.as_deref(), *broken)?;
            console.say(&msg!("demo-ready", path = demo.workspace.as_path()));
            if *no_run {
                return Ok(true);
            }
            let passed = run(RunRequest { fallback_locale: console.locale(), ..demo.run_request() })?;
            console.hint(&if *broken { msg!("demo-was-broken") } else { msg!("try-broken-demo") });
            Ok(passed)
        }
        #[cfg(feature = "browser")]
        Some(Command::Ui { port, no_open }) => {
            browser::serve(workbench.asked_for(locale), workspace, port.unwrap_or(0), !no_open, console)
        }
        #[cfg(not(feature = "browser"))]
        Some(Command::Ui { .. }) => {
            Err(Problem { help: Some(msg!("browser-how-to-build")), ..msg!("browser-not-built").into() })
        }
        Some(Command::Schema { flow, types }) => {
            let file = match (flow, types) {
                (true, _) => EditorFile::FlowSchema,
                (_, true) => EditorFile::ProgramTypes,
                _ => EditorFile::ScenarioSchema,
            };
            console.result(workbench.editor_file(file, console.locale()).trim_end());
            Ok(true)
        }
        Some(Command::Completions { shell }) => {
            console.result(shell_help::completions(*shell, console.locale()).trim_end());
            Ok(true)
        }
        Some(Command::ManPages { folder }) => {
            shell_help::write_man_pages(folder, console.locale()).map(|()| true)
        }
        Some(Command::Steps { name }) => {
            console.result(workbench.step_reference(name.as_deref(), console.locale())?.trim_end());
            Ok(true)
        }
    }
}

fn init(workbench: &Workbench, folder: &Path, console: &Console) -> Result<bool, Problem> {
    for file in workbench.init(folder, console.locale())? {
        console.say(&if file.created {
            msg!("file-created", file = file.name)
        } else {
            msg!("file-skipped", file = file.name)
        });
    }
    let shown = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
    console.say(&msg!("workspace-ready", path = shown.as_path()));
    console.hint(&msg!("after-init"));
    Ok(true)
}
