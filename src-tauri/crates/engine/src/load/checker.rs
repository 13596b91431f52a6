//! The state of one file's checks, and how its problems become diagnostics.

use std::collections::BTreeSet;

use idmtest_messages::{Message, msg};

use super::names::Names;
use super::{Loaded, Loader};
use crate::diagnostic::{Diagnostic, Excerpt, Origin, Severity};
use crate::mask::Masker;
use crate::plan::{Plan, Routine};
use crate::result::nested_label;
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
    origin: Option<Box<Origin>>,
}

pub(super) struct Checker<'a> {
    pub(super) loader: &'a Loader<'a>,
    pub(super) names: Names,
    /// The step or cleanup entry being checked.
    pub(super) within: Option<Message>,
    pub(super) secret_references: Vec<Reference>,
    pub(super) secret_literals: Vec<String>,
    pub(super) requirements: Vec<String>,
    pub(super) tags: Vec<String>,
    pub(super) uses: BTreeSet<String>,
    /// The values are a program's, and so final: nothing in them is a reference or an expression.
    pub(super) is_literal: bool,
    pub(super) source: &'a str,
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
            tags: Vec::new(),
            uses: BTreeSet::new(),
            is_literal: false,
            source,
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
            origin: None,
        });
    }

    pub(super) fn warn(&mut self, span: Span, message: Message, help: Option<Message>) {
        let severity = if self.loader.strict { Severity::Error } else { Severity::Warning };
        self.problems.push(Problem {
            severity,
            span,
            message,
            help,
            within: self.within.clone(),
            origin: None,
        });
    }

    /// Reports at `span` a problem that the flow in `file` has.
    pub(super) fn pass_on(&mut self, span: Span, file: &str, problem: Diagnostic) {
        let Diagnostic { severity, message, help, within, line, column, excerpt, origin } = problem;
        let place = msg!("verbatim", text = format!("{file}:{line}:{column}"));
        let inner =
            within.into_iter().fold(place, |first, rest| msg!("listed-names", first = first, rest = rest));
        let outer = self.within.clone();
        let within = outer.into_iter().fold(inner, |inner, outer| nested_label(outer, inner));
        let origin =
            origin.or_else(|| Some(Box::new(Origin { file: file.to_owned(), line, column, excerpt })));
        self.problems.push(Problem { severity, span, message, help, within: Some(within), origin });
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

    pub(super) fn is_valid(&self) -> bool {
        self.problems.iter().all(|problem| problem.severity == Severity::Warning)
    }

    /// Gives `routine` what the whole file has shown.
    pub(super) fn complete(&self, routine: &mut Routine) {
        routine.secret_references = routine.origins(self.secret_references.clone());
        routine.secret_literals = self.secret_literals.clone();
        routine.reads_vars = self.names.reads_vars;
        routine.reach.reads_vars |= routine.reads_vars;
    }

    /// For what comes from no file: `checked` and the secrets written in it, or else its errors as one message.
    pub(super) fn conclude<T>(mut self, checked: Option<T>) -> Result<(T, Vec<String>), Message> {
        let errors =
            self.diagnostics().into_iter().filter(|(_, problem)| problem.severity == Severity::Error);
        let said = errors.flat_map(|(_, error)| [error.message].into_iter().chain(error.help));
        match (crate::result::join(said, 6), checked) {
            (None, Some(checked)) => Ok((checked, self.secret_literals)),
            (problems, _) => Err(problems.unwrap_or_else(|| msg!("not-a-step"))),
        }
    }

    pub(super) fn finish(mut self, id: &str, plan: Option<Plan>) -> Loaded {
        let plan = plan.filter(|_| self.is_valid());
        let problems = self.diagnostics().into_iter().map(|(_, diagnostic)| diagnostic).collect();
        let Self { requirements, tags, uses, .. } = self;
        Loaded { id: id.to_owned(), plan, problems, requirements, tags, uses }
    }

    pub(super) fn diagnostics(&mut self) -> Vec<(Span, Diagnostic)> {
        let mut problems = std::mem::take(&mut self.problems);
        // Errors go first so that the cut keeps them; an alias repeats its anchor's problems.
        problems.sort_by_key(|problem| (problem.severity == Severity::Warning, problem.span));
        problems.dedup_by(|next, kept| {
            (next.span, &next.message, &next.origin) == (kept.span, &kept.message, &kept.origin)
        });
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
        let Problem { severity, span, mut message, mut help, mut within, origin } = problem;
        [&mut message].into_iter().chain(&mut help).chain(&mut within).for_each(|text| masker.message(text));
        let excerpt = Excerpt::new(self.line(span.line), span, masker);
        Diagnostic { severity, message, help, within, line: span.line, column: span.column, excerpt, origin }
    }
}
