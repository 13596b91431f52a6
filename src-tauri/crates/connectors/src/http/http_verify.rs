use idmtest_engine::result::join;
use idmtest_engine::scripts::{Evaluated, ScriptError};
use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_engine::value;
use idmtest_messages::{Arg, Message, msg};
use serde_json::Value;

use super::call::{Call, HEADERS, METHOD, PATH, TARGET, TEXT_BODY};
use crate::Lab;

const BINDING: &str = "response";

pub(super) struct HttpVerify {
    call: Call,
    checks: Vec<String>,
}

impl Step for HttpVerify {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "http.verify",
        kind: StepKind::Assertion,
        system: SystemKind::Rest,
        summary: "Checks any HTTP response, in JSON, XML or plain text, with expressions.",
        details: "The request is the same as that of `http.request`. Each check sees the scenario's names and \
                  `response`, and must give `true`.\n\n\
                  | In `response` | Value |\n\
                  |---|---|\n\
                  | `status` | The code, as a number |\n\
                  | `headers` | Each lower-case name with a list of values |\n\
                  | `body` | The text |\n\
                  | `json` | The body as data if it is declared as JSON and is valid; otherwise null |\n\
                  | `xml` | The same for XML, under the root's name; also null with a DOCTYPE or beyond 90 levels |\n\n\
                  In `xml`, prefixes are dropped and every value is text. An element that holds only text is that \
                  text. Any other is a map of `@attribute`, its children by name, and `#text`. A child that repeats \
                  is a list and a single one is not, so compare them with `containsAll`, `excludesAll` or \
                  `sameMembers`, which take either. Check `response.status` first: an error page also \
                  \"excludes\" everything.\n\n\
                  Under `wait`, a check that is false or throws is tried again, and one that gives neither true nor \
                  false is a setup problem. So is a 401 to the target's own user name and password, unless the \
                  checks expect it.",
        params: &[
            TARGET,
            METHOD,
            PATH,
            Param::required(
                "check",
                ParamType::Checks { binding: BINDING },
                "One `js:{ … }` or a list of them.",
            ),
            HEADERS,
            TEXT_BODY,
        ],
        capture: "The `response` that the checks saw.",
        example: r#"- http.verify:
    target: portal
    method: GET
    path: "/people/${user.userId}"
    check:
      - "js:{ response.status === 200 }"
      - "js:{ containsAll(response.xml.person.groups.group, ['Staff']) }"
    wait: 2m
"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let checks = params.required("check").filled_items().iter().map(Field::text).collect();
        Self { call: Call::read_text(params), checks }
    }

    fn could_write(params: &serde_json::Map<String, serde_json::Value>) -> bool {
        Call::could_write(params)
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let mut answer = self.call.send(lab, attempt).await?;
        answer.data["json"] = answer.response.json().into();
        answer.data["xml"] = answer.response.xml().map(|root| root.to_data()).into();

        // Only the first failure decides: later checks often rely on what an earlier one guards.
        let mut first_failure = None;
        let mut expects_refusal = false;
        for check in &self.checks {
            let source = source(check);
            let outcome = attempt.evaluate(check, BINDING, &answer.data).await;
            let failure = judge(&source, &outcome).err();
            expects_refusal |= failure.is_none() && source.contains("401");
            attempt.check_in_words(source, "true".into(), Some(found(&outcome)), failure.is_none());
            first_failure = first_failure.or(failure);
        }
        let Some(failure) = first_failure else { return Ok(answer.verified()) };
        let message = msg!("http-answered-but", answer = answer.summary.clone(), problem = failure.message);
        let failure = Failure { message, ..failure };
        Err(if expects_refusal { failure } else { answer.blaming_login(failure, attempt) })
    }
}

/// The inside of `js:{ … }`, on one line.
fn source(check: &str) -> String {
    let inside = check.trim().strip_prefix("js:{").and_then(|rest| rest.strip_suffix('}')).unwrap_or(check);
    inside.trim().lines().map(str::trim).collect::<Vec<_>>().join(" ")
}

fn judge(source: &str, outcome: &Result<Evaluated, ScriptError>) -> Result<(), Failure> {
    let broken = |error: &ScriptError| msg!("http-check-broke", check = source, problem = error.message());
    match outcome {
        Ok(Evaluated { value: Value::Bool(true), .. }) => Ok(()),
        Ok(Evaluated { value: Value::Bool(false), notes }) => Err(Failure::finding(is_false(source, notes))),
        Ok(Evaluated { value, .. }) => {
            Err(Failure::setup(msg!("http-check-not-boolean", check = source, kind = value::kind(value))))
        }
        // The response lacks what the check reads, which is the lab's doing.
        Err(error @ (ScriptError::Thrown(_) | ScriptError::Undefined { .. })) => {
            Err(Failure::finding(broken(error)))
        }
        Err(error @ ScriptError::Limit(_)) => Err(Failure { retry: true, ..Failure::setup(broken(error)) }),
        Err(error) => Err(Failure::setup(broken(error))),
    }
}

fn is_false(source: &str, notes: &[Message]) -> Message {
    match joined(notes) {
        None => msg!("http-check-false", check = source),
        Some(notes) => msg!("http-check-false-because", check = source, notes = notes),
    }
}

fn found(outcome: &Result<Evaluated, ScriptError>) -> Arg {
    match outcome {
        Ok(Evaluated { value, notes }) => match joined(notes).filter(|_| *value == Value::Bool(false)) {
            Some(notes) => msg!("check-false-because", notes = notes).into(),
            None => value.to_string().into(),
        },
        Err(error) => error.message().into(),
    }
}

fn joined(notes: &[Message]) -> Option<Message> {
    join(notes.iter().cloned(), notes.len())
}
