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
use packing::Lines;
use rayon::prelude::*;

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
/// How many are laid out side by side, and so held in memory together.
const BATCH: usize = 32;

/// The run as one page that needs no other file and no network.
pub fn html(report: &Report) -> Result<String, ReportError> {
    let environment = environment(report.locale)?;
    let frame = environment.get_template("report.html")?.render(Serde(Frame::of(report)))?;
    let (before, after) = frame.split_once(SCENARIOS_GO_HERE).unwrap_or((&frame, ""));

    let mut failures_first = Vec::from_iter(0..report.run.scenarios.len());
    failures_first.sort_by_key(|at| report.run.scenarios[*at].success);
    let worded = report.words().scenario_by_place(report.run);
    let (row, steps) = (environment.get_template("scenario.html")?, environment.get_template("steps.html")?);
    let with_steps = |at: &usize| {
        let scenario = Value::from(Serde(worded(*at)));
        steps.render(scenario.clone()).map(|steps| (scenario, steps))
    };
    let batches =
        failures_first.chunks(BATCH).map(|batch| batch.par_iter().map(with_steps).collect::<Vec<_>>());
    let (mut page, mut lines) = (before.to_owned(), Lines::default());
    for (place, rendered) in batches.flatten().enumerate() {
        let (scenario, steps) = rendered?;
        let (steps, packed) =
            if place < MOST_UNPACKED { (steps, String::new()) } else { (String::new(), lines.pack(&steps)) };
        let [steps, packed] = [steps, packed].map(Value::from_safe_string);
        page +=
            &row.render(Value::from_pairs([("scenario", scenario), ("steps", steps), ("packed", packed)]))?;
    }
    lines.append_to(&mut page);
    Ok(page + after)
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
