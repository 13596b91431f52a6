//! Shows a file's problems under its own lines.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use idmtest_engine::diagnostic::{Diagnostic, Excerpt, Severity};
use idmtest_messages::msg;

use crate::console::{Console, nearby};

pub fn scenario_file(workspace: &Path, id: &str) -> String {
    nearby(&workspace.join("scenarios").join(id))
}

/// Errors are results; warnings go to standard error.
pub fn show(problems: &[Diagnostic], workspace: &Path, id: &str, console: &Console) {
    for problem in problems {
        let text = render(problem, &scenario_file(workspace, id), console);
        match problem.severity {
            Severity::Error => console.result(&text),
            Severity::Warning => console.aside(&text),
        }
    }
}

fn render(problem: &Diagnostic, file: &str, console: &Console) -> String {
    let level = match problem.severity {
        Severity::Error => Level::ERROR.with_name(console.text(&msg!("error-label"))),
        Severity::Warning => Level::WARNING.with_name(console.text(&msg!("warning-label"))),
    };
    let Excerpt { before, marked, after } = &problem.excerpt;
    let mark = AnnotationKind::Primary
        .span(before.len()..before.len() + marked.len())
        .label(problem.help.as_ref().map(|help| console.text(help)));
    let snippet = Snippet::source(format!("{before}{marked}{after}\n"))
        .path(file)
        .line_start(problem.line)
        .annotation(mark);
    let report =
        level.primary_title(console.text(&problem.message)).id(problem.message.key.as_ref()).element(snippet);
    Renderer::styled().render(&[report]) + "\n"
}
