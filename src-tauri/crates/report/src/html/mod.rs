//! `report.html`.
//!
//! All of it is laid out here. Its script only chooses what is in sight, so the page can be read without it.

mod frame;
mod packing;

use frame::Frame;
use idmtest_messages::{Locale, Message};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior, Value};
pub(crate) use packing::Lines;
use packing::Packer;

use crate::view::Scenario;
use crate::{Report, ReportError};

/// A name that ends in `.html` turns escaping on.
macro_rules! templates {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../templates/", $name)))),*] };
}
const TEMPLATES: [(&str, &str); 12] = templates!(
    "report.html",
    "head.html",
    "scenario.html",
    "steps.html",
    "requirements.html",
    "arrivals.html",
    "prose.html",
    "theme.css",
    "icons.css",
    "report.css",
    "scenario.css",
    "media.css"
);

/// Where `report.html` wants its scenarios. No text can forge it, since `<` is escaped.
const SCENARIOS_GO_HERE: &str = "<!-- scenarios -->";

/// The steps of later scenarios are packed, and need the script.
const MOST_UNPACKED: usize = 200;

/// A scenario's part of the page, before it is known where it will stand.
pub(crate) struct Markup<Steps> {
    /// Its `details` element, with the summary and without the end tag.
    pub(crate) row: String,
    pub(crate) steps: Steps,
}

pub(crate) struct Templates(Environment<'static>);

impl Templates {
    pub(crate) fn new(locale: Locale) -> Result<Self, ReportError> {
        Ok(Self(environment(locale)?))
    }

    pub(crate) fn scenario(&self, scenario: &Scenario) -> Result<Markup<String>, ReportError> {
        let scenario = Value::from(Serde(scenario));
        Ok(Markup {
            steps: self.0.get_template("steps.html")?.render(scenario.clone())?,
            row: self.0.get_template("scenario.html")?.render(Value::from_pairs([("scenario", scenario)]))?,
        })
    }

    /// `scenarios` has the markup of each of the run's, in `lines`.
    pub(crate) fn page(
        &self,
        report: &Report,
        scenarios: Vec<Markup<Vec<u32>>>,
        lines: Lines,
    ) -> Result<String, ReportError> {
        let frame = self.0.get_template("report.html")?.render(Serde(Frame::of(report)))?;
        let (before, after) = frame.split_once(SCENARIOS_GO_HERE).unwrap_or((&frame, ""));
        let mut failures_first = Vec::from_iter(report.run.scenarios.iter().zip(scenarios));
        failures_first.sort_by_key(|(result, _)| result.success);

        let (mut page, mut packer) = (before.to_owned(), Packer::from(lines));
        for (place, (_, Markup { row, steps })) in failures_first.into_iter().enumerate() {
            if place < MOST_UNPACKED {
                page.extend([row, packer.in_full(&steps)]);
            } else {
                // The start tag holds no text of the user's.
                page += &row.replacen('>', &format!(r#" data-lines="{}">"#, packer.pack(&steps)), 1);
            }
            page += "</details>";
        }
        packer.append_to(&mut page);
        Ok(page + after)
    }
}

fn environment(locale: Locale) -> Result<Environment<'static>, minijinja::Error> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    for (name, source) in TEMPLATES {
        environment.add_template(name, source)?;
    }
    environment.add_function("t", move |key: String| {
        Message { key: key.into(), args: Default::default() }.render(locale)
    });
    Ok(environment)
}
