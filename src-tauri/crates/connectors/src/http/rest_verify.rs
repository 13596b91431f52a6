use std::borrow::Cow;

use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_engine::value;
use idmtest_messages::msg;
use reqwest::StatusCode;
use serde_json::Value;

use super::call::{Call, HEADERS, METHODS, PATH, TARGET};
use crate::Lab;

const EXPECT_KEYS: &[Param] = &[
    Param::optional("status", ParamType::Number, "The status code of the response.")
        .offering(&["200", "404"]),
    Param::optional("body", ParamType::Map, "The keys of the response that matter, and the value of each."),
];

pub(super) struct RestVerify {
    call: Call,
    status: Option<StatusCode>,
    /// Each expected value that is not a map, with the keys that lead to it from the response.
    leaves: Vec<(Vec<String>, Value)>,
}

impl Step for RestVerify {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "rest.verify",
        kind: StepKind::Assertion,
        system: SystemKind::Rest,
        summary: "Checks the status and the JSON that an API returns.",
        details: "In `expect.body`, list only the keys that matter; maps may nest. A list must match whole and \
                  in order. Numbers compare as numbers and everything else as exact text, so `7` matches `\"7\"`. \
                  `null` requires the key to be there and hold null. For anything else, such as \"the list \
                  contains\", use `http.verify`.\n\n\
                  Under `wait` the request is sent again on every attempt. An unexpected 401 to the target's own \
                  password, token or key is a setup problem and ends the wait, so that the account is not locked.",
        params: &[
            TARGET,
            PATH,
            Param::required("expect", ParamType::Map, "`status` (one code), `body` (a map), or both.")
                .with_keys(EXPECT_KEYS),
            Param::optional("method", ParamType::Text, "As in `rest.request`; `GET` if left out.")
                .offering(&METHODS),
            HEADERS,
        ],
        capture: "The same as `rest.request`.",
        example: r#"- rest.verify:
    target: expenses
    path: "/accounts/${user.userId}"
    expect:
      status: 200
      body: { active: true, owner: { email: "${user.email}" } }
    wait: 2m
"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let expect = params.required("expect");
        expect.only_keys(EXPECT_KEYS);
        let mut leaves = Vec::new();
        if let Some(body) = expect.get("body") {
            read_leaves(&body, &["body".to_owned()], &mut leaves);
        }
        let status = expect.get("status").and_then(|status| read_status(&status));
        Self { call: Call::read_json(params), status, leaves }
    }

    fn could_write(params: &serde_json::Map<String, serde_json::Value>) -> bool {
        Call::could_write(params)
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let answer = self.call.send(lab, attempt).await?;
        let found_status = answer.response.status;
        if let Some(status) = self.status {
            attempt.check(
                "status",
                status.as_str(),
                Some(found_status.as_str().into()),
                status == found_status,
            );
        }
        for (keys, expected) in &self.leaves {
            let found = keys.iter().try_fold(&answer.data, |parent, key| parent.get(key));
            let matched = found.is_some_and(|found| equal_whole(expected, found));
            attempt.check(keys.join("."), shown(expected), found.map(|found| shown(found).into()), matched);
        }
        let subject = match self.leaves.is_empty() || answer.data["body"].is_object() {
            true => answer.summary.clone(),
            false => msg!("http-no-json-object", answer = answer.summary.clone()),
        };
        match attempt.verdict(subject) {
            Ok(()) => Ok(answer.verified()),
            Err(finding) if self.status == Some(found_status) => Err(finding),
            Err(finding) => Err(answer.blaming_login(finding, attempt)),
        }
    }
}

fn read_status(field: &Field<'_>) -> Option<StatusCode> {
    let text = value::text(field.value());
    let status = text.strip_suffix(".0").unwrap_or(&text).parse().ok();
    if status.is_none() {
        field.reject(msg!("http-bad-status", name = field.name()));
    }
    status
}

fn read_leaves(map: &Field<'_>, keys: &[String], leaves: &mut Vec<(Vec<String>, Value)>) {
    for (key, field) in map.filled_entries() {
        let keys = [keys, &[key.to_owned()]].concat();
        match field.value() {
            Value::Object(_) => read_leaves(&field, &keys, leaves),
            leaf => leaves.push((keys, leaf.clone())),
        }
    }
}

fn equal_whole(expected: &Value, found: &Value) -> bool {
    match (expected, found) {
        (Value::Array(expected), Value::Array(found)) => {
            expected.len() == found.len()
                && expected.iter().zip(found).all(|(left, right)| equal_whole(left, right))
        }
        (Value::Object(expected), Value::Object(found)) => {
            expected.len() == found.len()
                && expected
                    .iter()
                    .all(|(key, left)| found.get(key).is_some_and(|right| equal_whole(left, right)))
        }
        (Value::Array(_) | Value::Object(_), _) => false,
        _ => value::loosely_equal(expected, found),
    }
}

/// Lists and maps as JSON, in which masking recognises secret keys.
fn shown(value: &Value) -> Cow<'_, str> {
    value.as_str().map_or_else(|| value.to_string().into(), Cow::Borrowed)
}
