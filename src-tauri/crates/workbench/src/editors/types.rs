//! TypeScript declarations of what a `*.scenario.js` can call.

use std::collections::BTreeMap;

use idmtest_engine::load::grammar::{AS, EXTRACT, IF, MANUAL, USE};
use idmtest_engine::step::{Param, ParamType, StepSpec};
use idmtest_messages::{Locale, Message};

use crate::authoring::keys::step_keys;

pub(super) fn of(specs: impl Iterator<Item = &'static StepSpec>, locale: Locale) -> String {
    let comment =
        |doc: &str| format!("/** {} */", Message::declared(doc).render(locale).replace("*/", "*\\/"));
    let object = |params: &mut dyn Iterator<Item = &Param>, indent: &str| {
        let field = |param: &Param| {
            let mark = if param.required { "" } else { "?" };
            format!("{indent}  {}\n{indent}  {}{mark}: {};\n", comment(param.doc), param.name, type_of(param))
        };
        let fields = params.filter(|param| ![AS.name, IF.name].contains(&param.name)).map(field);
        format!("{{\n{}{indent}}}", fields.collect::<String>())
    };
    let mut systems = BTreeMap::<_, String>::new();
    for (spec, (system, verb)) in specs.filter_map(|spec| Some((spec, spec.name.split_once('.')?))) {
        let params = object(&mut step_keys(spec), "  ");
        *systems.entry(system).or_default() +=
            &format!("  {}\n  {verb}(params: {params}): Result;\n", comment(spec.summary));
    }
    let systems =
        systems.into_iter().map(|(system, steps)| format!("\ndeclare const {system}: {{\n{steps}}};\n"));
    let built_in = [USE, EXTRACT, MANUAL].map(|one| {
        let params = object(&mut one.params.iter(), "");
        format!("\n{}\ndeclare function {}(params: {params}): Result;\n", comment(one.summary), one.name)
    });
    [include_str!("functions.d.ts").to_owned()].into_iter().chain(built_in).chain(systems).collect()
}

fn type_of(param: &Param) -> String {
    let keys: String = param.keys.iter().map(|key| format!(" {}?: {};", key.name, type_of(key))).collect();
    match param.kind {
        ParamType::Map if !keys.is_empty() => format!("{{{keys} }}"),
        ParamType::Any if !keys.is_empty() => format!("string | boolean | {{{keys} }}"),
        ParamType::Boolean => "boolean".into(),
        ParamType::Number => "number".into(),
        ParamType::Map | ParamType::Attributes { .. } => "Record<string, unknown>".into(),
        ParamType::Any | ParamType::List | ParamType::Rows => "unknown".into(),
        ParamType::Dns => "string | string[]".into(),
        ParamType::Checks { .. } => "ResponseCheck | ResponseCheck[]".into(),
        _ => "string | number".into(),
    }
}
