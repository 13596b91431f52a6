//! The state of one file's checks, and how its problems become diagnostics.

use idmtest_messages::{Message, msg};

use super::names::Names;
use super::{Loaded, Loader};
use crate::diagnostic::{Diagnostic, Excerpt, Severity};
use crate::mask::Masker;
use crate::plan::Plan;
use crate::template::Reference;
use crate::value;
use crate::yaml::{Node, Span};

/// Past this many, a file is not a scenario with slips in it, and more would only bury the first.
const MAX_PROBLEMS: usize = 100;

struct Problem {
    severity: Severity,
    span: Span,
    message: Message,
    help: Option<Message>,
    within: Option<Message>,
}

pub(super) struct Checker<'a> {
    pub(super) loader: &'a Loader<'a>,
    pub(super) names: Names,
    /// The step or cleanup entry being checked.
    pub(super) within: Option<Message>,
    pub(super) secret_references: Vec<Reference>,
    pub(super) secret_literals: Vec<String>,
    pub(super) requirements: Vec<String>,
    lines: Vec<&'a str>,
    problems: Vec<Problem>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(loader: &'a Loader<'a>, source: &'a str) -> Self {
        let lines = source.lines().flat_map(|line| line.split('\r')).collect();
        let (secret_references, secret_literals, problems) = Default::default();
        Self {
            loader,
            names: Names::default(),
            within: None,
            secret_references,
            secret_literals,
            requirements: Vec::new(),
            lines,
            problems,
        }
    }

    pub(super) fn error(&mut self, span: Span, message: Message, help: Option<Message>) {
        self.problems.push(Problem {
            severity: Severity::Error,
            span,
            message,
            help,
            within: self.within.clone(),
        });
    }

    pub(super) fn warn(&mut self, span: Span, message: Message, help: Option<Message>) {
        let severity = if self.loader.strict { Severity::Error } else { Severity::Warning };
        self.problems.push(Problem { severity, span, message, help, within: self.within.clone() });
    }

    pub(super) fn wrong_kind(&mut self, name: &str, node: &Node, wanted: Message, help: Option<Message>) {
        let found = value::kind(&node.to_value());
        self.error(node.span, msg!("wrong-kind", name = name, wanted = wanted, found = found), help);
    }

    pub(super) fn problem_count(&self) -> usize {
        self.problems.len()
    }

    /// Whether further ones are worth no search for a better position or advice.
    pub(super) fn has_too_many_problems(&self) -> bool {
        self.problems.len() > MAX_PROBLEMS
    }

    pub(super) fn line(&self, number: usize) -> &'a str {
        self.lines.get(number.wrapping_sub(1)).copied().unwrap_or_default()
    }

    /// The part of `span` that holds `needle`; all of it if escapes or folding hide the place.
    pub(super) fn narrow(&self, span: Span, needle: &str) -> Span {
        if self.has_too_many_problems() {
            return span;
        }
        let found = (span.line..=span.end_line).find_map(|number| {
            let skipped = if number == span.line { span.column.saturating_sub(1) } else { 0 };
            let line: String = self.line(number).chars().skip(skipped).collect();
            let (before, _) = line.split_once(needle)?;
            Some(Span::on_line(number, skipped + before.chars().count() + 1, needle.chars().count()))
        });
        found.unwrap_or(span)
    }

    pub(super) fn finish(mut self, id: &str, plan: Option<Plan>) -> Loaded {
        let is_valid = self.problems.iter().all(|problem| problem.severity == Severity::Warning);
        let problems = self.diagnostics().into_iter().map(|(_, diagnostic)| diagnostic).collect();
        let plan = plan.filter(|_| is_valid).map(|plan| Plan {
            secret_references: plan.origins(self.secret_references),
            secret_literals: self.secret_literals,
            ..plan
        });
        Loaded { id: id.to_owned(), plan, problems, requirements: self.requirements }
    }

    pub(super) fn diagnostics(&mut self) -> Vec<(Span, Diagnostic)> {
        let mut problems = std::mem::take(&mut self.problems);
        // Errors go first so that the cut keeps them; an alias repeats its anchor's problems.
        problems.sort_by_key(|problem| (problem.severity == Severity::Warning, problem.span));
        problems.dedup_by(|next, kept| next.span == kept.span && next.message == kept.message);
        problems.truncate(MAX_PROBLEMS);
        problems.sort_by_key(|problem| problem.span);

        if problems.is_empty() {
            return Vec::new();
        }
        let mut masker = Masker::new(self.loader.secrets);
        masker.learn_from_source(&self.lines);
        self.secret_literals.iter().for_each(|secret| masker.learn(secret));
        problems.into_iter().map(|problem| (problem.span, self.diagnostic(problem, &masker))).collect()
    }

    fn diagnostic(&self, problem: Problem, masker: &Masker) -> Diagnostic {
        let Problem { severity, span, mut message, mut help, mut within } = problem;
        [&mut message].into_iter().chain(&mut help).chain(&mut within).for_each(|text| masker.message(text));
        let excerpt = Excerpt::new(self.line(span.line), span, masker);
        Diagnostic { severity, message, help, within, line: span.line, column: span.column, excerpt }
    }
}
