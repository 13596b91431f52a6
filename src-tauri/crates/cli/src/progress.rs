//! The live lines at the bottom of a terminal: where the run is, and what a wait is seeing.

use std::time::Duration;

use idmtest_engine::result::{cleanup_label, duration, phase_label};
use idmtest_engine::text::printable;
use idmtest_messages::msg;
use idmtest_workbench::Event;
use indicatif::{ProgressBar, ProgressStyle};

use crate::console::Console;

const LAYOUT: &str = "{spinner:.cyan} {pos}/{len} {prefix:.bold}\n  {wide_msg:.dim}";

/// Draws nothing when standard error is not a terminal.
pub struct Progress<'a> {
    bar: ProgressBar,
    console: &'a Console,
}

impl<'a> Progress<'a> {
    pub fn new(console: &'a Console) -> Self {
        let style = ProgressStyle::with_template(LAYOUT).unwrap_or_else(|_| ProgressStyle::default_spinner());
        let style =
            style.tick_chars(if console.has_symbols { "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏ " } else { "|/-\\ " });
        Self { bar: ProgressBar::no_length().with_style(style), console }
    }

    pub fn follow(&self, event: &Event) {
        if self.bar.is_hidden() {
            return;
        }
        let doing = match event {
            Event::RunStarted { scenarios, .. } => {
                self.bar.set_length(scenarios.len() as u64);
                return self.bar.enable_steady_tick(Duration::from_millis(100));
            }
            Event::ScenarioStarted { scenario, .. } => {
                self.bar.set_prefix(printable(scenario).into_owned());
                return self.bar.inc(1);
            }
            Event::ScenarioFinished { result } if result.steps.is_empty() => return self.bar.inc(1),
            Event::RunFinished { .. } => return self.bar.finish_and_clear(),
            Event::StepStarted { index, step_type, description, phase, .. } => {
                phase_label(*phase, *index, step_type, description.as_deref())
            }
            Event::CleanupStarted { index, step_type, description, .. } => {
                cleanup_label(*index, step_type, description.as_deref())
            }
            Event::StepWaiting { index, elapsed_millis, timeout_millis, seen: Some(seen), .. } => msg!(
                "waiting-for-step",
                number = index + 1,
                elapsed = duration(*elapsed_millis),
                timeout = duration(*timeout_millis),
                seen = seen.clone()
            ),
            _ => return,
        };
        self.bar.set_message(self.console.text(&doing));
    }

    /// Lets `print` write lines that stay, above the live ones.
    pub fn above(&self, print: impl FnOnce()) {
        // Suspending redraws the bar, even one that has not started.
        if self.bar.length().is_some() { self.bar.suspend(print) } else { print() }
    }
}
