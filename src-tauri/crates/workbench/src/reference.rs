//! The step reference, in Markdown, made from the steps' declarations.

use idmtest_engine::load::grammar::{CONSTRUCTS, Construct, construct};
use idmtest_engine::step::{Param, ParamType, StepKind, StepSpec};
use idmtest_engine::suggest;
use idmtest_messages::{Locale, Message, msg};

use crate::{Problem, Workbench};

impl Workbench {
    /// The whole reference, or the section on one step.
    pub fn step_reference(&self, step: Option<&str>, locale: Locale) -> Result<String, Problem> {
        let reference = Reference(locale);
        let Some(name) = step else {
            let rows = self.specs().map(|spec| reference.row(spec.name, Some(spec.kind), spec.summary));
            let rows: String =
                rows.chain(CONSTRUCTS.map(|one| reference.row(one.name, None, one.summary))).collect();
            let sections = self.specs().map(|spec| reference.section(spec));
            let sections = sections.chain(CONSTRUCTS.map(|one| reference.construct(one)));
            let sections: String = sections.map(|section| format!("\n{section}")).collect();
            return Ok(format!("{}\n{rows}{sections}", msg!("reference-introduction").render(locale)));
        };
        let unknown = || {
            Problem::with_help(
                msg!("unknown-step", name = name),
                suggest::advice(
                    name,
                    self.specs().map(|spec| spec.name).chain(CONSTRUCTS.map(|one| one.name)),
                ),
            )
        };
        let declared = self.spec(name).map(|spec| reference.section(spec));
        declared.or_else(|| construct(name).map(|one| reference.construct(one))).ok_or_else(unknown)
    }
}

#[derive(Clone, Copy)]
struct Reference(Locale);

impl Reference {
    fn row(self, name: &str, kind: Option<StepKind>, summary: &str) -> String {
        let kind = match kind {
            Some(StepKind::Action) => msg!("reference-action"),
            Some(StepKind::Assertion) => msg!("reference-assertion"),
            None => msg!("reference-construct"),
        };
        let anchor = name.replace('.', "").to_lowercase();
        format!("| [`{name}`](#{anchor}) | {} | {} |\n", kind.render(self.0), self.cell(summary))
    }

    fn section(self, spec: &StepSpec) -> String {
        let more = [
            Message::declared(spec.details),
            msg!("reference-result", result = Message::declared(spec.capture)),
        ];
        self.text(spec.name, spec.summary, spec.example, spec.params, &more)
    }

    fn construct(self, one: &Construct) -> String {
        self.text(one.name, one.summary, one.example, one.params, &[])
    }

    fn text(self, name: &str, summary: &str, example: &str, params: &[Param], more: &[Message]) -> String {
        let params: String = params.iter().map(|param| self.parameter(param)).collect();
        let mut parts = vec![
            format!("## {name}"),
            Message::declared(summary).render(self.0),
            format!("```yaml\n{}\n```", example.trim()),
            format!("{}\n|---|---|---|\n{params}", msg!("reference-parameters").render(self.0)),
        ];
        parts.extend(more.iter().map(|text| text.render(self.0)));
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
