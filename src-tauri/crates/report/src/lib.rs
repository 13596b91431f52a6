//! Renders a stored run for people.
//!
//! `view` words a run once, as plain texts and tables; a renderer only lays those out.

mod evidence;
mod view;

use idmtest_engine::result::RunRecord;
use idmtest_messages::{Locale, Message};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior, Value};

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ReportError(#[from] minijinja::Error);

/// A name that ends in `.html` turns escaping on.
const TEMPLATES: [(&str, &str); 5] = [
    ("report.html", include_str!("../templates/report.html")),
    ("scenario.html", include_str!("../templates/scenario.html")),
    ("icons.html", include_str!("../templates/icons.html")),
    ("theme.css", include_str!("../templates/theme.css")),
    ("report.css", include_str!("../templates/report.css")),
];

/// The run as one page that needs no other file and no network.
pub fn html(run: &RunRecord, locale: Locale) -> Result<String, ReportError> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    for (name, source) in TEMPLATES {
        environment.add_template(name, source)?;
    }
    environment.add_function("t", move |key: String| {
        Message { key: key.into(), args: Default::default() }.render(locale)
    });

    // One scenario at a time, so that a large run is never held in memory twice.
    let words = view::Words(locale);
    let template = environment.get_template("scenario.html")?;
    let mut scenarios = String::new();
    for scenario in &run.scenarios {
        scenarios += &template.render(Serde(words.scenario(scenario)))?;
    }
    let page = Value::from_pairs([
        ("run", Serde(words.run(run)).into()),
        ("scenarios", Value::from_safe_string(scenarios)),
    ]);
    Ok(environment.get_template("report.html")?.render(page)?)
}
