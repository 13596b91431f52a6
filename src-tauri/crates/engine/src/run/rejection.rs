//! `expectError`: an action that passes only if the system turns it down, and for the reason given.

use idmtest_messages::{Message, msg};

use super::scenario::ScenarioRun;
use super::step::{Ending, Trace};
use crate::evidence::{Evidence, HttpEvidence};
use crate::plan::{ExpectedError, Operand};
use crate::result::Check;
use crate::step::{Failure, Success};
use crate::value;

const FIRST_ERROR_STATUS: u16 = 400;

pub(super) struct ExpectedRejection {
    code: Option<String>,
    contains: Option<String>,
}

impl<L: Sync> ScenarioRun<'_, L> {
    pub(super) async fn expected_rejection(
        &self,
        expected: Option<&ExpectedError>,
    ) -> Result<Option<ExpectedRejection>, Failure> {
        let Some(ExpectedError { code, contains }) = expected else { return Ok(None) };
        Ok(Some(ExpectedRejection { code: self.filled(code).await?, contains: self.filled(contains).await? }))
    }

    /// Every refusal contains an empty text.
    async fn filled(&self, operand: &Option<Operand>) -> Result<Option<String>, Failure> {
        let Some(operand) = operand else { return Ok(None) };
        let text = value::text(&self.resolve("expectError", operand).await?).trim().to_owned();
        if text.is_empty() {
            Err(Failure::setup(msg!("empty-value", name = "expectError")))
        } else {
            Ok(Some(text))
        }
    }
}

/// Oracle's `ORA-00001` is also written as `1`.
fn bare(code: &str) -> String {
    code.to_uppercase().trim_start_matches("ORA-").trim_start_matches('0').to_owned()
}

impl ExpectedRejection {
    /// What was done against expectation stays captured, so that cleanup can undo it.
    pub(super) fn judge(
        &self,
        outcome: Result<Success, Failure>,
        trace: &mut Trace,
    ) -> Result<Ending, Failure> {
        let (code, said, text): (_, Message, _) = match (outcome, &trace.evidence) {
            (Err(Failure { rejection: Some(rejection), message, .. }), _) => {
                (rejection.code, message.clone(), message.to_string())
            }
            (Err(other), _) => return Err(other),
            // A request passes on any status.
            (Ok(success), Some(Evidence::Http(HttpEvidence { status: Some(status), response_body, .. })))
                if *status >= FIRST_ERROR_STATUS =>
            {
                (Some(status.to_string()), success.message, value::text(response_body).into_owned())
            }
            (Ok(success), _) => {
                trace.capture = success.capture.map(Into::into);
                return Err(Failure::finding(msg!("rejection-missing", outcome = success.message)));
            }
        };
        let by_code = self.code.as_ref().map(|wanted| {
            let matched = code.as_ref().is_some_and(|code| bare(code) == bare(wanted));
            Check::new("code", wanted.clone(), code, matched)
        });
        let by_text = self.contains.as_ref().map(|wanted| {
            let matched = text.to_lowercase().contains(&wanted.to_lowercase());
            Check::new("contains", wanted.clone(), Some(text), matched)
        });
        trace.checks.extend(by_code.into_iter().chain(by_text));
        match trace.checks.iter().all(|check| check.matched) {
            true => Ok(Ending::passed(msg!("rejection-as-expected", problem = said))),
            false => Err(Failure::finding(msg!("rejection-differs", problem = said))),
        }
    }
}
