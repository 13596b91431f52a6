//! `Assert XQ` and `query {" … "}`: a function of `extensions/`, or a query in place.

use std::sync::Arc;

use idmtest_messages::msg;
use idmtest_neotl::syntax::Name;
use idmtest_neotl::{MediaType, Term};
use serde_json::{Map, Value, json};

use super::Setting;
use super::occasion::Occasion;
use crate::run::scenario::ScenarioRun;
use crate::scripts::ScriptError;
use crate::step::Failure;
use crate::test_object::{Reply, XQuery};

fn response(occasion: &Occasion) -> Value {
    let as_data = |reply: &Arc<Reply>| json!({ "status": reply.status, "headers": reply.headers, "body": reply.text, "json": reply.json });
    occasion.reply.as_ref().map(as_data).unwrap_or_default()
}

impl<L: Sync> ScenarioRun<'_, L> {
    /// The items of its result. A script comes first, since it needs nothing installed.
    pub(super) async fn call_function(
        &self,
        setting: &Setting<'_>,
        function: &str,
        parameters: &[(Name, Term)],
        occasion: &Occasion,
    ) -> Result<Vec<Value>, Failure> {
        let mut given = Map::new();
        for (name, term) in parameters {
            given.insert(name.text.clone(), term.value(&occasion.variables)?);
        }
        let names =
            Map::from_iter([("response".into(), response(occasion)), ("parameters".into(), given.into())]);
        let extensions = &setting.suite.extensions;
        if let Some((file, script)) = extensions.script_with(function) {
            let (scripts, zone) = (Arc::clone(&self.scripts), self.runner.time_zone.clone());
            let source = format!("(() => {{ {script}\n;return {function}; }})()(response, parameters)");
            let outcome =
                tokio::task::spawn_blocking(move || scripts.evaluate(&source, &names, zone.as_deref())).await;
            return match outcome
                .unwrap_or_else(|crash| Err(ScriptError::Unavailable(crash.to_string().into())))
            {
                Ok(evaluated) => Ok(vec![evaluated.value]),
                Err(ScriptError::Undefined { .. }) => Ok(Vec::new()),
                Err(error) => Err(Failure::setup(msg!(
                    "neotl-function-failed",
                    name = function,
                    file = file,
                    problem = error.in_program()
                ))),
            };
        }
        let (module, name) = extensions
            .module_with(function)
            .ok_or_else(|| Failure::setup(msg!("neotl-no-function", name = function)))?;
        let query =
            XQuery { modules: vec![module], expression: format!("{name}($response, $parameters)"), names };
        setting.test_object.clone()?.xquery(query).await
    }
}

impl Setting<'_> {
    /// Its context is the body, as data if it is JSON or XML.
    pub(super) async fn inline_query(
        &self,
        source: &str,
        occasion: &Occasion,
    ) -> Result<Vec<Value>, Failure> {
        let read = occasion.variables.iter().filter(|(name, _)| source.contains(&format!("${name}")));
        let mut names: Map<_, _> = read
            .map(|(name, found)| {
                (name.clone(), found.value().map(|value| value.into_owned()).unwrap_or_default())
            })
            .collect();
        names.insert("response".into(), response(occasion));
        let kind = names["response"]["headers"]["content-type"][0].as_str().map(MediaType::new);
        let is_xml = kind.is_some_and(|kind| kind.essence.ends_with("xml"));
        let context =
            if is_xml { "parse-xml($response?body)" } else { "($response?json, $response?body, '')[1]" };
        let modules = self.suite.extensions.modules.iter().map(|(module, _)| module);
        let query = XQuery {
            modules: modules.filter(|module| source.contains(&format!("{}:", module.prefix))).collect(),
            expression: format!("{context} ! (\n{source}\n)"),
            names,
        };
        self.test_object.clone()?.xquery(query).await
    }
}
