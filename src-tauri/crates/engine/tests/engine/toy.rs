//! A lab that does what each step's parameters tell it to, and helpers to load and run text on it.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use idmtest_engine::diagnostic::Severity;
use idmtest_engine::event::Event;
use idmtest_engine::evidence::{Evidence, HttpEvidence};
use idmtest_engine::fixture::Generator;
use idmtest_engine::load::{Files, Library, Loaded, Loader};
use idmtest_engine::mask::Secrets;
use idmtest_engine::result::{ScenarioResult, StepResult};
use idmtest_engine::run::{Pauses, Runner, Stop, WaitDefaults};
use idmtest_engine::step::*;
use idmtest_messages::{Message, msg};
use idmtest_script::InProcess;
use serde_json::Value;
use tokio::time::Instant;

/// Every try's parameters, with the milliseconds from the start of the run.
pub struct ToyLab {
    started: Instant,
    calls: Mutex<Vec<(u128, Value)>>,
}

const PARAMS: &[Param] = &[
    Param::required("value", ParamType::Any, "Captured, unless it is `nothing`."),
    Param::optional("directory", ParamType::Connection, ""),
    Param::optional("dn", ParamType::Dn, ""),
    Param::optional("ldapFilter", ParamType::Filter { holding_dns: &["member"] }, ""),
    Param::optional("path", ParamType::UrlPath, ""),
    Param::optional("sql", ParamType::Sql, ""),
    Param::optional("attributes", ParamType::Attributes { holding_dns: &["member"] }, ""),
    Param::optional("check", ParamType::Checks { binding: "response" }, ""),
    Param::optional("outcomes", ParamType::List, "One for each try; the last repeats."),
    Param::optional("takes", ParamType::Any, "Seconds."),
];

/// A `SPARING` one limits the tries of a wait, as a login does.
struct Toy<const ASSERTS: bool, const SPARING: bool = false> {
    params: Value,
    outcomes: Vec<String>,
    takes: u64,
}

impl<const ASSERTS: bool, const SPARING: bool> Step for Toy<ASSERTS, SPARING> {
    type Lab = ToyLab;
    const ATTEMPTS: Option<u32> = if SPARING { Some(2) } else { None };
    const SPEC: StepSpec = StepSpec {
        name: match (ASSERTS, SPARING) {
            (true, true) => "toy.login",
            (true, false) => "toy.verify",
            (false, _) => "toy.do",
        },
        kind: if ASSERTS { StepKind::Assertion } else { StepKind::Action },
        system: SystemKind::Directory,
        summary: "",
        details: "",
        params: PARAMS,
        capture: "",
        example: "",
    };

    fn read(params: &Field<'_>) -> Self {
        Self {
            params: params.value().clone(),
            outcomes: params
                .optional("outcomes")
                .iter()
                .flat_map(Field::items)
                .map(|item| item.text())
                .collect(),
            takes: params.optional("takes").map_or(0, |takes| takes.count()),
        }
    }

    async fn attempt(&self, lab: &ToyLab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let earlier = {
            let mut calls = lab.calls.lock().unwrap();
            calls.push((lab.started.elapsed().as_millis(), self.params.clone()));
            calls.iter().filter(|(_, params)| *params == self.params).count() - 1
        };
        if self.takes > 0 {
            tokio::time::sleep(Duration::from_secs(self.takes)).await;
        }
        let value = &self.params["value"];
        let status = Some(earlier as u16);
        attempt.record(Evidence::Http(HttpEvidence {
            status,
            response_body: value.clone(),
            ..Default::default()
        }));
        if let Some(check) = self.params["check"].as_str().or(self.params["check"][0].as_str()) {
            let found = attempt.evaluate(check, "response", value).await.unwrap().value;
            attempt.check("check", "true", Some(found.to_string()), found == true);
        }
        let said = msg!("verbatim", text = value.to_string());
        match self.outcomes.get(earlier).or(self.outcomes.last()).map(String::as_str) {
            None | Some("pass") => {}
            Some("unreachable") => {
                attempt.set_counted(false);
                return Err(Failure::unreachable(said));
            }
            Some("setup") => return Err(Failure::setup(said)),
            Some("doubtful") => attempt.warn(said.clone()),
            Some("doubted") => {
                attempt.warn(said.clone());
                return Err(Failure::finding(said));
            }
            Some("rejected") => return Err(Failure::finding(said).rejected(Some(68))),
            Some("panic") => panic!("a library gave up"),
            Some("changing") => attempt.check("title", "Lead", Some(earlier.to_string()), false),
            Some(found) => attempt.check("title", "Lead", Some(found.into()), false),
        }
        attempt.verdict(said.clone())?;
        Ok(if value == "nothing" {
            Success::new(said)
        } else if ASSERTS {
            Success::new(said).capturing(value.clone()).keys_ignoring_case()
        } else {
            Success::new(said).capturing(value.clone())
        })
    }
}

fn catalog() -> Catalog<ToyLab> {
    let mut catalog = Catalog::default();
    catalog.add::<Toy<false>>();
    catalog.add::<Toy<true>>();
    catalog.add::<Toy<true, true>>();
    catalog
}

#[derive(Default)]
pub struct Bench {
    pub secrets: Secrets,
    pub strict: bool,
    pub seed: u64,
    /// The seconds at which a stop is requested.
    pub stops: Vec<u64>,
    pub pauses: Pauses,
    /// The seconds at which it is told to go on.
    pub resumes: Vec<u64>,
    pub vars: Value,
    /// `toy.yaml` unless given.
    pub id: Option<&'static str>,
    pub folder: Folder,
}

/// Stands for a workspace.
pub struct Folder(tempfile::TempDir);

impl Default for Folder {
    fn default() -> Self {
        Self(tempfile::tempdir().unwrap())
    }
}

impl Files for Folder {
    fn locate(&self, path: &str) -> Result<PathBuf, Message> {
        Ok(self.0.path().join(path))
    }
}

pub struct Ran {
    /// The last of `results`, which has one for each row.
    pub result: Arc<ScenarioResult>,
    pub results: Vec<Arc<ScenarioResult>>,
    pub events: Vec<Event>,
    pub times: Vec<u128>,
    pub calls: Vec<Value>,
}

impl Ran {
    /// Every step's status, with those inside it in brackets.
    pub fn shape(&self) -> String {
        fn shape(steps: &[StepResult]) -> String {
            let one = |step: &StepResult| match step.children.as_slice() {
                [] => format!("{:?}", step.status),
                inner => format!("{:?}[{}]", step.status, shape(inner)),
            };
            steps.iter().map(one).collect::<Vec<_>>().join(" ")
        }
        shape(&self.result.steps)
    }

    pub fn summary(&self) -> String {
        self.result.failure_summary().map(|summary| summary.to_string()).unwrap_or_default()
    }

    pub fn values(&self) -> Vec<Value> {
        self.calls.iter().map(|params| params["value"].clone()).collect()
    }
}

impl Bench {
    pub fn with_file(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.folder.0.path().join(name), content).unwrap();
        self
    }

    /// The codes of the errors in a scenario given without its `name`.
    pub fn codes(&self, body: &str) -> Vec<String> {
        let problems = self.load(&format!("name: Toy\n{body}")).problems;
        let errors = problems.iter().filter(|problem| problem.severity == Severity::Error);
        errors.map(|error| error.message.key.to_string()).collect()
    }

    pub fn load(&self, source: &str) -> Loaded {
        let catalog = catalog();
        let loader = Loader {
            steps: catalog.declarations(),
            scripts: &InProcess,
            secrets: &self.secrets,
            strict: self.strict,
            vars: Some(&self.vars).filter(|vars| !vars.is_null()),
            library: Library::of(&self.folder),
        };
        loader.load(self.id.unwrap_or("toy.yaml"), source)
    }

    /// Runs on a paused clock, so that waits take no time and are exact.
    pub fn run(&self, source: &str) -> Ran {
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
        runtime.block_on(async {
            let lab = ToyLab { started: Instant::now(), calls: Mutex::default() };
            let events = Mutex::new(Vec::new());
            let stop = Stop::default();
            for seconds in self.stops.clone() {
                let stop = stop.clone();
                tokio::spawn(async move {
                    tokio::time::sleep(Duration::from_secs(seconds)).await;
                    stop.request();
                });
            }
            for seconds in self.resumes.clone() {
                let pauses = self.pauses.clone();
                tokio::spawn(async move {
                    tokio::time::sleep(Duration::from_secs(seconds)).await;
                    pauses.resume();
                });
            }
            let runner = Runner {
                catalog: &catalog(),
                lab: &lab,
                scripts: Arc::new(InProcess),
                secrets: self.secrets.clone(),
                generator: Generator::new(self.seed),
                waits: WaitDefaults::default(),
                vars: self.vars.clone(),
                time_zone: None,
                files: &self.folder,
                suites: Default::default(),
                care: Default::default(),
                stop,
                pauses: self.pauses.clone(),
                emit: &|event| events.lock().unwrap().push(event),
                mask_again: &|_, masker| {
                    events.lock().unwrap().iter_mut().for_each(|event| masker.event_again(event))
                },
            };
            let (loaded, mut results) = (self.load(source), Vec::new());
            for case in loaded.cases() {
                results.push(runner.run(&case).await);
            }
            let result = Arc::clone(results.last().unwrap());
            let (times, calls) = lab.calls.lock().unwrap().drain(..).unzip();
            Ran { result, results, events: events.lock().unwrap().clone(), times, calls }
        })
    }
}

/// Runs a scenario given without its `name`. It must load.
pub fn run(body: &str) -> Ran {
    let ran = Bench::default().run(&format!("name: Toy\n{body}"));
    assert!(!ran.result.steps.is_empty(), "{:?}", ran.result.failure_detail);
    ran
}

/// What one parameter resolves to, beside a fixture `f` with `values`; or the step's message.
pub fn resolved(values: &str, param: &str, written: &str) -> Result<Value, String> {
    let filler = if param == "value" { "" } else { "      value: 1\n" };
    let ran = run(&format!(
        "fixtures:\n  f:\n    values: {values}\nsteps:\n  - toy.do:\n{filler}      {param}: {written}\n"
    ));
    ran.calls.first().map(|params| params[param].clone()).ok_or_else(|| ran.result.steps[0].message.clone())
}

fn problems(source: &str, severity: Severity) -> Vec<String> {
    let loaded = Bench::default().load(source);
    assert_eq!(
        loaded.plan.is_none(),
        loaded.problems.iter().any(|problem| problem.severity == Severity::Error)
    );
    let chosen = loaded.problems.iter().filter(|problem| problem.severity == severity);
    chosen.map(|problem| format!("{}:{} {}", problem.line, problem.column, problem.message.key)).collect()
}

/// `line:column code` for each error.
pub fn errors(source: &str) -> Vec<String> {
    problems(source, Severity::Error)
}

pub fn warnings(source: &str) -> Vec<String> {
    problems(source, Severity::Warning)
}

pub fn codes(body: &str) -> Vec<String> {
    Bench::default().codes(body)
}
