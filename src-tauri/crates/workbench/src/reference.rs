//! The step reference, in Markdown, made from the steps' declarations.

use idmtest_engine::step::{Param, ParamType, StepKind, StepSpec};
use idmtest_engine::suggest;
use idmtest_messages::{Locale, Message, msg};

use crate::{Problem, Workbench};

impl Workbench {
    /// The whole reference, or the section on one step.
    pub fn step_reference(&self, step: Option<&str>, locale: Locale) -> Result<String, Problem> {
        let reference = Reference(locale);
        let Some(name) = step else {
            let rows: String = self.specs().map(|spec| reference.row(spec)).collect();
            let sections: String =
                self.specs().map(|spec| format!("\n{}", reference.section(spec))).collect();
            return Ok(format!("{}\n{rows}{sections}", msg!("reference-introduction").render(locale)));
        };
        let unknown = || {
            Problem::with_help(
                msg!("unknown-step", name = name),
                suggest::advice(name, self.specs().map(|spec| spec.name)),
            )
        };
        self.specs().find(|spec| spec.name == name).map(|spec| reference.section(spec)).ok_or_else(unknown)
    }
}

#[derive(Clone, Copy)]
struct Reference(Locale);

impl Reference {
    fn row(self, spec: &StepSpec) -> String {
        let kind = match spec.kind {
            StepKind::Action => msg!("reference-action"),
            StepKind::Assertion => msg!("reference-assertion"),
        };
        let (name, anchor) = (spec.name, spec.name.replace('.', ""));
        format!("| [`{name}`](#{anchor}) | {} | {} |\n", kind.render(self.0), self.cell(spec.summary))
    }

    fn section(self, spec: &StepSpec) -> String {
        let params: String = spec.params.iter().map(|param| self.parameter(param)).collect();
        let parts = [
            format!("## {}", spec.name),
            Message::declared(spec.summary).render(self.0),
            format!("```yaml\n{}\n```", spec.example.trim()),
            format!("{}\n|---|---|---|\n{params}", msg!("reference-parameters").render(self.0)),
            Message::declared(spec.details).render(self.0),
            msg!("reference-result", result = Message::declared(spec.capture)).render(self.0),
        ];
        parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
            + "\n"
    }

    fn parameter(self, param: &Param) -> String {
        let takes = match param.kind {
            ParamType::Connection => msg!("reference-takes-name"),
            ParamType::Text => msg!("reference-takes-text"),
            ParamType::Boolean => msg!("reference-takes-boolean"),
            ParamType::Number => msg!("reference-takes-number"),
            ParamType::List | ParamType::Rows => msg!("reference-takes-list"),
            ParamType::Map | ParamType::Attributes { .. } => msg!("reference-takes-map"),
            ParamType::Any => msg!("reference-takes-any"),
            ParamType::Dn => msg!("verbatim", text = "DN"),
            ParamType::Dns => msg!("reference-takes-dns"),
            ParamType::Filter { .. } => msg!("reference-takes-filter"),
            ParamType::ScimFilter => msg!("reference-takes-scim-filter"),
            ParamType::UrlPath => msg!("reference-takes-path"),
            ParamType::Sql => msg!("verbatim", text = "SQL"),
            ParamType::Checks { .. } => msg!("reference-takes-checks"),
        };
        let name = match param.required {
            true => msg!("reference-required", name = param.name).render(self.0),
            false => format!("`{}`", param.name),
        };
        format!("| {name} | {} | {} |\n", takes.render(self.0), self.cell(param.doc))
    }

    fn cell(self, declared: &str) -> String {
        Message::declared(declared).render(self.0).replace('|', "\\|").replace('\n', " ")
    }
}
