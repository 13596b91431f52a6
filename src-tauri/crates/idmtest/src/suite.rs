//! A workspace's scenarios under `cargo test`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use idmtest_engine::result::{ScenarioResult, Status, split_case};
use idmtest_workbench::{Event, RunRequest, Selection, Signals, Stop, Workbench, Workspace};
use libtest_mimic::{Arguments, Completion, Failed, Trial};

use crate::error::refusal;
use crate::{Error, Result};

type Results = BTreeMap<String, Vec<Arc<ScenarioResult>>>;

/// One test for each scenario file. Its test program needs `harness = false` in `Cargo.toml`.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     idmtest::Suite::new("acceptance", "uat").run()
/// }
/// ```
///
/// The files that `cargo test` selects make one run, so that a refused login is tried once and there is one report.
pub struct Suite {
    workspace: PathBuf,
    profile: String,
}

impl Suite {
    pub fn new(workspace: impl Into<PathBuf>, profile: &str) -> Self {
        Self { workspace: workspace.into(), profile: profile.to_owned() }
    }

    /// Takes the test harness's arguments. A scenario that is not applicable counts as ignored.
    pub fn run(self) -> ExitCode {
        let ids = Workspace::open(&self.workspace).and_then(|workspace| workspace.scenario_ids());
        let ids = match ids {
            Ok(ids) if !ids.is_empty() => ids,
            Ok(_) => return refuse("the workspace has no scenarios"),
            Err(error) => return refuse(&error.message().to_string()),
        };
        let arguments = Arguments::from_args();
        let is_chosen = |id: &&String| !arguments.is_filtered_out(&Trial::test(*id, || Ok(())));
        let chosen = ids.iter().filter(is_chosen).cloned().collect();
        let results = Arc::new(LazyLock::new(move || self.results(chosen)));
        let trial = |id: String| {
            let results = Arc::clone(&results);
            Trial::ignorable_test(id.clone(), move || outcome(results.as_ref().as_ref()?.get(&id)))
        };
        libtest_mimic::run(&arguments, ids.into_iter().map(trial).collect()).exit_code()
    }

    fn results(self, ids: Vec<String>) -> Result<Results> {
        let Self { workspace, profile } = self;
        let request =
            RunRequest { workspace, profile, selection: Selection::Ids(ids), ..RunRequest::default() };
        let results = Mutex::new(Results::new());
        let listener = |event: &Event| {
            if let Event::ScenarioFinished { result } = event {
                let file = split_case(&result.source_name).0.to_owned();
                results
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .entry(file)
                    .or_default()
                    .push(Arc::clone(result));
            }
        };
        let (workbench, stop) = (Workbench::embedded(), Stop::default());
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::setup)?;
        let summary = runtime.block_on(async {
            // Ctrl-C lets cleanup run, as it does on the command line.
            let mut signals = Signals::listen().map_err(Error::setup)?;
            let mut run = Box::pin(workbench.run(&request, &stop, listener));
            loop {
                tokio::select! {
                    summary = &mut run => break summary.map_err(refusal),
                    may_abandon = signals.next() => if may_abandon || !stop.is_requested() { stop.request() },
                }
            }
        })?;
        if stop.is_requested() {
            return Err(Error::setup(format!("the run was stopped; see {}", summary.report.display())));
        }
        Ok(results.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}

fn refuse(problem: &str) -> ExitCode {
    eprintln!("{problem}");
    ExitCode::FAILURE
}

fn outcome(rows: Option<&Vec<Arc<ScenarioResult>>>) -> std::result::Result<Completion, Failed> {
    let rows = rows.ok_or("it did not run")?;
    let told =
        |row: &Arc<ScenarioResult>| Some(format!("{}: {}", row.status.label(), row.failure_summary()?));
    match Status::of_parts(rows.iter().map(|row| row.status)) {
        Status::NotApplicable => Ok(Completion::ignored_with(Status::NotApplicable.label())),
        status if status.is_success() => Ok(Completion::Completed),
        _ => Err(rows.iter().filter_map(told).collect::<Vec<_>>().join("\n").into()),
    }
}
