//! A problem in a file, ready to be shown under the user's own line.

use idmtest_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::mask::Masker;
use crate::result::join;
use crate::yaml::Span;

/// Characters kept on each side of the marked text in a very long line.
const CONTEXT: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Diagnostic {
    pub severity: Severity,
    /// Its key is the problem's code.
    pub message: Message,
    pub help: Option<Message>,
    /// The step or cleanup entry that holds the problem.
    pub within: Option<Message>,
    pub line: usize,
    pub column: usize,
    pub excerpt: Excerpt,
    /// Where it is, if that is in a flow. The position above is then that of the step that uses the flow.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Box<Origin>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Origin {
    /// In the workspace.
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub excerpt: Excerpt,
}

/// The source line, masked and split around the text at fault.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Excerpt {
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Excerpt {
    pub(crate) fn new(line: &str, span: Span, masker: &Masker) -> Self {
        let offset = |column: usize| {
            line.char_indices().nth(column.saturating_sub(1)).map_or(line.len(), |(at, _)| at)
        };
        let start = offset(span.column);
        let end = if span.end_line == span.line { offset(span.end_column).max(start) } else { line.len() };
        let [before, marked, after] = masker.source_line(line, start..end);
        let skipped = before.chars().count().saturating_sub(CONTEXT);
        Self {
            before: before.chars().skip(skipped).collect(),
            marked: marked.chars().take(CONTEXT).collect(),
            after: after.chars().take(if marked.chars().count() > CONTEXT { 0 } else { CONTEXT }).collect(),
        }
    }
}

impl Diagnostic {
    /// A warning that a step gave as it ran. Of its line, only its type is shown.
    pub(crate) fn of_step(message: Message, step_type: &str, span: Span, within: Message) -> Self {
        let before = " ".repeat(span.column.saturating_sub(1).min(CONTEXT));
        Self {
            severity: Severity::Warning,
            message,
            help: None,
            within: Some(within),
            line: span.line,
            column: span.column,
            excerpt: Excerpt { before, marked: step_type.to_owned(), after: String::new() },
            origin: None,
        }
    }

    /// A warning about a program as a whole, which only its run could show.
    pub(crate) fn of_file(message: Message) -> Self {
        let (severity, excerpt) = (Severity::Warning, Excerpt::default());
        Self { severity, message, help: None, within: None, line: 1, column: 1, excerpt, origin: None }
    }

    /// For a step's warning, whose position is in `file` and not in the scenario's own.
    pub(crate) fn move_to(&mut self, file: &str) {
        let (line, column) = (std::mem::replace(&mut self.line, 1), std::mem::replace(&mut self.column, 1));
        let excerpt = std::mem::take(&mut self.excerpt);
        self.origin = Some(Box::new(Origin { file: file.to_owned(), line, column, excerpt }));
    }

    /// One line: `hr/join.yaml:14:7, step 2 (ldap.verify): …`.
    pub fn summary(&self, file: &str) -> Message {
        let position = format!("{file}:{}:{}", self.line, self.column);
        let problem = match &self.help {
            Some(help) => msg!("joined", first = self.message.clone(), rest = help.clone()),
            None => self.message.clone(),
        };
        match &self.within {
            Some(within) => {
                msg!("problem-within", file = position, within = within.clone(), problem = problem)
            }
            None => msg!("problem-at", place = position, problem = problem),
        }
    }
}

/// The first `most` errors in one line, or `None` if there are only warnings.
pub fn error_summary(problems: &[Diagnostic], file: &str, most: usize) -> Option<Message> {
    let errors = problems.iter().filter(|problem| problem.severity == Severity::Error);
    join(errors.map(|error| error.summary(file)), most)
}
