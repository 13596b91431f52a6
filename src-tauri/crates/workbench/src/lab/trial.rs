//! Testing a form, and remembering the outcome for as long as the settings stay what they were.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use idmtest_connectors::Lab;
use idmtest_engine::mask::Masker;
use idmtest_engine::plan::Need;
use idmtest_messages::{Message, msg};
use idmtest_settings::Settings;
use serde::Serialize;
use tokio::runtime::Handle;
use ts_rs::TS;

use super::draft::Objection;
use super::offer::CertificateOffer;
use super::passwords::missing_password;
use super::wording::LabFault;
use super::{LabDraft, OpenLab, SystemId, login};
use crate::{Certificate, Fingerprint, Problem};

const LIMIT: Duration = Duration::from_secs(10);

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum TestReply {
    Tested {
        test: TestResult,
    },
    /// Nothing was contacted.
    Held {
        objection: Objection,
    },
}

#[derive(Clone, Serialize, TS)]
pub(crate) struct TestResult {
    millis: u32,
    worked: Vec<Message>,
    pub(super) failure: Option<LabFault>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    offer: Option<Box<CertificateOffer>>,
}

impl TestResult {
    pub(crate) fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub(crate) fn untrusted_certificate(&self) -> Option<&Certificate> {
        self.offer.as_ref()?.to_trust()
    }
}

/// A workspace, a profile and a system.
type Subject = (PathBuf, String, SystemId);

/// Each system's tests, by the fingerprint of the settings that were tested.
#[derive(Default)]
pub(crate) struct Trials(Mutex<BTreeMap<Subject, BTreeMap<u64, TestResult>>>);

impl Trials {
    /// The certificate that some test has offered to trust.
    pub(crate) fn offered(&self, fingerprint: &Fingerprint) -> Option<Certificate> {
        let all = self.all();
        let mut offered =
            all.values().flat_map(BTreeMap::values).filter_map(TestResult::untrusted_certificate);
        offered.find(|certificate| fingerprint.is_of(certificate)).cloned()
    }

    pub(crate) fn keep_only(&self, still_holds: impl Fn(&TestResult) -> bool) {
        self.all().values_mut().for_each(|tests| tests.retain(|_, test| still_holds(test)));
    }

    fn all(&self) -> MutexGuard<'_, BTreeMap<Subject, BTreeMap<u64, TestResult>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl OpenLab<'_> {
    pub(crate) fn test(&self, draft: &LabDraft, runtime: &Handle) -> Result<TestReply, Problem> {
        let checked = match self.check(draft) {
            Ok(checked) => checked,
            Err(objection) => return Ok(TestReply::Held { objection }),
        };
        let (id, settings) = (&checked.id, &checked.settings);
        if let Some(fault) = missing_password(id, settings) {
            return Ok(TestReply::Held { objection: fault.into() });
        }
        let mut profile = self.workbench.profile(&self.workspace, &self.name)?;
        let typed = checked.changes.iter();
        profile.override_settings(typed.map(|one| (one.key.clone(), one.value.clone().unwrap_or_default())));
        let (mut worked, started) = (Vec::new(), Instant::now());
        let (failure, offer, took) = runtime.block_on(async {
            let lab = self.connections(&profile);
            let needs = id.offers(&profile.settings);
            let outcome = tokio::time::timeout(LIMIT, probe_each(&lab, &needs, &mut worked)).await;
            let took = started.elapsed();
            let (failure, offer) = match outcome {
                Ok(Ok(())) => (None, None),
                Ok(Err((need, failure))) => {
                    let offer = CertificateOffer::after(&failure, &lab, need).await;
                    (Some(failure), offer.map(Box::new))
                }
                Err(_) => (Some(msg!("probe-late", seconds = LIMIT.as_secs())), None),
            };
            lab.close().await;
            (failure, offer, took)
        });
        let failure =
            failure.map(|message| LabFault::about(id, settings, &Masker::new(&profile.secrets), message));
        let test =
            TestResult { millis: took.as_millis().try_into().unwrap_or(u32::MAX), worked, failure, offer };
        self.remember_test(id, settings, test.clone());
        Ok(TestReply::Tested { test })
    }

    pub(super) fn last_test(&self, id: &SystemId, settings: &Settings) -> Option<TestResult> {
        self.trials.all().get(&self.subject(id))?.get(&fingerprint(id, settings)).cloned()
    }

    pub(super) fn remember_test(&self, id: &SystemId, settings: &Settings, test: TestResult) {
        self.trials.all().entry(self.subject(id)).or_default().insert(fingerprint(id, settings), test);
    }

    pub(super) fn forget_tests(&self, id: &SystemId) {
        self.trials.all().remove(&self.subject(id));
    }

    /// A failed one stays, so that its login is not tried again among the untested.
    pub(crate) fn forget_passed_tests(&self, id: &SystemId) {
        if let Some(tests) = self.trials.all().get_mut(&self.subject(id)) {
            tests.retain(|_, test| test.has_failed());
        }
    }

    fn subject(&self, id: &SystemId) -> Subject {
        (self.workspace.root().to_owned(), self.name.clone(), id.clone())
    }
}

/// One after the other, so that a wrong password is sent once.
pub(super) async fn probe_each<'a>(
    lab: &Lab,
    needs: &'a [Need],
    worked: &mut Vec<Message>,
) -> Result<(), (&'a Need, Message)> {
    for need in needs {
        worked.push(lab.probe(need).await.map_err(|failure| (need, failure))?);
    }
    Ok(())
}

fn fingerprint(id: &SystemId, settings: &Settings) -> u64 {
    let mut hasher = DefaultHasher::new();
    for field in id.kind.fields().iter().filter(|field| field.key != "label") {
        let key = id.key_of(settings, field);
        let root = settings.section("");
        (root.unresolved_text(&key), root.text(&key).ok()).hash(&mut hasher);
    }
    login::chosen(id, settings).hash(&mut hasher);
    hasher.finish()
}
