//! The lines of `run.log`. They are always in English, and each starts with its time.

use idmtest_engine::event::Event;
use idmtest_engine::result::{ITEM, cleanup_label, phase_label};
use idmtest_engine::text::printable;

/// The log's text for an event, ending in a line break; `None` if it logs nothing.
pub fn lines(event: &Event) -> Option<String> {
    let lines = match event {
        Event::RunStarted { run, info, .. } => {
            let version = env!("CARGO_PKG_VERSION");
            let start = format!(
                "run {run} started: idmtest {version}, {} scenarios, seed {}",
                info.selected,
                info.seed.unwrap_or_default()
            );
            let endpoints = info
                .endpoints
                .iter()
                .map(|(label, url)| format!("{label}: {}", url.as_str().unwrap_or_default()));
            [start].into_iter().chain(endpoints).collect()
        }
        Event::Warning { message } => vec![format!("warning: {message}")],
        Event::ScenarioStarted { scenario, name, .. } => vec![format!("{scenario} started: {name}")],
        Event::StepWaiting { scenario, index, attempt, message, .. } => {
            vec![format!("{scenario}, step {}, attempt {attempt}: {message}", index + 1)]
        }
        Event::StepFinished { scenario, step, depth } => {
            let item = step.description.as_deref().filter(|_| step.step_type == ITEM);
            let label = format!(
                "{}{}",
                "› ".repeat(*depth),
                phase_label(step.phase, step.index, &step.step_type, item)
            );
            vec![format!(
                "{scenario}, {label} {} in {} ms: {}",
                step.status.label(),
                step.duration_millis,
                step.message
            )]
        }
        Event::Paused { scenario, .. } => vec![format!("{scenario} paused")],
        Event::CleanupFinished { scenario, entry } => {
            let label = cleanup_label(entry.index, &entry.step_type, None);
            vec![format!("{scenario}, {label} {:?}: {}", entry.status, entry.message)]
        }
        Event::ScenarioFinished { result } => {
            let id = &result.source_name;
            let problems = result
                .problems
                .iter()
                .map(|problem| format!("{:?}: {}", problem.severity, problem.summary(id)));
            problems.chain([format!("{id} ended: {}", result.status.label())]).collect()
        }
        Event::RunFinished { totals, .. } => vec![format!(
            "run ended: {} passed, {} findings, {} setup problems, {} stopped, {} not run",
            totals.passed, totals.findings, totals.setup_problems, totals.stopped, totals.not_run
        )],
        Event::StepStarted { .. } | Event::CleanupStarted { .. } => return None,
    };
    let now = jiff::Timestamp::now();
    Some(lines.iter().map(|line| format!("{now:.3} {}\n", printable(line))).collect())
}
