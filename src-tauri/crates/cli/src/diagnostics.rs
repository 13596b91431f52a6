//! Shows a file's problems under its own lines.

use std::path::Path;

use annotate_snippets::{Annotation, AnnotationKind, Level, Renderer, Snippet};
use idmtest_engine::diagnostic::{Diagnostic, Excerpt, Severity};
use idmtest_engine::load::is_neotl;
use idmtest_messages::msg;

use crate::console::{Console, nearby};

pub fn scenario_file(workspace: &Path, id: &str) -> String {
    nearby(&workspace.join("scenarios").join(id))
}

/// Errors are results; warnings go to standard error.
pub fn show(problems: &[Diagnostic], workspace: &Path, id: &str, console: &Console) {
    for problem in problems {
        let text = render(problem, workspace, id, console);
        match problem.severity {
            Severity::Error => console.result(&text),
            Severity::Warning => console.aside(&text),
        }
    }
}

fn render(problem: &Diagnostic, workspace: &Path, id: &str, console: &Console) -> String {
    let level = match problem.severity {
        Severity::Error => Level::ERROR.with_name(console.text(&msg!("error-label"))),
        Severity::Warning => Level::WARNING.with_name(console.text(&msg!("warning-label"))),
    };
    let help = problem.help.as_ref().map(|help| console.text(help));
    let (file, line) = (scenario_file(workspace, id), problem.line);
    let snippets = match &problem.origin {
        None => vec![snippet(file, line, &problem.excerpt, AnnotationKind::Primary, help)],
        Some(origin) => {
            let used = console.text(&if is_neotl(id) {
                msg!("neotl-imported-here")
            } else {
                msg!("flow-used-here")
            });
            let inner = snippet(
                nearby(&workspace.join(&origin.file)),
                origin.line,
                &origin.excerpt,
                AnnotationKind::Primary,
                help,
            );
            let outer = snippet(file, line, &problem.excerpt, AnnotationKind::Context, Some(used));
            [inner].into_iter().chain(Some(outer).filter(|_| !problem.excerpt.marked.is_empty())).collect()
        }
    };
    let title = level.primary_title(console.text(&problem.message)).id(problem.message.key.as_ref());
    Renderer::styled().render(&[title.elements(snippets)]) + "\n"
}

fn snippet(
    file: String,
    line: usize,
    excerpt: &Excerpt,
    kind: AnnotationKind,
    label: Option<String>,
) -> Snippet<'static, Annotation<'static>> {
    let Excerpt { before, marked, after } = excerpt;
    let mark = kind.span(before.len()..before.len() + marked.len()).label(label);
    Snippet::source(format!("{before}{marked}{after}\n")).path(file).line_start(line).annotation(mark)
}
