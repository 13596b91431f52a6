//! Whether a file is the scenario's own, or was in its way.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use idmtest_engine::journal::Inquiry;
use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::FileName;
use crate::Lab;

/// By the scenario's id: each file that it tried to write, and whether it did.
#[derive(Default)]
pub(crate) struct Origins(Mutex<HashMap<String, BTreeMap<ClaimedFile, bool>>>);

impl Origins {
    pub(crate) fn note(&self, owner: &str, file: ClaimedFile, is_own: bool) {
        *self.lock().entry(owner.to_owned()).or_default().entry(file).or_default() |= is_own;
    }

    pub(crate) fn clashes(&self, owner: &str) -> Vec<ClaimedFile> {
        let all = self.lock();
        all.get(owner)
            .into_iter()
            .flatten()
            .filter(|(_, is_own)| !**is_own)
            .map(|(file, _)| file.clone())
            .collect()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, BTreeMap<ClaimedFile, bool>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct ClaimedFile {
    folder: String,
    name: String,
}

impl ClaimedFile {
    pub(super) fn new(folder: &str, name: &FileName) -> Self {
        Self { folder: folder.to_owned(), name: name.as_str().to_owned() }
    }

    pub(crate) async fn inquire(
        self,
        lab: &Lab,
        owner: &str,
        capture: &Value,
        sent: SystemTime,
    ) -> Result<Inquiry, Failure> {
        let name = FileName::new(&self.name).map_err(Failure::setup)?;
        let is_older =
            lab.folders.within(&self.folder, true, move |folder| folder.recover(&name, sent)).await?;
        lab.file_origins.note(owner, self.clone(), !is_older);
        // One that is absent may have been renamed by a driver, which `file.delete` allows for.
        Ok(match is_older {
            true => Inquiry { capture: None, warnings: vec![msg!("journal-not-ours", name = self.name)] },
            false => Inquiry { capture: Some(capture.clone()), warnings: Vec::new() },
        })
    }
}
