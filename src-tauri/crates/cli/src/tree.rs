//! What is shown under a scenario's line: the steps that failed, inside the flows and loops that hold them.

use std::path::Path;

use idmtest_engine::result::{Check, CleanupStatus, SCRIPT, ScenarioResult, Status, StepResult, split_case};
use idmtest_engine::text::printable;
use idmtest_messages::msg;

use crate::console::{Console, DIM, nearby, paint};
use crate::diagnostics;

/// Of one step, and of one list of steps; the report has them all.
const MAX_SHOWN: usize = 10;

pub struct Tree<'a> {
    pub result: &'a ScenarioResult,
    pub workspace: &'a Path,
    pub console: &'a Console,
}

impl Tree<'_> {
    pub fn show(&self) {
        let failed: Vec<_> = self.result.steps.iter().filter(|step| step.status.is_failure()).collect();
        match failed.as_slice() {
            // The scenario's own line has named it.
            [only] if only.children.iter().all(|child| child.is_manual_check()) => self.details(only, "    "),
            several => several.iter().take(MAX_SHOWN).for_each(|step| self.branch(step, "    ", "    ")),
        }
        let untidy = self.result.cleanup.iter().filter(|entry| entry.status == CleanupStatus::Failed);
        for entry in untidy.filter(|entry| !entry.children.is_empty()) {
            let (mark, label) = (self.console.mark(Status::SetupProblem), self.console.text(&entry.label()));
            self.console.result(&format!("    {mark} {label}"));
            self.children(&entry.children, "    ");
        }
        for entry in self.result.cleanup.iter().filter(|entry| entry.step_type == SCRIPT) {
            self.position(None, entry.line, entry.column, "    ");
        }
        for line in self.result.manual_checks().flat_map(StepResult::instructions) {
            self.console
                .result(&format!("    {}", self.console.text(&msg!("manual-instruction", text = line))));
        }
    }

    /// `first` starts its own line, and `rest` those below it.
    fn branch(&self, step: &StepResult, first: &str, rest: &str) {
        let (mark, label) = (self.console.mark(step.status), self.console.text(&step.label()));
        self.console.result(&format!("{}{mark} {label}", paint(DIM, first)));
        if step.status.is_failure() {
            let own_fault = step.children.iter().all(|child| child.success);
            self.children(&step.children, rest);
            if own_fault {
                self.details(step, &format!("{rest}  "));
            }
        }
    }

    fn children(&self, steps: &[StepResult], indent: &str) {
        let is_shown = |step: &&StepResult| steps.len() <= MAX_SHOWN || !step.success;
        let shown: Vec<_> = steps.iter().filter(is_shown).take(MAX_SHOWN).collect();
        let [fork, stem, end] =
            if self.console.has_symbols { ["├─ ", "│  ", "└─ "] } else { ["|- ", "|  ", "`- "] };
        for (at, step) in shown.iter().enumerate() {
            let (first, rest) = if at + 1 == steps.len() { (end, "   ") } else { (fork, stem) };
            self.branch(step, &format!("{indent}{first}"), &format!("{indent}{rest}"));
        }
        if shown.len() < steps.len() {
            let more = self.console.text(&msg!("tree-more", count = steps.len() - shown.len()));
            self.console.result(&paint(DIM, &format!("{indent}{end}{more}")));
        }
    }

    fn position(&self, flow: Option<&str>, line: usize, column: usize, indent: &str) {
        let file = match flow {
            Some(flow) => nearby(&self.workspace.join(flow)),
            None => diagnostics::scenario_file(self.workspace, split_case(&self.result.source_name).0),
        };
        self.console.result(&paint(DIM, &format!("{indent}--> {file}:{line}:{column}")));
    }

    fn details(&self, step: &StepResult, indent: &str) {
        self.position(step.file.as_deref(), step.line, step.column, indent);
        step.checks
            .iter()
            .filter(|check| !check.matched)
            .take(MAX_SHOWN)
            .for_each(|check| self.mismatch(check, indent));
    }

    fn mismatch(&self, check: &Check, indent: &str) {
        let console = self.console;
        let labels = [msg!("expected-label"), msg!("found-label")].map(|label| console.text(&label));
        let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
        for (label, value) in labels.iter().zip([Some(check.expected()), check.found()]) {
            let value = value.map_or_else(
                || console.text(&msg!("no-value")),
                |value| format!("\"{}\"", printable(&value.render(console.locale()))),
            );
            let label = paint(DIM, &format!("{indent}{label:width$}"));
            console.result(&format!("{label}  {}: {value}", printable(&check.name)));
        }
    }
}
