//! `report.html`.

use idmtest_messages::Message;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior, Value};

use crate::{Logo, Report, ReportError};

/// A name that ends in `.html` turns escaping on.
const TEMPLATES: [(&str, &str); 5] = [
    ("report.html", include_str!("../templates/report.html")),
    ("scenario.html", include_str!("../templates/scenario.html")),
    ("icons.html", include_str!("../templates/icons.html")),
    ("theme.css", include_str!("../templates/theme.css")),
    ("report.css", include_str!("../templates/report.css")),
];

/// The run as one page that needs no other file and no network.
pub fn html(report: &Report) -> Result<String, ReportError> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    for (name, source) in TEMPLATES {
        environment.add_template(name, source)?;
    }
    let locale = report.locale;
    environment.add_function("t", move |key: String| {
        Message { key: key.into(), args: Default::default() }.render(locale)
    });

    let template = environment.get_template("scenario.html")?;
    let mut scenarios = String::new();
    for scenario in report.scenarios() {
        scenarios += &template.render(Serde(scenario))?;
    }
    let page = Value::from_pairs([
        ("run", Serde(report.head()).into()),
        ("logo", report.logo.map(Logo::data_uri).into()),
        ("scenarios", Value::from_safe_string(scenarios)),
    ]);
    Ok(environment.get_template("report.html")?.render(page)?)
}
