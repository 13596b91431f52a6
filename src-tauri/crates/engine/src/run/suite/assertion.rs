//! A step's `then`. Every assertion is evaluated, and one that cannot be never passes.

use idmtest_messages::{Arg, Message, msg};
use idmtest_neotl::syntax::{Assertion, Check as Kind, HttpCheck};
use idmtest_neotl::{Found, MediaType, Sighting, Text};
use serde_json::Value;

use super::Setting;
use super::occasion::Occasion;
use crate::load::grammar::MANUAL;
use crate::mask::{HIDDEN, is_secret_name};
use crate::plan::ValidationStep;
use crate::result::{Check, FailureKind, Status, join};
use crate::run::scenario::ScenarioRun;
use crate::run::step::{Ending, Trace};
use crate::step::Failure;
use crate::test_object::{Reply, Review, Standard};

const MAX_NAMED_FAILURES: usize = 4;
const MAX_NAMED_FAULTS: usize = 5;

impl<L: Sync> ScenarioRun<'_, L> {
    pub(super) async fn assert(
        &mut self,
        setting: &Setting<'_>,
        step: &ValidationStep,
        occasion: &Occasion,
        trace: &mut Trace,
    ) -> Result<Ending, Failure> {
        let mut failures = Vec::new();
        for (title, assertion) in &step.assertions {
            if let Kind::Manual(instructions) = &assertion.check {
                self.add_manual(step, title.as_deref(), instructions, occasion, trace);
                continue;
            }
            let name = title.as_deref().unwrap_or(assertion.check.keyword());
            match self.checks_of(setting, name, assertion, occasion).await {
                Ok(checks) => {
                    let unmet: Vec<_> = checks.iter().filter(|check| !check.matched).collect();
                    match assertion.failure.as_ref().filter(|_| !unmet.is_empty()) {
                        Some(own) => failures
                            .push(Failure::finding(msg!("verbatim", text = own.prose(&occasion.variables)))),
                        None => {
                            failures.extend(unmet.into_iter().map(|check| Failure::finding(mismatch(check))))
                        }
                    }
                    trace.checks.extend(checks);
                }
                Err(failure) => {
                    trace.checks.push(Check::in_words(
                        name,
                        msg!("neotl-to-hold").into(),
                        Some(failure.message.clone().into()),
                        false,
                    ));
                    failures.push(failure);
                }
            }
        }
        // A finding stands, whatever else could not be checked.
        failures.sort_by_key(|failure| failure.kind != FailureKind::Finding);
        let mut messages: Vec<_> = failures.iter().map(|failure| failure.message.clone()).collect();
        messages.dedup();
        Ok(match (failures.first(), join(messages, MAX_NAMED_FAILURES)) {
            (Some(first), Some(message)) => Ending::Came(first.kind.into(), message),
            _ if !trace.children.is_empty() => Ending::Came(Status::PassedManual, msg!("manual-to-do")),
            _ => Ending::passed(msg!("neotl-assertions-hold", count = step.assertions.len())),
        })
    }

    /// A step of its own, so that a tester can record its outcome.
    fn add_manual(
        &mut self,
        step: &ValidationStep,
        title: Option<&str>,
        instructions: &[Text],
        occasion: &Occasion,
        trace: &mut Trace,
    ) {
        let mut own = Trace::default();
        own.params.insert(
            "instructions".into(),
            instructions.iter().map(|line| line.prose(&occasion.variables)).collect(),
        );
        let mut result =
            self.result_at(step, MANUAL.name, Ending::Came(Status::PassedManual, msg!("manual-to-do")), own);
        (result.index, result.description) = (trace.children.len(), title.map(|title| self.masked(title)));
        trace.children.push(result);
    }

    async fn checks_of(
        &self,
        setting: &Setting<'_>,
        name: &str,
        assertion: &Assertion,
        occasion: &Occasion,
    ) -> Result<Vec<Check>, Failure> {
        let variables = &occasion.variables;
        let reply = || occasion.reply.as_deref().ok_or_else(|| Failure::setup(msg!("neotl-needs-response")));
        let review = async |standard: Standard<'_>| {
            let Review { expected, faults } = setting.test_object.clone()?.review(standard, reply()?).await?;
            let is_valid = faults.is_empty();
            let found = join(faults, MAX_NAMED_FAULTS).unwrap_or_else(|| msg!("neotl-no-faults"));
            Ok::<_, Failure>(Check::in_words(name, expected.into(), Some(found.into()), is_valid))
        };
        let truth = |call: &str, holds: bool| {
            Check::new(&format!("{name} {call}"), "true".into(), Some(holds.to_string()), holds)
        };
        Ok(vec![match &assertion.check {
            Kind::Http(checks) => {
                return checks.iter().map(|check| http(check, reply()?, occasion)).collect();
            }
            Kind::Json { condition, written } => {
                let body = occasion.reply.as_ref().and_then(|reply| reply.json.as_ref());
                let (holds, sightings) = condition.evaluate(body, variables)?;
                let names_a_secret = written.contains(['"', '\'']) && sightings.iter().any(is_secret);
                let expected = if names_a_secret { HIDDEN } else { written };
                Check::in_words(
                    name,
                    expected.into(),
                    join(sightings.iter().map(seen), MAX_NAMED_FAULTS).map(Arg::from),
                    holds,
                )
            }
            Kind::Schema(location) => review(Standard::Schema(&location.fill(variables)?)).await?,
            Kind::Specification => review(Standard::OpenApi).await?,
            Kind::Html => review(Standard::Html).await?,
            Kind::Call { function, parameters } => truth(
                &function.text,
                as_truth(&self.call_function(setting, &function.text, parameters, occasion).await?)?,
            ),
            Kind::XQuery(source) => truth("query", as_truth(&setting.inline_query(source, occasion).await?)?),
            Kind::Manual(_) => return Ok(Vec::new()),
        }])
    }
}

fn http(check: &HttpCheck, reply: &Reply, occasion: &Occasion) -> Result<Check, Failure> {
    Ok(match check {
        HttpCheck::Status(code) => {
            let (expected, found) = (code.text(&occasion.variables)?, reply.status.to_string());
            let matched = expected.trim() == found;
            Check::new("statusCode", expected, Some(found), matched)
        }
        HttpCheck::ContentType(kind) => {
            let expected = kind.text(&occasion.variables)?;
            let found = reply.headers.get("content-type").and_then(|values| values.get(0)?.as_str());
            let matched =
                found.is_some_and(|found| MediaType::new(&expected).accepts(&MediaType::new(found)));
            Check::new("contentType", expected, found.map(str::to_owned), matched)
        }
    })
}

/// Nothing is taken for true but true.
fn as_truth(result: &[Value]) -> Result<bool, Failure> {
    match result {
        [Value::Bool(holds)] => Ok(*holds),
        _ => Err(Failure::setup(msg!("neotl-not-a-truth"))),
    }
}

fn is_secret(sighting: &Sighting) -> bool {
    sighting.subject.rsplit('.').next().is_some_and(is_secret_name)
}

fn seen(sighting: &Sighting) -> Message {
    let Sighting { subject, found, count } = sighting;
    match (count, &**found) {
        (Some(count), _) => msg!("neotl-saw-count", subject = subject, count = *count),
        (_, Found::Matches(matches)) if matches.is_empty() => msg!("neotl-saw-nothing", subject = subject),
        (_, found) => match found.value() {
            None => msg!("neotl-saw-nothing", subject = subject),
            Some(_) if is_secret(sighting) => msg!("neotl-saw", subject = subject, value = HIDDEN),
            Some(value) => msg!("neotl-saw", subject = subject, value = value.to_string()),
        },
    }
}

fn mismatch(check: &Check) -> Message {
    match (check.found(), &check.found_message) {
        (Some(found), Some(_)) => msg!("neotl-unmet", expected = check.expected(), found = found),
        (Some(found), None) => {
            msg!("mismatch", name = &check.name, expected = check.expected(), found = found)
        }
        (None, _) => msg!("mismatch-absent", name = &check.name, expected = check.expected()),
    }
}
