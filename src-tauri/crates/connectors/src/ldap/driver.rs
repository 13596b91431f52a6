//! The drivers and entitlements of NetIQ Identity Manager, which usually lie outside the base DN.

use idmtest_engine::step::{
    Attempt, Failure, Field, Param, ParamType, Step, StepKind, StepSpec, Success, SystemKind,
};
use idmtest_messages::msg;
use serde_json::{Map, json};

use super::connection::NO_ATTRIBUTES;
use super::expectation::Expectation;
use super::matchers::choice;
use super::outcome::{self, NO_SUCH_OBJECT, SUCCESS};
use super::target::{self, DIRECTORY, Target};
use super::{Directory, Dn, Entry};
use crate::Lab;
use crate::store::Access;

const STATE: &str = "DirXML-State";
const START_OPTION: &str = "DirXML-DriverStartOption";
/// Each at the number under which it is stored.
const STATES: &[&str] = &["stopped", "starting", "running", "stopping"];
const START_OPTIONS: &[&str] = &["disabled", "manual", "auto"];
const REFERRAL: u32 = 10;

pub(super) struct Verify {
    target: Target,
    expected: &'static str,
}

impl Step for Verify {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "driver.verify",
        kind: StepKind::Assertion,
        system: SystemKind::Directory,
        summary: "Checks that a driver of NetIQ Identity Manager is running, or stopped.",
        details: "\
Put it first in a scenario, so that a stopped driver fails at once and not after a long wait.

It reads `DirXML-State`, which is not replicated: `directory` must be the server that runs the driver. A driver \
that has no state there, or that does not exist, is a setup problem. If the driver's start option is disabled, \
the result says so, since such a driver does not even queue events.",
        params: &[
            Param::required("driver", ParamType::Dn, "The driver's full DN, which may lie outside the base DN."),
            Param::optional("expect", ParamType::Text, "The state that it must be in; `running` if left out.")
                .offering(STATES),
            DIRECTORY,
        ],
        capture: "The driver's `dn`, its `state` and its `startOption`: `disabled`, `manual` or `auto`.",
        example: r#"- driver.verify: { driver: "cn=AD,cn=driverset1,o=system", expect: running }"#,
    };

    fn read(params: &Field<'_>) -> Self {
        let driver = params.required("driver");
        driver.filled_text();
        let expected = params.get("expect").map_or("running", |state| choice(&state, STATES));
        Self { target: Target::at(params, target::dn(params, &driver)), expected }
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        let Self { target, expected } = self;
        attempt.record(target.evidence("read", Map::new(), None));
        let (directory, dn) = (target.directory(lab)?, target.dn.as_str());
        let entry = directory.read_anywhere(&target.dn, &[STATE, START_OPTION]).await?;
        attempt.record(target.evidence("read", entry.shown(), Some(true)));
        let (state, start) = (word(&entry, STATE, STATES), word(&entry, START_OPTION, START_OPTIONS));
        let is_expected = state.as_deref() == Some(expected);
        attempt.check(STATE, *expected, state.clone(), is_expected);
        let told = |words| match start.as_deref() {
            Some("disabled") => msg!("value-advised", problem = words, advice = msg!("driver-disabled")),
            _ => words,
        };
        let Some(state) = state else {
            let (store, setting) = (directory.store().title.clone(), directory.store().url_setting());
            let problem = msg!("driver-no-state", dn = dn, store = store, setting = setting);
            return Err(Failure::unreachable(told(problem)));
        };
        let found = msg!("driver-state", state = &state);
        if !is_expected {
            let expected = msg!("driver-state", state = *expected);
            return Err(Failure::finding(told(msg!(
                "driver-differs",
                dn = dn,
                expected = expected,
                found = found
            ))));
        }
        let success = Success::new(told(msg!("driver-as-expected", dn = dn, found = found)));
        Ok(success.capturing(json!({ "dn": dn, "state": state, "startOption": start })))
    }
}

/// The word for the attribute's number, or else the value itself.
fn word(entry: &Entry, attribute: &str, words: &[&str]) -> Option<String> {
    let value = entry.values(attribute).first()?.to_string();
    let known = value.parse().ok().and_then(|number: usize| words.get(number));
    Some(known.map_or(value, ToString::to_string))
}

impl Directory {
    /// Fails unless every driver and entitlement that an entry must be without exists.
    pub(super) async fn require_excluded(&self, expectations: &[Expectation]) -> Result<(), Failure> {
        for dn in expectations.iter().flat_map(Expectation::excluded_entries).collect::<Vec<_>>() {
            self.read_anywhere(dn, &[NO_ATTRIBUTES]).await?;
        }
        Ok(())
    }

    /// Takes `dn` as a full name, and failing that as one below the base DN.
    async fn read_anywhere(&self, dn: &Dn, attributes: &[&str]) -> Result<Entry, Failure> {
        let mut names = vec![dn.clone().absolute(), dn.in_full(&self.base)];
        names.dedup();
        for name in &names {
            let (answer, result) = self.fetch(name, attributes).await?;
            match (result.rc, answer) {
                (SUCCESS, Some(answer)) => return self.complete(name, answer).await,
                (SUCCESS | NO_SUCH_OBJECT | REFERRAL, _) => {}
                _ => return Err(outcome::of_request(self.store(), dn, &result, Access::Read)),
            }
        }
        Err(Failure::setup(msg!("driver-unknown", store = self.store().title.clone(), dn = dn.as_str())))
    }
}
