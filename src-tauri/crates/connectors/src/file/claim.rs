//! Whether a file that a scenario was writing when it died is its own.

use std::time::SystemTime;

use idmtest_engine::journal::Inquiry;
use idmtest_engine::step::Failure;
use idmtest_messages::msg;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::FileName;
use crate::Lab;

#[derive(Serialize, Deserialize)]
pub(crate) struct ClaimedFile {
    pub(super) folder: String,
    pub(super) name: String,
}

impl ClaimedFile {
    pub(crate) async fn inquire(
        self,
        lab: &Lab,
        capture: &Value,
        sent: SystemTime,
    ) -> Result<Inquiry, Failure> {
        let name = FileName::new(&self.name).map_err(Failure::setup)?;
        let is_older =
            lab.folders.within(&self.folder, true, move |folder| folder.recover(&name, sent)).await?;
        // One that is absent may have been renamed by a driver, which `file.delete` allows for.
        Ok(match is_older {
            true => Inquiry { capture: None, warnings: vec![msg!("journal-not-ours", name = self.name)] },
            false => Inquiry { capture: Some(capture.clone()), warnings: Vec::new() },
        })
    }
}
