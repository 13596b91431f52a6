//! The page and the JUnit file of a run, made a scenario at a time, so that little is left to do when it ends.

use idmtest_engine::result::{RunInfo, ScenarioResult};
use idmtest_messages::Locale;
use quick_junit::TestCase;
use rayon::prelude::*;

use crate::html::{Lines, Markup, Templates};
use crate::view::{Claims, Words};
use crate::{Report, ReportError, junit};

/// How many scenarios are laid out side by side, and so held in memory in full.
const BATCH: usize = 32;

/// What one scenario adds to the two files.
type Part<Steps> = (Markup<Steps>, TestCase);

pub struct Draft {
    words: Words,
    claims: Claims,
    templates: Templates,
    lines: Lines,
    /// Those of the run's first scenarios.
    parts: Vec<Part<Vec<u32>>>,
}

/// What is left of making one file.
pub trait Rest: FnOnce() -> Result<String, ReportError> + Send {}

impl<F: FnOnce() -> Result<String, ReportError> + Send> Rest for F {}

impl Draft {
    pub fn new(info: &RunInfo, locale: Locale) -> Result<Self, ReportError> {
        Ok(Self {
            words: Words(locale),
            claims: Claims::of(info),
            templates: Templates::new(locale)?,
            lines: Lines::default(),
            parts: Vec::new(),
        })
    }

    /// Adds the run's next scenario.
    pub fn add(&mut self, result: &ScenarioResult) -> Result<(), ReportError> {
        self.lay_out(self.parts.len() + 1, result).map(|part| self.keep(part))
    }

    /// Adds the scenarios that it lacks, and gives what makes the page and what makes the JUnit file.
    pub fn complete<'a>(
        mut self,
        report: &'a Report,
    ) -> Result<(impl Rest + 'a, impl Rest + 'a), ReportError> {
        for batch in report.run.scenarios.get(self.parts.len()..).unwrap_or_default().chunks(BATCH) {
            let lay_out = |(at, result)| self.lay_out(self.parts.len() + at + 1, result);
            let parts: Result<Vec<_>, _> = batch.par_iter().enumerate().map(lay_out).collect();
            parts?.into_iter().for_each(|part| self.keep(part));
        }
        let Self { templates, lines, parts, .. } = self;
        let (markup, cases): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
        Ok((
            move || templates.page(report, markup, lines),
            move || junit::of_cases(report, cases.into_iter()),
        ))
    }

    fn lay_out(&self, number: usize, result: &ScenarioResult) -> Result<Part<String>, ReportError> {
        let scenario = self.words.scenario(number, result, &self.claims);
        Ok((self.templates.scenario(&scenario)?, junit::case(&scenario, result, self.words)))
    }

    fn keep(&mut self, (markup, case): Part<String>) {
        let markup = Markup { row: markup.row, steps: self.lines.keep(&markup.steps) };
        self.parts.push((markup, case));
    }
}
