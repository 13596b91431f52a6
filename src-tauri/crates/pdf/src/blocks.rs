//! What the report says, in order, as blocks that `body.typ` sets one below another.

use std::mem::take;

use idmtest_messages::{Message, msg};
use idmtest_report::Report;
use idmtest_report::view::{Arrival, Head, Matrix, MatrixRow, Prose, Scenario, Step, Text, Tone, Words};
use serde::Serialize;

use crate::Kind;
use crate::tables::{Band, take_bands};

/// How many of the slowest arrivals a summary lists.
const ARRIVALS_IN_SUMMARY: usize = 15;

#[derive(Serialize)]
pub struct Cover<'a> {
    #[serde(flatten)]
    pub head: Head<'a>,
    subtitle: Text<'a>,
    /// The figure in the middle of the chart, and the words below it.
    passed: usize,
    passed_of: Text<'a>,
    requirements: Option<Text<'a>>,
}

/// A part of the report. Links and page numbers refer to it by its anchor.
#[derive(Clone, Serialize)]
pub struct Chapter<'a> {
    number: usize,
    anchor: &'static str,
    title: Text<'a>,
}

#[derive(Serialize)]
#[serde(tag = "block", rename_all = "kebab-case")]
pub enum Block<'a> {
    Contents {
        chapters: Vec<Chapter<'a>>,
    },
    Chapter {
        chapter: Chapter<'a>,
        lead: Option<Text<'a>>,
        notes: Vec<Prose>,
    },
    /// The headings of the rows that follow, up to `ListEnd`.
    List {
        name: &'static str,
    },
    ListEnd,
    Requirement(MatrixRow<'a>),
    Outcome(Outcome<'a>),
    Failure(Scenario<'a>),
    Arrival(Arrival<'a>),
    Meanings,
    SignOff {
        run: Text<'a>,
        tone: Tone,
        verdict: Text<'a>,
        author: Option<Text<'a>>,
        /// The client and the project.
        parties: Vec<(Text<'a>, Text<'a>)>,
    },
    Scenario(Scenario<'a>),
    /// Above steps: such as "Setup" or "Cleanup".
    Section {
        title: Text<'a>,
    },
    Step {
        step: Step<'a>,
        bands: Vec<Vec<Band<'a>>>,
    },
}

#[derive(Serialize)]
pub struct Outcome<'a> {
    number: usize,
    id: Text<'a>,
    name: Text<'a>,
    tone: Tone,
    status: Text<'a>,
    time: Text<'a>,
    /// Or the caveat of a pass.
    failure: Option<Prose>,
}

impl Block<'_> {
    /// Roughly how long it takes to set.
    pub fn weight(&self) -> usize {
        match self {
            Self::Step { step, bands } => 2 + 2 * step.sections.len() + 4 * bands.iter().flatten().count(),
            Self::Requirement(row) => 1 + row.scenarios.len() / 2,
            Self::Failure(scenario) | Self::Scenario(scenario) => 3 + 2 * scenario.problems.len(),
            _ => 1,
        }
    }

    pub fn begins_page(&self) -> bool {
        match self {
            Self::Chapter { chapter, .. } => chapter.anchor == "details",
            Self::Scenario(scenario) => scenario.number > 1,
            _ => false,
        }
    }

    /// Whether it must stay with the next block.
    pub fn is_heading(&self) -> bool {
        match self {
            Self::Failure(scenario) => scenario.problems.is_empty() && scenario.detail.is_none(),
            _ => matches!(self, Self::Chapter { .. } | Self::List { .. } | Self::Section { .. }),
        }
    }
}

pub fn of<'a>(report: &Report<'a>, kind: Kind) -> (Cover<'a>, Vec<Block<'a>>) {
    let (words, mut head) = (report.words(), report.head());
    let (matrix, arrivals) = (head.matrix.take(), take(&mut head.arrivals));
    let requirements = matrix.as_ref().map(|matrix| matrix.summary.clone()).filter(|text| !text.is_empty());
    let mut body = Body { words, blocks: Vec::new(), chapters: Vec::new() };
    if let Some(matrix) = matrix {
        body.requirements(matrix);
    }
    body.outcomes(report, kind);
    body.arrivals(report, arrivals, kind);
    body.chapter("meanings", msg!("pdf-meanings"), None, Vec::new());
    body.blocks.push(Block::Meanings);
    body.chapter("sign-off", msg!("pdf-sign-off"), None, Vec::new());
    let author = report.run.info.details.author.as_ref().map(Text::from);
    let (run, verdict) = (head.id.clone(), head.verdict.clone());
    let details = &report.run.info.details;
    let parties = [(msg!("report-client"), &details.client), (msg!("report-project"), &details.project)];
    let parties =
        parties.into_iter().filter_map(|(label, name)| Some((words.say(label), name.as_ref()?.into())));
    body.blocks.push(Block::SignOff { run, tone: head.tone, verdict, author, parties: parties.collect() });
    if kind == Kind::Detailed && !report.run.scenarios.is_empty() {
        body.chapter("details", msg!("pdf-details"), None, Vec::new());
        report.scenarios().for_each(|scenario| body.scenario(scenario, Block::Scenario));
    }
    body.blocks.insert(0, Block::Contents { chapters: body.chapters });
    let subtitle = words.say(match kind {
        Kind::Summary => msg!("pdf-summary"),
        Kind::Detailed => msg!("pdf-detailed"),
    });
    let passed = report.run.totals().passed;
    let count = head.outcomes.iter().map(|share| share.count).fold(0, usize::saturating_add);
    let passed_of = words.say(msg!("pdf-passed-of", passed = passed, count = count));
    (Cover { head, subtitle, passed, passed_of, requirements }, body.blocks)
}

struct Body<'a> {
    words: Words,
    blocks: Vec<Block<'a>>,
    chapters: Vec<Chapter<'a>>,
}

impl<'a> Body<'a> {
    fn chapter(&mut self, anchor: &'static str, title: Message, lead: Option<Text<'a>>, notes: Vec<Prose>) {
        let chapter = Chapter { number: self.chapters.len() + 1, anchor, title: self.words.say(title) };
        self.chapters.push(chapter.clone());
        self.blocks.push(Block::Chapter { chapter, lead, notes });
    }

    fn list(&mut self, name: &'static str, rows: impl ExactSizeIterator<Item = Block<'a>>) {
        if rows.len() > 0 {
            self.blocks.extend([Block::List { name }].into_iter().chain(rows).chain([Block::ListEnd]));
        }
    }

    fn requirements(&mut self, Matrix { summary, notes, rows }: Matrix<'a>) {
        let lead = Some(summary).filter(|text| !text.is_empty());
        self.chapter("requirements", msg!("pdf-requirements"), lead, notes);
        self.list("requirements", rows.into_iter().map(Block::Requirement));
    }

    fn outcomes(&mut self, report: &Report<'a>, kind: Kind) {
        let (mut rows, mut failures) = (Vec::new(), Vec::new());
        for scenario in report.scenarios() {
            let explained = matches!(scenario.tone, Tone::Finding | Tone::Setup) || scenario.leaves_data;
            rows.push(Block::Outcome(Outcome {
                number: scenario.number,
                id: scenario.id.clone(),
                name: scenario.name.clone(),
                tone: scenario.tone,
                status: scenario.status.clone(),
                time: scenario.time.clone(),
                failure: scenario.failure.clone().or_else(|| scenario.caveat.clone()),
            }));
            failures.extend(explained.then(|| only_what_failed(scenario)));
        }
        let lead = rows.is_empty().then(|| self.words.say(msg!("pdf-no-scenarios")));
        self.chapter("scenarios", msg!("report-scenarios"), lead, Vec::new());
        let refers_to_pages = kind == Kind::Detailed || !failures.is_empty();
        self.list(if refers_to_pages { "scenarios" } else { "scenarios-alone" }, rows.into_iter());
        if !failures.is_empty() {
            self.chapter("failures", msg!("pdf-failures"), None, Vec::new());
            failures.into_iter().for_each(|scenario| self.scenario(scenario, Block::Failure));
        }
    }

    fn arrivals(&mut self, report: &Report, mut arrivals: Vec<Arrival<'a>>, kind: Kind) {
        let count = arrivals.len();
        let Some(lead) = self.words.arrivals_lead(report.run, &arrivals) else { return };
        let mut notes = Vec::from_iter((count > 0).then(|| self.words.prose(msg!("pdf-arrivals-note"))));
        if kind == Kind::Summary && count > ARRIVALS_IN_SUMMARY {
            arrivals.truncate(ARRIVALS_IN_SUMMARY);
            notes.push(self.words.prose(msg!("pdf-arrivals-slowest", count = ARRIVALS_IN_SUMMARY)));
        }
        self.chapter("arrivals", msg!("pdf-arrivals"), Some(lead), notes);
        self.list("arrivals", arrivals.into_iter().map(Block::Arrival));
    }

    fn scenario(&mut self, mut scenario: Scenario<'a>, heading: fn(Scenario<'a>) -> Block<'a>) {
        let (steps, cleanup) = (take(&mut scenario.steps), take(&mut scenario.cleanup));
        let row_heading = self.words.say(msg!("report-row"));
        let block = |mut step: Step<'a>| {
            let bands = step.sections.iter_mut().map(|section| take_bands(section, &row_heading)).collect();
            Block::Step { step, bands }
        };
        self.blocks.push(heading(scenario));
        let mut section: Option<Text> = None;
        for step in steps.into_iter().chain(cleanup) {
            if step.section.as_deref() != section.as_deref() {
                section.clone_from(&step.section);
                self.blocks.extend(section.clone().map(|title| Block::Section { title }));
            }
            self.blocks.push(block(step));
        }
    }
}

/// Cleanup keeps its parameters, which say what is left to remove.
fn only_what_failed(mut scenario: Scenario) -> Scenario {
    scenario.steps.retain(|step| step.open);
    scenario.steps.iter_mut().for_each(|step| step.sections.clear());
    scenario.cleanup.retain(|entry| entry.open);
    scenario.problems.retain(|problem| problem.tone == Tone::Setup);
    scenario.warnings = None;
    scenario
}
