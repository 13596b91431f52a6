//! Tells the journal what is a scenario's own in the lab, and what only stood in its way.

use std::time::SystemTime;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use idmtest_engine::journal::{Claim, Custodian, Inquiry};
use idmtest_engine::result::FailureKind;
use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::refusal::says_any;
use crate::{Lab, file, ldap, may_lock_if_repeated};

/// The messages of a request that was sent and got no whole answer.
const UNANSWERED: [&str; 3] = ["store-change-unknown", "http-read-timeout", "http-broken-reply"];

/// Those of a step that would have touched what was in the scenario's way.
const GUARDED: [&str; 4] = ["ldap-not-ours", "delete-after-clash", "scim-after-conflict", "file-not-ours"];

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Proof {
    Entries(ldap::ClaimedEntries),
    File(file::ClaimedFile),
}

impl Proof {
    pub(crate) fn claim(self, capture: impl Into<Value>) -> Option<Claim> {
        Some(Claim { capture: capture.into(), proof: serde_json::to_value(self).ok()? })
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Guards {
    entries: Vec<ldap::Clash>,
    /// Each target with the path that it answered with a conflict.
    conflicts: Vec<(String, String)>,
    files: Vec<file::ClaimedFile>,
}

impl Custodian for Lab {
    fn guards(&self, scenario: &str) -> Value {
        let guards = Guards {
            entries: self.directories.clashes(scenario),
            conflicts: self.targets.conflicts(scenario),
            files: self.file_origins.clashes(scenario),
        };
        if guards == Guards::default() {
            Value::Null
        } else {
            serde_json::to_value(guards).unwrap_or_default()
        }
    }

    fn restore_guards(&self, scenario: &str, guards: &Value) {
        let Guards { entries, conflicts, files } = Guards::deserialize(guards).unwrap_or_default();
        entries.iter().for_each(|clash| self.directories.restore_clash(scenario, clash));
        files.into_iter().for_each(|file| self.file_origins.note(scenario, file, false));
        conflicts.iter().for_each(|(target, path)| self.targets.restore_conflict(scenario, target, path));
    }

    fn inquire<'a>(
        &'a self,
        scenario: &'a str,
        claim: &'a Claim,
        sent: SystemTime,
    ) -> BoxFuture<'a, Result<Inquiry, Failure>> {
        async move {
            match Proof::deserialize(&claim.proof)
                .map_err(|_| Failure::setup(msg!("journal-secret-by-hand")))?
            {
                Proof::Entries(entries) => entries.inquire(self, scenario, &claim.capture, sent).await,
                Proof::File(file) => file.inquire(self, scenario, &claim.capture, sent).await,
            }
        }
        .boxed()
    }

    fn is_outage(&self, failure: &Failure) -> bool {
        let Failure { kind, retry, message, .. } = failure;
        *kind == FailureKind::Setup && (*retry || may_lock_if_repeated(&message.key, message.args.values()))
    }

    fn is_guarded(&self, failure: &Failure) -> bool {
        says_any(&GUARDED, &failure.message.key, failure.message.args.values())
    }

    fn is_in_doubt(&self, failure: &Failure) -> bool {
        says_any(&UNANSWERED, &failure.message.key, failure.message.args.values())
    }
}
