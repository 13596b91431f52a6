//! The page and the JUnit file of a run, made a scenario at a time, so that little is left to do when it ends.

use std::collections::HashMap;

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
    /// By the scenario's number and id.
    parts: HashMap<(usize, String), Part<Vec<u32>>>,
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
            parts: HashMap::new(),
        })
    }

    /// `number` is the place that it is expected to have in the run, from 1. If it gets another, it is laid out again.
    pub fn add(&mut self, number: usize, result: &ScenarioResult) -> Result<(), ReportError> {
        self.lay_out(number, result).map(|part| self.keep(number, result, part))
    }

    /// Adds the scenarios that it lacks, and gives what makes the page and what makes the JUnit file.
    pub fn complete<'a>(
        mut self,
        report: &'a Report,
    ) -> Result<(impl Rest + 'a, impl Rest + 'a), ReportError> {
        let numbered = || (1..).zip(&report.run.scenarios);
        let key = |(number, result): (usize, &ScenarioResult)| (number, result.source_name.clone());
        let lacking: Vec<_> = numbered().filter(|one| !self.parts.contains_key(&key(*one))).collect();
        for batch in lacking.chunks(BATCH) {
            let parts: Vec<_> =
                batch.par_iter().map(|(number, result)| self.lay_out(*number, result)).collect();
            for ((number, result), part) in batch.iter().zip(parts) {
                self.keep(*number, result, part?);
            }
        }
        let Self { templates, lines, mut parts, .. } = self;
        let (markup, cases): (Vec<_>, Vec<_>) = numbered().filter_map(|one| parts.remove(&key(one))).unzip();
        Ok((
            move || templates.page(report, markup, lines),
            move || junit::of_cases(report, cases.into_iter()),
        ))
    }

    fn lay_out(&self, number: usize, result: &ScenarioResult) -> Result<Part<String>, ReportError> {
        let scenario = self.words.scenario(number, result, &self.claims);
        Ok((self.templates.scenario(&scenario)?, junit::case(&scenario, result, self.words)))
    }

    fn keep(&mut self, number: usize, result: &ScenarioResult, (markup, case): Part<String>) {
        let markup = Markup { row: markup.row, steps: self.lines.keep(&markup.steps) };
        self.parts.insert((number, result.source_name.clone()), (markup, case));
    }
}
