//! The step reference, in Markdown, made from the steps' declarations.

use idmtest_engine::step::{Param, ParamType, StepKind, StepSpec};
use idmtest_engine::suggest;
use idmtest_messages::msg;

use crate::{Problem, Workbench};

const INTRODUCTION: &str = "\
# Step reference

<!-- Generated from the steps' declarations: `idmtest steps > docs/steps.md`. -->

An **action** changes something and runs once. An **assertion** checks something, and with `wait` repeats
until it holds. Every step also takes `description`, and `as` to name its result. The examples assume a
`random-user` fixture named `user`.

| Step | Kind | What it does |
|---|---|---|
";

impl Workbench {
    /// The whole reference, or the section on one step.
    pub fn step_reference(&self, step: Option<&str>) -> Result<String, Problem> {
        let Some(name) = step else {
            let row = |spec: &StepSpec| {
                format!(
                    "| [`{}`](#{}) | {} | {} |\n",
                    spec.name,
                    spec.name.replace('.', ""),
                    kind(spec),
                    cell(spec.summary)
                )
            };
            let sections = self.specs().map(|spec| format!("\n{}", section(spec)));
            return Ok([INTRODUCTION.to_owned()]
                .into_iter()
                .chain(self.specs().map(row))
                .chain(sections)
                .collect());
        };
        let unknown = || {
            Problem::with_help(
                msg!("unknown-step", name = name),
                suggest::advice(name, self.specs().map(|spec| spec.name)),
            )
        };
        self.specs().find(|spec| spec.name == name).map(section).ok_or_else(unknown)
    }
}

fn section(spec: &StepSpec) -> String {
    let params: String = spec.params.iter().map(parameter).collect();
    let parts = [
        format!("## {}", spec.name),
        spec.summary.to_owned(),
        format!("```yaml\n{}\n```", spec.example.trim()),
        format!("| Parameter | Takes | Meaning |\n|---|---|---|\n{params}"),
        spec.details.to_owned(),
        format!("**Result, for `as`:** {}", spec.capture),
    ];
    parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
        + "\n"
}

fn parameter(param: &Param) -> String {
    let takes = match param.kind {
        ParamType::Connection => "name",
        ParamType::Text => "text",
        ParamType::Boolean => "true or false",
        ParamType::Number => "number",
        ParamType::List | ParamType::Rows => "list",
        ParamType::Map | ParamType::Attributes { .. } => "map",
        ParamType::Any => "any value",
        ParamType::Dn => "DN",
        ParamType::Dns => "DN or list",
        ParamType::UrlPath => "path",
        ParamType::Sql => "SQL",
        ParamType::Checks { .. } => "expression or list",
    };
    format!(
        "| `{}`{} | {takes} | {} |\n",
        param.name,
        if param.required { " (required)" } else { "" },
        cell(param.doc)
    )
}

fn kind(spec: &StepSpec) -> &'static str {
    match spec.kind {
        StepKind::Action => "action",
        StepKind::Assertion => "assertion",
    }
}

fn cell(text: &str) -> String {
    text.replace('|', "\\|").replace('\n', " ")
}
