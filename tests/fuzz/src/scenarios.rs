//! The files that users write: each is loaded and, if it loads, rehearsed as for a dry run, which contacts nothing.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use idmtest_connectors::Lab;
use idmtest_engine::fixture::Generator;
use idmtest_engine::load::{Files, Library, Loader, is_neotl};
use idmtest_engine::mask::Secrets;
use idmtest_engine::run::Runner;
use idmtest_engine::scripts::{
    Evaluated, Misstep, Outline, Program, ProgramSource, ScriptError, ScriptLimit, Scripts,
};
use idmtest_engine::step::Catalog;
use idmtest_messages::{Message, msg};
use idmtest_neotl::Variables;
use idmtest_neotl::syntax::{Content, Query};
use serde_json::{Map, Value, json};

/// `TEXT` in each kind of place, since each escapes in its own way.
const PLACES: &str = r#"
name: Places
fixtures: { user: { generate: random-user, values: { lastName: "O'Neil, (é)*", list: [1, { a: b }] } } }
steps:
  - set: { text: TEXT }
  - ldap.delete: { dn: TEXT }
  - ldap.delete: { filter: TEXT }
  - scim.delete: { target: api, resource: Users, filter: TEXT }
  - rest.request: { target: api, method: POST, path: TEXT }
  - db.execute: { database: hr, statement: TEXT }
"#;

/// No other file, and no JavaScript, whose parser is not ours.
struct Nothing;

impl Files for Nothing {
    fn locate(&self, path: &str) -> Result<PathBuf, Message> {
        Err(msg!("path-outside", path = path))
    }
}

impl Scripts for Nothing {
    fn roots(&self, _: &str) -> Result<Vec<String>, ScriptError> {
        Ok(Vec::new())
    }

    fn evaluate(&self, _: &str, _: &Map<String, Value>, _: Option<&str>) -> Result<Evaluated, ScriptError> {
        Err(ScriptError::Limit(ScriptLimit::Work))
    }

    fn outline(&self, _: &str) -> Result<Outline, Misstep> {
        unreachable!("no target is a program")
    }

    fn start(&self, _: ProgramSource) -> Result<Box<dyn Program>, ScriptError> {
        unreachable!("no target is a program")
    }
}

pub fn references(text: &str) {
    let (start, steps) = PLACES.split_once("steps:\n").unwrap();
    for step in steps.lines() {
        yaml(&format!("{start}steps:\n{}", step.replace("TEXT", &Value::from(text).to_string())));
    }
}

pub fn yaml(source: &str) {
    rehearse("fuzzed.yaml", source);
}

pub fn neotl(source: &str) {
    let (file, errors) = idmtest_neotl::parse(source);
    assert!(errors.iter().all(|error| source.get(error.at.clone()).is_some()));
    let body = json!({ "a": [{ "id": 1, "b": "é" }, [2.5, null], {}], "b": "" });
    for definition in &file.definitions {
        let Content::Extractor(extractions) = &definition.content else { continue };
        for extraction in extractions.iter() {
            if let Query::Path(path) = &extraction.query {
                drop(path.find(&body, &Variables::default()));
            }
        }
    }
    rehearse("fuzzed.neotl", source);
}

fn rehearse(id: &str, source: &str) {
    static CATALOG: LazyLock<Catalog<Lab>> = LazyLock::new(idmtest_connectors::catalog);
    static LAB: LazyLock<Lab> = LazyLock::new(|| crate::systems::lab([]));
    let (steps, secrets, library) = (CATALOG.declarations(), Secrets::default(), Library::of(&Nothing));
    let loaded = Loader { steps, scripts: &Nothing, secrets: &secrets, strict: false, vars: None, library }
        .load(id, source);
    // A NeoTL file with no suite is there to be imported.
    assert!(loaded.plan.is_some() || !loaded.problems.is_empty() || is_neotl(id));
    assert!(loaded.problems.iter().all(|problem| !problem.summary(id).to_string().is_empty()));
    let runner = Runner {
        catalog: &CATALOG,
        lab: &LAB,
        scripts: Arc::new(Nothing),
        secrets,
        generator: Generator::new(0),
        waits: Default::default(),
        vars: json!({}),
        time_zone: None,
        files: &Nothing,
        suites: Default::default(),
        care: Default::default(),
        stop: Default::default(),
        pauses: Default::default(),
        emit: &drop,
        mask_again: &|_, _| {},
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
    loaded.cases().for_each(|case| drop(runtime.block_on(runner.rehearse(&case, &runner.generator))));
}
